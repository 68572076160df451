"""Which values a script's fields and a vacuum's map allow. Home Assistant checks neither first."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er, selector
from homeassistant.helpers.service import async_get_cached_service_description
import probatio

from ..model.free_text import SLOT
from ..model.plan import Step

CLEAN_AREA = "vacuum.clean_area"

_VARIABLES = "variables"
_WITH_LIMITS = ("number", "select")


def script_fields(hass: HomeAssistant, step: Step) -> Mapping[str, Any]:
    """Return the fields of the script that a step runs, as its editor describes them."""
    if step.domain != "script":
        return {}
    registry = er.async_get(hass)
    entry = registry.async_get(step.members[0].key if step.members else step.target.id)
    about = entry and async_get_cached_service_description(hass, "script", entry.unique_id)
    return about.get("fields", {}) if about else {}


def _selector_at(hass: HomeAssistant, step: Step, path: Sequence[str | int]) -> dict[str, Any]:
    match path:
        case ["variables", str(name), *_]:
            return dict(script_fields(hass, step).get(name, {}).get("selector") or {})
    return {}


def script_field_kind(hass: HomeAssistant, step: Step, path: Sequence[str | int]) -> str | None:
    """Return the kind of selector that a script has for a place in a step's data."""
    return next(iter(_selector_at(hass, step, path)), None)


def takes_an_id(hass: HomeAssistant, step: Step, path: Sequence[str | int]) -> bool:
    """Return whether a place in a step's data is known to take a room or a floor by its id."""
    return step.action == CLEAN_AREA or script_field_kind(hass, step, path) in ("area", "floor")


def has_maximum(hass: HomeAssistant, step: Step, path: Sequence[str | int]) -> bool:
    """Return whether a script says how large a number may be at a place in a step's data."""
    return "max" in (_selector_at(hass, step, path).get("number") or {})


def _given(value: Any) -> list[Any]:
    """Return a field's values, but for the slots of a taught phrase."""
    values = cv.ensure_list(value)
    return [each for each in values if not (isinstance(each, str) and SLOT.search(each))]


def _fits_script(hass: HomeAssistant, step: Step) -> bool:
    variables = step.data.get(_VARIABLES)
    for name, value in variables.items() if isinstance(variables, dict) else ():
        config = _selector_at(hass, step, (_VARIABLES, name))
        if config.keys().isdisjoint(_WITH_LIMITS):
            continue
        check: Any = selector.selector(config)
        try:
            for each in _given(value):
                one = str(each) if "select" in config else each
                check([one] if check.config.get("multiple") else one)
        except probatio.Invalid:
            return False
    return True


def _is_mapped(hass: HomeAssistant, step: Step) -> bool:
    mapped: set[str] = set()
    for member in step.members:
        entry = er.async_get(hass).async_get(member.entity_id)
        options: Mapping[str, Any] = entry.options.get("vacuum", {}) if entry else {}
        mapping = options.get("area_mapping") or {}
        mapped.update(area_id for area_id, segments in mapping.items() if segments)
    return not step.members or mapped.issuperset(_given(step.data.get("cleaning_area_id")))


def fits_fields(hass: HomeAssistant, step: Step) -> bool:
    """Return whether a resolved step keeps to its script's selectors, or to its vacuum's map."""
    if step.action == CLEAN_AREA:
        return _is_mapped(hass, step)
    return step.domain != "script" or _fits_script(hass, step)

"""Tells a script that only acknowledges its run from one that has something to report."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_component import DATA_INSTANCES

from ..model.plan import Plan

# Programs say this in English, whatever language the home speaks.
_FINE = frozenset(
    {"ack", "acknowledged", "completed", "done", "executed", "ok", "okay", "started"}
    | {"succeeded", "success", "successful", "true"}
)
_WRAPPERS = frozenset({"message", "response", "result", "status"})


def _acknowledges(answer: Any) -> bool:
    if isinstance(answer, str):
        return answer.casefold().strip(" .!") in _FINE
    if not isinstance(answer, Mapping):
        return answer is True
    return all(
        not value if name == "error" else name in _FINE | _WRAPPERS and _acknowledges(value)
        for name, value in answer.items()
    )


def _rows(config: Any) -> Iterator[Mapping[str, Any]]:
    """Yield every mapping in a script, however deep it is nested."""
    if isinstance(config, Mapping):
        yield config
        config = list(config.values())
    if isinstance(config, list):
        for item in config:
            yield from _rows(item)


def _always_acknowledges(sequence: list[Any]) -> bool:
    """Return whether every run that does not fail ends in one fixed acknowledgement."""
    stops = [row for row in _rows(sequence) if "stop" in row and not row.get("error")]
    if len(stops) != 1 or not any(row is stops[0] for row in sequence):
        return False
    # A condition ends the run without the answer, and that tells something.
    if any(not isinstance(row, Mapping) or "condition" in row for row in sequence):
        return False
    name = stops[0].get("response_variable")
    values = []
    for row in _rows(sequence):
        if row is not stops[0] and row.get("response_variable") == name:
            return False
        if isinstance(variables := row.get("variables"), Mapping) and name in variables:
            values.append(variables[name])
    return all(map(_acknowledges, values)) and bool(values)


def _can_report(hass: HomeAssistant, entity_id: str) -> bool | None:
    """Return whether a script can answer with news, or None if it defines no answer."""
    component = hass.data.get(DATA_INSTANCES, {}).get("script")
    config = getattr(component.get_entity(entity_id) if component else None, "raw_config", None)
    if not isinstance(config, Mapping) or "sequence" not in config:
        return None
    sequence = cv.ensure_list(config["sequence"])
    if not any("stop" in row and "response_variable" in row for row in _rows(sequence)):
        return None
    # The script's own variables are set before its first action.
    return not _always_acknowledges([{"variables": config.get("variables")}, *sequence])


def is_query(hass: HomeAssistant, entity_id: str, answer: Any) -> bool:
    """Return whether a script's answer may be news, judging by this one and by its definition."""
    if answer and not _acknowledges(answer):
        return True
    can_report = _can_report(hass, entity_id)
    return bool(answer) if can_report is None else can_report


def runs_a_query(hass: HomeAssistant, plan: Plan) -> bool:
    """Return whether a plan runs a script that can report, as that script is written now."""
    scripts = (step for step in plan if step.domain == "script")
    return any(_can_report(hass, member.entity_id) for step in scripts for member in step.members)

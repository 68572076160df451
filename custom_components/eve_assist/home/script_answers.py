"""Tells a script that only acknowledges its run from one that has something to report."""

from collections.abc import Iterator, Mapping
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import is_template_string

from ..model.plan import Plan

MUSIC_ASSISTANT = "music_assistant"
"""Its actions reach media players and nothing else."""

# Programs say this in English, whatever language the home speaks.
_FINE = frozenset(
    {"ack", "acknowledged", "completed", "done", "executed", "ok", "okay", "started"}
    | {"succeeded", "success", "successful", "true"}
)
_WRAPPERS = frozenset({"message", "response", "result", "status"})
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")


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


def _config(hass: HomeAssistant, entity_id: str) -> Mapping[str, Any] | None:
    component = hass.data.get(DATA_INSTANCES, {}).get("script")
    config = getattr(component.get_entity(entity_id) if component else None, "raw_config", None)
    return config if isinstance(config, Mapping) and "sequence" in config else None


def _actions(config: Any) -> list[str]:
    names = (row.get("action") or row.get("service") for row in _rows(config))
    return [name for name in names if isinstance(name, str)]


def _only_repeats(answer: Any, fields: set[str]) -> bool:
    """Return whether an answer holds nothing but fixed words and what the script was given."""
    if isinstance(answer, Mapping):
        answer = [*answer, *answer.values()]
    if isinstance(answer, list):
        return all(_only_repeats(value, fields) for value in answer)
    rest = _PLACEHOLDER.sub(lambda found: "" if found[1] in fields else found[0], str(answer))
    return not is_template_string(rest)


def _variables(config: Mapping[str, Any]) -> dict[str, list[Any]]:
    """Return what each variable is set to. An action's answer is not known."""
    values: dict[str, list[Any]] = {}
    rows = list(_rows([{"variables": config.get("variables")}, config["sequence"]]))
    for row in rows:
        if isinstance(variables := row.get("variables"), Mapping):
            for name, value in variables.items():
                values.setdefault(name, []).append(value)
    for row in rows:
        if "response_variable" in row and "stop" not in row:
            values[row["response_variable"]] = []
    return values


def _music_refusals(config: Mapping[str, Any]) -> list[Any] | None:
    """Return the fixed answers with which a script that only plays music can refuse to start.

    Return None for any other script, and for one whose last words may hold news.
    """
    sequence = cv.ensure_list(config["sequence"])
    domains = {action.partition(".")[0] for action in _actions(sequence)}
    if not domains or not domains <= {"media_player", MUSIC_ASSISTANT}:
        return None
    values = _variables(config)
    fields = set(config.get("fields") or ()) - values.keys()
    start = next(at for at, row in enumerate(sequence) if _actions(row))
    refusals = []
    for at, top in enumerate(sequence):
        for stop in (row for row in _rows(top) if "stop" in row and "response_variable" in row):
            answers = values.get(stop["response_variable"], [])
            if len(answers) != 1:
                return None
            if at < start and _only_repeats(answers[0], set()):
                refusals += answers
            elif stop is not top or not _only_repeats(answers[0], fields):
                return None
    return refusals


def refusals_of(hass: HomeAssistant, entity_id: str) -> list[Any]:
    """Return the answers by which a script for music says that it has played nothing."""
    config = _config(hass, entity_id)
    return (_music_refusals(config) if config else None) or []


def _can_report(hass: HomeAssistant, entity_id: str) -> bool | None:
    """Return whether a script can answer with news, or None if it defines no answer."""
    config = _config(hass, entity_id)
    if config is None:
        return None
    sequence = cv.ensure_list(config["sequence"])
    if not any("stop" in row and "response_variable" in row for row in _rows(sequence)):
        return None
    if _music_refusals(config) is not None:
        return False
    # The script's own variables are set before its first action.
    return not _always_acknowledges([{"variables": config.get("variables")}, *sequence])


def is_query(hass: HomeAssistant, entity_id: str, answer: Any) -> bool:
    """Return whether a script's answer may be news, judging by this one and by its definition."""
    config = _config(hass, entity_id)
    if config and (refusals := _music_refusals(config)) is not None:
        return answer in refusals
    if answer and not _acknowledges(answer):
        return True
    can_report = _can_report(hass, entity_id)
    return bool(answer) if can_report is None else can_report


def runs_a_query(hass: HomeAssistant, plan: Plan) -> bool:
    """Return whether a plan runs a script that can report, as that script is written now."""
    scripts = (step for step in plan if step.domain == "script")
    return any(_can_report(hass, member.entity_id) for step in scripts for member in step.members)

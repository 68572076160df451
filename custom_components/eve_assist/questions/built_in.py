"""Takes the state questions that Home Assistant's strict matcher finds."""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv, intent
from homeassistant.util.ulid import ulid_now

from ..home.strict_match import async_strict_match
from ..home.tool_use import ToolUse, async_match
from ..model.question import Asks, Query, Where, YesIf
from .learner.inquiry import Inquiry
from .learner.settle import Finding
from .learner.survey import NO_READING, Subject, Survey
from .learner.words import OPPOSITE
from .readings import kind_of

_QUESTIONS = (intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE, intent.INTENT_TIMER_STATUS)


async def async_recognise(
    hass: HomeAssistant, said: conversation.ConversationInput
) -> RecognizeResult | None:
    """Return a sentence's match, if it is a question about the home."""
    match = await async_strict_match(hass, said)
    return match if match and match.intent.name in _QUESTIONS else None


def _subjects(hass: HomeAssistant, match: RecognizeResult, survey: Survey) -> list[Subject]:
    use = ToolUse(match.intent.name, {slot.name: slot.value for slot in match.entities_list}, {})
    states = async_match(hass, use)
    domains = cv.ensure_list(use.arg("domain"))
    if domains == ["cover"] and not use.arg("name"):
        # To the matcher a window is a cover, so it would call every window with a contact closed.
        for device_class in cv.ensure_list(use.arg("device_class")):
            domain, as_sensor = kind_of("cover", device_class)
            slots = {**use.args, "domain": domain, "device_class": as_sensor}
            states = [*states, *async_match(hass, ToolUse(use.name, slots, {}))]
    entity_ids = {state.entity_id for state in states}
    return [each for each in survey.by_key.values() if each.entity_id in entity_ids]


def _reading(response: str | None, asked: str, notable: str) -> tuple[str, tuple[YesIf, ...]]:
    """Return the state whose entities are to be named, and what makes the answer yes."""
    if not asked or response == "which":
        return asked or notable, ()
    if response == "all":
        return OPPOSITE[asked], (YesIf(asked, of_all=True),)
    # "Is the kitchen window closed?" also matches as "any", and one of two is no yes.
    return notable, (YesIf(asked), YesIf(asked, of_all=asked != notable))


def finding_of(
    hass: HomeAssistant, match: RecognizeResult, inquiry: Inquiry, survey: Survey
) -> Finding | None:
    """Return a match as a question that EVE can word the answer to. It may have no subjects."""
    if match.intent.name != intent.INTENT_GET_STATE or not inquiry.language.has_vetoes:
        return None
    subjects = _subjects(hass, match, survey)
    if not subjects:
        return None
    first = subjects[0]
    is_named = "name" in match.entities
    where = Where.NAMED if is_named else Where.EVERYWHERE if inquiry.areas is None else Where.ROOM
    domains = {each.entity_id.partition(".")[0] for each in subjects}
    miscounts = match.response == "how_many" and "binary_sensor" in domains
    if miscounts or (is_named and len({each.entity_id for each in subjects}) > 1):
        return Finding(inquiry.wording, Query(Asks.STATE, where))
    if first.domain == "sensor" and len(subjects) == 1:
        query = Query(Asks.VALUE, where, first.domain, first.device_class)
        return Finding(inquiry.wording, query, subjects)
    if not first.states or match.response == "how_many":
        return None
    asked = str(match.entities["state"].value) if "state" in match.entities else ""
    if first.entity_id.startswith("binary_sensor.") and asked in ("on", "off"):
        asked = first.states[asked == "off"]
    if asked and asked not in first.states:
        return None
    listed, yes_if = _reading(match.response, asked, first.states[0])
    kind = ("", "") if is_named else (first.domain, first.device_class)
    return Finding(inquiry.wording, Query(Asks.STATE, where, *kind, listed), subjects, yes_if)


async def async_stock_answer(
    hass: HomeAssistant, said: conversation.ConversationInput
) -> tuple[str, list[State]] | None:
    """Return Home Assistant's own answer and what it is about, if it has read something real."""
    response = await conversation.async_handle_intents(
        hass,
        said,
        conversation.ChatLog(hass, ulid_now()),
        intent_filter=lambda match: match.intent.name not in _QUESTIONS,
    )
    if response is None or response.error_code is not None or response.intent is None:
        return None
    states = [*response.matched_states, *response.unmatched_states]
    speech = " ".join(response.speech.get("plain", {}).get("speech", "").split())
    is_real = bool(states) or response.intent.intent_type == intent.INTENT_TIMER_STATUS
    if response.intent.intent_type == intent.INTENT_GET_TEMPERATURE:
        # A thermostat that measures nothing would be at "heat degrees".
        is_real &= any(map(str.isdigit, speech))
    if not (speech and is_real) or any(state.state in NO_READING for state in states):
        return None
    return speech, states

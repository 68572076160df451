"""What would happen to a sentence now, and the steps by which an admin can change that."""

from homeassistant.helpers import entity_registry as er

from ..commands.learner.learner import Learner
from ..commands.learner.objections import is_undo
from ..commands.learner.removals import sentence_subject
from ..commands.learner.sentence import ParsedSentence
from ..commands.serialize import decision_view
from ..eve import Eve
from ..language.text import MAX_SENTENCE_LENGTH
from ..model.decision import (
    LEARNABLE,
    Act,
    Advise,
    Decision,
    Detail,
    Forward,
    Reason,
    Remember,
    Stage,
)
from ..model.experience import Verdict
from ..model.plan import Scope
from ..settings import Mode
from ..turn.dry_run import async_propose
from .base import Json, Request
from .explaining import async_explained
from .judging import verdict_on

_MOST_NAMED = 5
_NOT_TEACHABLE = (
    Reason.SECRET,
    Reason.TOO_LONG,
    Detail.MATCHER,
    Detail.TRIGGER,
    Detail.REMEMBERING,
    Detail.FORGETTING,
)
_MENDED_BY_TEACHING = {
    *(Reason.NEGATION, Reason.EXCEPTION, Reason.DELAY, Reason.CONDITION, Reason.QUESTION),
    *(Reason.STATEMENT, Reason.CORRECTION, Reason.UNKNOWN_WORD, Reason.MISSING_EVIDENCE),
    *(Reason.CONFLICTING_EVIDENCE, Reason.DISPUTED, Reason.HELD_BY_CLAIM, Reason.AMBIGUOUS),
    *(Reason.LIVE_STATE, Reason.NOT_REPEATABLE, Reason.SUSPENDED, Reason.REFUTED),
    Reason.REMOVED,
    *(Reason.SENSITIVE, Detail.DELETED, Detail.NO_DEVICE, Detail.PAUSED, Detail.VERDICT),
}
_MENDED_BY_WITHDRAWING = (Reason.SUSPENDED, Reason.REFUTED, Detail.VERDICT)
# The page of Home Assistant on which a cause is mended.
_PAGES: dict[str, str] = {
    Detail.NOT_EXPOSED: "expose",
    Detail.UNAVAILABLE: "integrations",
    Detail.MATCHER: "assistants",
    Detail.TRIGGER: "automations",
    Reason.NOT_PERMITTED: "users",
    Reason.NOT_ON_LIST: "lists",
    Reason.INTERNAL_ERROR: "logs",
}


def _satellites_without_area(eve: Eve) -> list[Json]:
    registry = er.async_get(eve.hass)
    found = []
    for state in eve.hass.states.async_all("assist_satellite"):
        entry = registry.async_get(state.entity_id)
        if entry and entry.device_id and eve.home.area_of(state.entity_id) is None:
            found.append({"kind": "satellite", "device_id": entry.device_id, "name": state.name})
    return found[:_MOST_NAMED]


def without_the_words(eve: Eve, cause: str) -> list[Json]:
    """Return the remedies that can be offered even if the sentence is not stored."""
    if cause == Detail.PAUSED and eve.runtime.paused:
        return [{"kind": "resume"}]
    if cause == Reason.OBSERVING and eve.settings.mode != Mode.ACT:
        return [{"kind": "act"}]
    if cause == Reason.NO_ROOM:
        return _satellites_without_area(eve)
    return [{"kind": _PAGES[cause]}] if cause in _PAGES else []


def _cause_of(decision: Decision) -> str:
    if isinstance(decision, Advise):
        return Reason.OBSERVING
    if isinstance(decision, Forward):
        return decision.detail or decision.reason
    return (decision.detail or "") if isinstance(decision, Remember) else ""


async def _async_verdicts(request: Request, heard: ParsedSentence, learner: Learner) -> list[Json]:
    """Offer to take back the verdicts against a sentence, as far as they are the reader's."""
    ids = []
    for experience in await request.eve.store.async_judged(heard.sentence.key):
        is_against = verdict_on(learner, experience) not in (None, Verdict.CONFIRM)
        if is_against and experience.user_id in request.rights.owners:
            ids.append(experience.id)
    return [{"kind": "withdraw", "experience_ids": ids}] if ids else []


def _restoring(request: Request, heard: ParsedSentence, learner: Learner) -> Json:
    """Offer to restore a removed sentence. A removed wording is looked up in the list."""
    for removal in learner.removals.of(sentence_subject(heard)):
        if removal.experience.user_id in request.rights.owners:
            return {"kind": "restore", "experience_id": removal.experience.id}
    return {"kind": "phrases"}


def _room_nickname(heard: ParsedSentence) -> Json:
    places = heard.vetoes.unknown_places or heard.vetoes.possible_places
    return {"kind": "nickname", "of": "area", "words": next(iter(places), "")}


def device_nickname(first: Json, now: Json) -> list[Json]:
    """Offer a name for the words that were unknown at first. Once said, none is unknown."""
    if first["reason"] != Reason.UNKNOWN_WORD or now["reason"] not in LEARNABLE or now["detail"]:
        return []
    if any(word["role"] == Scope.ENTITY for word in now["words"]):
        return []
    unknown = [word["words"] for word in first["words"] if word["role"] == "unknown"]
    # A name is of no use until the rest of the sentence is understood.
    if 0 < len(unknown) < len(first["words"]):
        return [{"kind": "nickname", "of": "entity", "words": " ".join(unknown)}]
    return []


async def _async_remedies(
    request: Request, decision: Decision, heard: ParsedSentence, learner: Learner
) -> list[Json]:
    cause = _cause_of(decision)
    remedies = without_the_words(request.eve, cause)
    if isinstance(decision, Act) and decision.stage not in (Stage.UNDO, Stage.FOLLOW_UP):
        # For an action that is not the one that was meant.
        return [{"kind": "teach"}]
    if not isinstance(decision, Forward):
        return remedies
    if decision.approval_id:
        remedies.append({"kind": "approve", "approval_id": decision.approval_id})
    if cause in _MENDED_BY_WITHDRAWING or decision.reason in _MENDED_BY_WITHDRAWING:
        remedies += await _async_verdicts(request, heard, learner)
    if cause == Reason.REMOVED:
        remedies.append(_restoring(request, heard, learner))
    if cause == Reason.UNKNOWN_PLACE:
        remedies.append(_room_nickname(heard))
    if cause in _MENDED_BY_TEACHING:
        remedies.append({"kind": "teach"})
    return remedies


async def async_tried(
    request: Request, text: str, language: str, room: str | None, user_id: str | None
) -> Json:
    """Describe a dry run, with the remedies that the reader may use."""
    eve = request.eve
    decision = await async_propose(eve.agent, text, language, room, user_id)
    shown = decision_view(decision, eve.home)
    tried = await async_explained(request, shown)
    tried |= {"answer": shown.get("answer"), "text": text, "language": language}
    if not request.rights.over_household:
        return tried | {"remedies": [], "devices": [], "teachable": False}
    learner = await eve.commands.async_learner(language)
    heard = learner.hear(text[:MAX_SENTENCE_LENGTH], eve.home)
    is_closed = _cause_of(decision) in _NOT_TEACHABLE or isinstance(decision, Remember)
    entity_ids = decision.entity_ids if isinstance(decision, Forward) else ()
    remedies = await _async_remedies(request, decision, heard, learner)
    claims = [{"kind": "claim", "id": claim["id"]} for claim in tried["claims"] if claim["id"]]
    return tried | {
        "remedies": claims[:1] + remedies + device_nickname(tried, tried),
        "devices": [eve.home.name_of(entity_id) for entity_id in entity_ids[:_MOST_NAMED]],
        "teachable": bool(heard.sentence.words) and not (is_closed or is_undo(heard)),
    }

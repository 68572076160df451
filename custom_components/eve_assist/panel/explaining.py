"""Why a sentence was handled the way it was, as far as one reader may know."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..commands.learner.primer.rehearsal import primer_sentence
from ..commands.serialize import opinion_view, plan_view
from ..language.redaction import WITHHELD
from ..memory.claims.ledger import Ledger
from ..model.decision import Detail, Reason, Stage
from ..model.event import STATIONS, Event, EventType
from ..model.experience import Experience, Lesson, Source
from ..store import timeline
from ..store.archive import ArchivedTurn
from ..store.journal import storable
from .base import Json, Request

MOST_EVIDENCE = 12

_OF_THEIR_MOMENT = (
    *(Stage.UNDO, Stage.FOLLOW_UP, Stage.AGREED, Reason.ANSWER, Reason.PREVIOUS_TURN),
    *(Detail.NOTHING_TO_UNDO, Detail.CANNOT_UNDO),
)


def claim_named(request: Request, ledger: Ledger, claim_id: str | None) -> Json | None:
    """Name a claim. A user who is no admin learns only that it is the household's."""
    if (claim := ledger.get(claim_id or "")) is None:
        return None
    if claim.scope.user_id not in request.rights.owners:
        return {"id": None, "text": None}
    return {"id": claim.id, "text": claim.text}


def _witness(record: Experience | Lesson) -> Json:
    if isinstance(record, Lesson):
        other = record.name.text if record.name else record.other_words
        return {"id": None, "text": f"{record.words} = {other}", "at": record.at.isoformat()}
    return {"id": record.id, "text": record.text, "at": record.at.isoformat()}


async def _async_evidence(request: Request, ids: Sequence[str]) -> Json:
    """Return the reader's sentences, and whose others there are: neither which nor how many."""
    ids = ids[:MOST_EVIDENCE]
    primed = dict.fromkeys(filter(None, map(primer_sentence, ids)))
    found = [await request.eve.store.async_find(id_) for id_ in ids if not primer_sentence(id_)]
    records, owners = [record for record in found if record], request.rights.owners
    others = {"private" if r.user_id else "household" for r in records if r.user_id not in owners}
    return {
        "evidence": [
            *(_witness(record) for record in records if record.user_id in owners),
            *({"id": None, "text": text, "at": None} for text in primed),
        ],
        "withheld": sorted(others),
    }


async def async_explained(request: Request, decision: Mapping[str, Any]) -> Json:
    """Describe a decision, or the summary that is left of one."""
    ledger = await request.eve.memory.async_ledger()
    claims = (claim_named(request, ledger, id_) for id_ in decision.get("claim_ids", ()))
    return {
        **{name: decision.get(name) for name in ("decision", "stage", "reason", "detail")},
        **{name: decision.get(name, []) for name in ("words", "plan", "instead")},
        "claims": list(filter(None, claims)),
        **await _async_evidence(request, decision.get("evidence", [])),
    }


def _from_experience(request: Request, experience: Experience) -> Json:
    """Say what was really done, whatever EVE had in mind."""
    return {
        "at": experience.at.isoformat(),
        "conversation_id": None if experience.source is Source.TAUGHT else experience.root,
        "handled_by": experience.source.value,
        "text": experience.text,
        "language": experience.language,
        "area_id": experience.room,
        "private": experience.user_id is not None,
        "done": plan_view(experience.plan, request.eve.home),
        "flaw": experience.flaw,
        "opinion": opinion_view(experience.opinion, request.eve.home),
    }


def _from_event(event: Event) -> Json:
    return {
        "at": event.at.isoformat(),
        "conversation_id": event.trace.id,
        "handled_by": event.data["handled_by"],
        "llm_agent": event.data.get("llm_agent"),
        "seconds": event.data["seconds"],
        "private": event.trace.user_id is not None,
    }


def _from_archive(turn: ArchivedTurn) -> Json:
    return {
        "at": turn.at.isoformat(),
        "conversation_id": turn.root,
        "handled_by": turn.handled_by,
        "text": turn.text,
        "language": turn.language,
        "reply": turn.reply,
        "area_id": turn.area_id,
        "automated": turn.automated,
        "private": turn.user_id is not None,
    }


async def _async_stations(request: Request, events: Sequence[Event]) -> Json:
    ledger = await request.eve.memory.async_ledger()

    def at(station: EventType) -> list[Json]:
        ids = dict.fromkeys(event.claim_id for event in events if event.type is station)
        return list(filter(None, (claim_named(request, ledger, id_) for id_ in ids)))

    return {station.value: at(station) for station in STATIONS}


def _is_repeatable(text: str | None, decision: Mapping[str, Any]) -> bool:
    """Return whether a sentence is known, and means something without the turn before it."""
    codes = (decision.get(name) for name in ("stage", "reason", "detail"))
    return text not in (None, WITHHELD) and not any(code in _OF_THEIR_MOMENT for code in codes)


async def async_turn(request: Request, turn_id: str) -> Json | None:
    """Piece a turn together. Its event, its words and its experience each have their own life."""
    eve, owners, turn_id = request.eve, request.rights.owners, storable(turn_id)
    events = await eve.store.async_call(timeline.of_turn, turn_id, owners)
    event = next((each for each in events if each.type is EventType.TURN), None)
    archived = await eve.archive.async_get(turn_id, request.rights.user_id)
    record = await eve.store.async_find(turn_id)

    known: Json = {}
    if isinstance(record, Experience) and record.user_id in owners:
        known |= _from_experience(request, record)
    known |= _from_event(event) if event else {}
    known |= _from_archive(archived) if archived else {}
    if not known:
        return None
    decision = archived.decision if archived else event.data if event else None
    return {
        **dict.fromkeys(("text", "reply", "area_id", "automated", "seconds", "done", "flaw")),
        "opinion": None,
        "language": None,
        **known,
        "id": turn_id,
        "repeatable": _is_repeatable(known.get("text"), decision or {}),
        "decision": await async_explained(request, decision) if decision else None,
        "stations": await _async_stations(request, events),
    }

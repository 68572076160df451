"""Keeps what successful tool calls show about a tool's interface, as one claim per tool."""

from collections.abc import Collection, Mapping
from copy import replace
from functools import partial
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar, floor_registry as fr

from ..model.claim import (
    HOUSEHOLD,
    MAX_CLAIM_LENGTH,
    Basis,
    Change,
    Claim,
    ClaimScope,
    Evidence,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Statement,
    Writer,
)
from ..runtime import FinishedTurn, Runtime, Stop
from ..store import journal
from ..transcripts.journal_entry import calls_of, is_own
from .claims.ledger import Draft, identity
from .manager import Memory
from .shapes import Shape, merged, shape_of, slug, top_keys

_SIDES = ("request", "response")
# Each piece keeps a journal entry from expiring.
_MOST_EVIDENCE = 3


def _text(payload: Mapping[str, Any]) -> str:
    takes, returns = (", ".join(top_keys(payload[side])) for side in _SIDES)
    return f"Tool {payload['tool']}({takes}) returns {{{returns}}}"[:MAX_CLAIM_LENGTH]


def _statements(
    turn: FinishedTurn, entry: Mapping[str, Any], names: Collection[str]
) -> list[Statement]:
    statements = []
    for number, call in enumerate(entry["calls"]):
        arguments, result = call.get("arguments"), call.get("result")
        if call.get("failed") or not (isinstance(arguments, dict) and isinstance(result, dict)):
            continue
        values = {*names, *(slug(each) for each in arguments.values() if isinstance(each, str))}
        payload = {
            "tool": call["tool"],
            "request": shape_of(arguments, values, declared=True),
            "response": shape_of(result, values),
        }
        evidence = Evidence(
            *(Basis.TOOL_RESULT, turn.at, turn.root),
            turn_id=turn.id,
            user_id=turn.user_id,
            pointer=f"/calls/{number}/result",
        )
        statements.append(
            Statement(
                *(_text(payload), Writer.TOOL, evidence, "en", Kind.INTERFACE),
                # The evidence names the turn, so a private turn makes a private claim.
                ClaimScope(turn.user_id),
                key=f"tool:{call['tool']}",
                payload=payload,
            )
        )
    return statements


def _grown(claim: Claim, statement: Statement) -> dict[str, Any]:
    sides: dict[str, Shape] = {
        side: merged(claim.payload.get(side, {}), statement.payload[side]) for side in _SIDES
    }
    return {**claim.payload, **sides}


class Interfaces:
    """Reads each turn's entry back from the journal, which must have been started first."""

    def __init__(self, runtime: Runtime, memory: Memory) -> None:
        self._runtime, self._memory = runtime, memory

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return [self._runtime.turn_finished.listen(self._notice)]

    def _notice(self, turn: FinishedTurn) -> None:
        used_tools = any(not is_own(call.tool_name) for call in calls_of(turn))
        if used_tools and turn.on_record and not turn.automated:
            self._runtime.in_background(self._async_learn(turn))

    def _names(self) -> set[str]:
        """Return the names that a tool is most likely to use as keys."""
        hass = self._runtime.hass
        areas, floors = ar.async_get(hass).areas, fr.async_get(hass).floors
        names = (
            *(area.name for area in areas.values()),
            *(floor.name for floor in floors.values()),
            *(state.name for state in hass.states.async_all(("person", "zone"))),
        )
        return {*areas, *floors, *map(slug, names)}

    async def _async_learn(self, turn: FinishedTurn) -> None:
        runtime, owner = self._runtime, journal.Owner(turn.root, turn.user_id, turn.speaker)
        if entry := await runtime.store.async_call(journal.read, owner, turn.id):
            found = await runtime.hass.async_add_executor_job(
                _statements, turn, entry, self._names()
            )
            await self._memory.async_change(partial(self._edit, found), turn.trace)

    def _edit(self, statements: list[Statement], draft: Draft) -> None:
        for statement in statements:
            own = draft.saying(identity(statement))
            shared = draft.saying(identity(replace(statement, scope=HOUSEHOLD)))
            known = (claim for claim in (*own, *shared) if claim.lifecycle is not Lifecycle.RETIRED)
            if any(_grown(claim, statement) == claim.payload for claim in known):
                continue
            by_lifecycle = {claim.lifecycle: claim for claim in own}
            claim = by_lifecycle.get(Lifecycle.CANDIDATE) or by_lifecycle.get(Lifecycle.ACTIVE)
            if claim:
                self._refine(draft, claim, statement)
            else:
                self._memory.admit(draft, statement)

    def _refine(self, draft: Draft, claim: Claim, statement: Statement) -> None:
        payload = _grown(claim, statement)
        if draft.holds and claim.lifecycle is Lifecycle.ACTIVE:
            # What was approved stays as it is. Under the same key, this would merely support it.
            proposal = replace(
                statement,
                text=_text(payload),
                key=claim.id,
                payload=payload,
                relations=(Relation(Link.REFINES, claim.id),),
            )
            draft.put(replace(self._memory.admit(draft, proposal), key=claim.key))
        else:
            evidence = (*claim.evidence, statement.evidence)[-_MOST_EVIDENCE:]
            draft.move(
                claim, Change.REFINED, text=_text(payload), payload=payload, evidence=evidence
            )

"""Keeps what successful tool calls show about a tool's interface, as one claim per tool."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from copy import replace
from functools import partial
import re
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar, floor_registry as fr

from ..model.claim import (
    HOUSEHOLD,
    MAX_CLAIM_LENGTH,
    Basis,
    Claim,
    ClaimChange,
    ClaimScope,
    Evidence,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Statement,
    Writer,
)
from ..runtime import TURN_FINISHED, FinishedTurn, Runtime, Stop
from ..store import journal
from ..transcripts.journal_entry import calls_of, is_own
from .claims.ledger import Draft, identity
from .manager import ClaimStore

type Shape = Mapping[str, Sequence[str]]
"""The types seen at each path, such as `$.events[].start`. `*` is a key that is a value."""

MOST_PATHS = 60
_DEEPEST = 6
_MOST_FIELDS = 30
_SAMPLED = 50
_FIELD = re.compile(r"[a-z][a-zA-Z_]{0,37}\d{0,2}")
_COMPOUND = re.compile(r"_|[a-z][A-Z]")
_USUAL_FIELDS = frozenset(
    re.findall(
        r"\w+",
        """amount answer attributes body content count data date description end entities error
        events failed forecast humidity id items key kind label latitude level list max message
        mode name plain query response result results speech start state status success summary
        temperature text time title total type uid unit url value values""",
    )
)
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}

_SIDES = ("request", "response")
# Each piece keeps a journal entry from expiring.
_MOST_EVIDENCE = 3


def slug(text: str) -> str:
    """Spell a name as it would stand in a key."""
    return re.sub(r"\W+", "_", text.casefold())


def _type(value: object) -> str:
    return _TYPES.get(type(value), "number")


def _is_value(key: str, child: object, names: Collection[str]) -> bool:
    inside = child.values() if isinstance(child, dict) else ()
    repeated = any(isinstance(each, str) and each.casefold() == key for each in inside)
    return not _FIELD.fullmatch(key) or (key not in _USUAL_FIELDS and (repeated or key in names))


def _fields(mapping: dict[str, Any], names: Collection[str]) -> set[str]:
    """Return the keys that belong to the interface. In doubt, a key is taken for a value."""
    if len(mapping) > _MOST_FIELDS:
        return set()
    fields = {key for key, child in mapping.items() if not _is_value(key, child, names)}
    forms = [
        frozenset(child) if isinstance(child, dict) else _type(child)
        for child in mapping.values()
        if child is not None
    ]
    if len({_type(child) for child in mapping.values()} - {"null"}) > 1:
        return fields
    # Like things side by side, as in {"anna": 7, "ben": 9}, are a table unless their keys say no.
    is_table = len(forms) > 1 and len(set(forms)) == 1 and isinstance(forms[0], frozenset)
    if is_table or len(fields) < len(mapping):
        return fields & _USUAL_FIELDS
    return fields if any(key in _USUAL_FIELDS or _COMPOUND.search(key) for key in fields) else set()


def shape_of(value: Any, names: Collection[str], *, declared: bool = False) -> Shape:
    """Return a value's shape. `names` are slugs of known values; `declared` trusts the top keys."""
    types: defaultdict[str, set[str]] = defaultdict(set)
    waiting = deque([("$", value, 0)])
    while waiting:
        path, each, depth = waiting.popleft()
        if path not in types and len(types) >= MOST_PATHS:
            continue
        types[path].add(_type(each))
        if depth >= _DEEPEST:
            continue
        if isinstance(each, list):
            waiting.extend((f"{path}[]", child, depth + 1) for child in each[:_SAMPLED])
        elif isinstance(each, dict):
            trusted = declared and not depth
            fields = set(filter(_FIELD.fullmatch, each)) if trusted else _fields(each, names)
            waiting.extend(
                (f"{path}.{key if key in fields else '*'}", each[key], depth + 1)
                for key in list(each)[:_SAMPLED]
            )
    return {path: sorted(types[path]) for path in sorted(types)}


def merged(known: Shape, seen: Shape) -> Shape:
    """Add to a shape. It only grows, and only up to a bound, so that it comes to rest."""
    added = sorted(seen.keys() - known.keys(), key=lambda path: (len(path), path))
    paths = [*known, *added][:MOST_PATHS]
    return {path: sorted({*known.get(path, ()), *seen.get(path, ())}) for path in sorted(paths)}


def top_keys(shape: Shape) -> list[str]:
    """Return the keys of the outermost object."""
    return [path[2:] for path in shape if re.fullmatch(r"\$\.\w+", path)]


def _text(payload: Mapping[str, Any]) -> str:
    takes, returns = (", ".join(top_keys(payload[side])) for side in _SIDES)
    return f"Tool {payload['tool']}({takes}) returns {{{returns}}}"[:MAX_CLAIM_LENGTH]


def _statements(
    turn: FinishedTurn, entry: Mapping[str, Any], names: Collection[str]
) -> list[Statement]:
    statements = []
    for number, call in enumerate(entry["calls"]):
        arguments = call.get("arguments")
        result = call.get("result")
        if call.get("failed") or not (isinstance(arguments, dict) and isinstance(result, dict)):
            continue
        values = {*names, *(slug(each) for each in arguments.values() if isinstance(each, str))}
        payload = {
            "tool": call["tool"],
            "request": shape_of(arguments, values, declared=True),
            "response": shape_of(result, values),
        }
        evidence = Evidence(
            basis=Basis.TOOL_RESULT,
            at=turn.at,
            root=turn.root,
            turn_id=turn.id,
            user_id=turn.user_id,
            pointer=f"/calls/{number}/result",
        )
        statements.append(
            Statement(
                text=_text(payload),
                writer=Writer.TOOL,
                evidence=evidence,
                language="en",
                kind=Kind.INTERFACE,
                scope=ClaimScope(turn.user_id),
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


class ToolSchemas:
    """Reads each turn's entry back from the journal, which must have been started first."""

    def __init__(self, runtime: Runtime, memory: ClaimStore) -> None:
        self._runtime = runtime
        self._memory = memory

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return [self._runtime.listen(TURN_FINISHED, self._notice)]

    def _notice(self, turn: FinishedTurn) -> None:
        used_tools = any(not is_own(call.tool_name) for call in calls_of(turn))
        if used_tools and turn.on_record and not turn.automated:
            self._runtime.in_background(self._async_learn(turn))

    def _names(self) -> set[str]:
        """Return the names that a tool is most likely to use as keys."""
        hass = self._runtime.hass
        areas = ar.async_get(hass).areas
        floors = fr.async_get(hass).floors
        names = (
            *(area.name for area in areas.values()),
            *(floor.name for floor in floors.values()),
            *(state.name for state in hass.states.async_all(("person", "zone"))),
        )
        return {*areas, *floors, *map(slug, names)}

    async def _async_learn(self, turn: FinishedTurn) -> None:
        runtime = self._runtime
        owner = journal.Owner(turn.root, turn.user_id, turn.speaker)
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
                claim, ClaimChange.REFINED, text=_text(payload), payload=payload, evidence=evidence
            )

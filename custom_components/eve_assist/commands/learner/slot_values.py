"""Fills an action's slots with what a clause says."""

from collections.abc import Callable, Hashable
from typing import Any

from ...model.decision import Reason
from ...model.home import Name
from ...model.plan import Scope, Step, Target
from .clause import Clause
from .contrast import SENTENCES_NEEDED
from .examples import Action
from .situation import Refusal, Situation
from .slots import Slot, leaves, level_at
from .tokens import Token, TokenKind, of_kind


def needs_variety(clause: Clause, kind: TokenKind, value: Hashable) -> None:
    """Refuse a new value until tokens of its kind have been seen to vary."""
    seen = clause.corpus.slot_values[kind]
    if len(seen) < SENTENCES_NEEDED and value not in seen:
        raise Refusal(Reason.MISSING_EVIDENCE)


def _fillings(clause: Clause, action: Action, slot: Slot) -> list[tuple[Token, object]]:
    """Return what was said for a slot before, and what the data then held."""
    return [
        (of_kind(example.tokens, slot.kind)[0], dict(leaves(example.steps[-1].data)).get(slot.path))
        for example in clause.examples(action)
    ]


def _needs_own_variety(token: Token, fillings: list[tuple[Token, object]]) -> None:
    """Refuse a new value for a field that has only had one: the match may have been chance."""
    seen = {said.value for said, _ in fillings}
    if len(seen) < SENTENCES_NEEDED and token.value not in seen:
        raise Refusal(Reason.MISSING_EVIDENCE)


def _number(token: Token, clause: Clause, action: Action, slot: Slot) -> float:
    level = level_at(action.name.partition(".")[0], slot.path)
    if level is None:
        _needs_own_variety(token, _fillings(clause, action, slot))
        return token.number
    needs_variety(clause, slot.kind, token.value)
    return token.number * level.per_spoken


def _color(token: Token, clause: Clause, _action: Action, slot: Slot) -> object:
    needs_variety(clause, slot.kind, token.value)
    return token.color


def _spellings(name: Name, now: Situation) -> dict[str, str]:
    """Return the ways in which a field may refer to what a name stands for."""
    # The first is its own name. A field knows no alias or nickname.
    own = next((n.text for n in now.home.names() if (n.scope, n.id) == (name.scope, name.id)), "")
    spellings = {"name": own, "lower case": own.lower()} if own else {}
    if name.scope is not Scope.ENTITY:
        return spellings | {"id": name.id}
    probe = Step("", Target(Scope.ENTITY, name.id, name.domain))
    members = now.resolve(probe).members
    return spellings | {"id": members[0].entity_id} if len(members) == 1 else {}


def _name(token: Token, clause: Clause, action: Action, slot: Slot) -> str:
    """Spell a name as the field has always had it, if that leaves only one way."""
    if len(token.names) > 1:
        raise Refusal(Reason.AMBIGUOUS)
    name = token.names[0]
    fillings = [
        (said, value)
        for said, value in _fillings(clause, action, slot)
        if (said.names[0].scope, said.names[0].domain) == (name.scope, name.domain)
    ]
    _needs_own_variety(token, fillings)
    spellings = _spellings(name, clause.now)
    # "kitchen" is an id as well as a name in lower case, but "living_room" is not.
    steps = (example.steps[-1] for example in clause.examples(action))
    if "id" in spellings and all(clause.now.home.takes_an_id(step, slot.path) for step in steps):
        spellings = {"id": spellings["id"]}
    for known, value in {(said.names[0], value) for said, value in fillings}:
        theirs = _spellings(known, clause.now)
        spellings = {way: text for way, text in spellings.items() if theirs.get(way) == value}
    values = set(spellings.values())
    if len(values) != 1:
        raise Refusal(Reason.MISSING_EVIDENCE)
    return values.pop()


_VALUE_OF: dict[TokenKind, Callable[[Token, Clause, Action, Slot], Any]] = {
    TokenKind.NUMBER: _number,
    TokenKind.COLOR: _color,
    TokenKind.PLACE: _name,
    TokenKind.ENTITY: _name,
}


def value_for(slot: Slot, clause: Clause, action: Action) -> Any:
    """Return what a clause puts into a slot, or raise a `Refusal`."""
    return _VALUE_OF[slot.kind](of_kind(clause.tokens, slot.kind)[0], clause, action, slot)

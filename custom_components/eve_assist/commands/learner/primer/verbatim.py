"""Finds a sentence of the primer that is said word for word, with any names and values."""

from collections.abc import Hashable

from msgspec import Struct

from ....model.home import Name
from ....model.plan import Scope, Step, Target
from ..number_frames import number_frames
from ..sentence import ParsedSentence
from ..situation import Situation
from ..tokens import Token, TokenKind, Tokens, of_kind
from .fittings import Fittings
from .meanings import ROOMS_FIELD, Meaning

type Outline = tuple[Hashable, ...]


class Entry(Struct, frozen=True, gc=False):
    """What an outline stands for. A remark has no meaning, nor one that two keys share."""

    meaning: Meaning | None
    experience_id: str


def outline_of(tokens: Tokens, heard: ParsedSentence) -> Outline:
    """Return a reading's words without manners, and the kinds of its slots."""
    language = heard.language
    parts: list[Hashable] = []
    for token in tokens:
        if token.kind is TokenKind.ENTITY:
            parts.append((token.kind, token.names[0].domain))
        elif token.is_slot:
            parts.append((token.kind,))
        elif token.kind is TokenKind.WORD and not language.is_exactly("manners", token.text):
            parts.append(token.text)
    # "Volume 5" may be a step on a dial, whatever "volume 30" is.
    return *parts, *(frame.shape for frame in number_frames(tokens, language))


def _the_one(token: Token, areas: list[str | None]) -> Name | None:
    names = token.names
    if len(names) > 1:
        names = tuple(name for name in names if name.area_id in areas)
    return names[0] if len(names) == 1 else None


def _target(meaning: Meaning, tokens: Tokens, now: Situation, fittings: Fittings) -> Target | None:
    domain = meaning.domain
    places = [name for token in of_kind(tokens, TokenKind.PLACE) for name in token.names]
    entities = of_kind(tokens, TokenKind.ENTITY)
    if len(places) > 1:
        return None
    if entities or meaning.role:
        areas: list[str | None] = [places[0].id if places else now.room]
        name = _the_one(entities[0], areas) if entities else fittings.get(meaning.role)
        if name is None or (places and meaning.field != ROOMS_FIELD and name.area_id not in areas):
            return None
        return Target(Scope.ENTITY, name.id, domain)
    if not domain:
        return Target(Scope.NONE)
    if places and meaning.field != ROOMS_FIELD:
        return Target(places[0].scope, places[0].id, domain)
    is_everywhere = meaning.is_everywhere or now.is_alone(domain)
    return Target(Scope.EVERYWHERE if is_everywhere else Scope.HERE, "", domain)


def step_for(meaning: Meaning, tokens: Tokens, now: Situation, fittings: Fittings) -> Step | None:
    """Return a meaning with a sentence's names and values, unless these leave a choice."""
    target = _target(meaning, tokens, now, fittings)
    if target is None:
        return None
    value: object = None
    for token in tokens:
        if token.kind in (TokenKind.NUMBER, TokenKind.COLOR):
            value = token.value
        elif token.kind is TokenKind.PLACE and meaning.field == ROOMS_FIELD:
            value = [token.value]
    return None if meaning.field and value is None else now.resolve(meaning.step(target, value))

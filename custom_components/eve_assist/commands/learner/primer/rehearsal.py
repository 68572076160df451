"""Turns a primer's sentences into experiences, with stand-ins in their slots.

The learner knows a name only by its kind, so stand-ins serve for every room and device of a home.
"""

from collections.abc import Iterator
from copy import replace
from datetime import UTC, datetime
from itertools import count

from ....language.language import Language
from ....language.spoken import spoken_duration
from ....model.experience import Experience, Source
from ....model.free_text import slot_names
from ....model.home import Name
from ....model.plan import Member, Scope, Step, Target
from .fittings import Fittings
from .meanings import COLOR_FIELD, ROOMS_FIELD, Meaning

BLINDS = ("blind", "curtain", "shade", "shutter", None)

_ID_PREFIX = "primer:"
_ROOMS = tuple(Name(f"Qzr{letter}", Scope.AREA, f"qzr{letter}") for letter in "abc")
_TEXTS = ("qztak", "qztok", "qztuk")
_MINUTES = (7, 12, 25)
_PERCENTAGES = (30, 40, 70)
_DEGREES = (20, 21, 22)
_TIMES_OF_DAY = tuple(datetime(2001, 1, 1, hour, tzinfo=UTC) for hour in (6, 18))
_CLASSES = {
    "cover": BLINDS,
    "media_player": ("speaker", "tv", "receiver", None),
    "switch": ("outlet", "switch", None),
}
_FREE_SLOTS = ("item", "music", "duration")
_NOWHERE = Target(Scope.NONE)


def primer_id(key: str, sentence: str, rank: int) -> str:
    """Return an experience's id. No store can look it up, so it holds the sentence."""
    return f"{_ID_PREFIX}{key}:{sentence}#{rank}"


def primer_sentence(id_: str) -> str | None:
    """Return the sentence behind an id, if that is one of the primer's."""
    return id_.split(":", 2)[2].rpartition("#")[0] if id_.startswith(_ID_PREFIX) else None


class Rehearsal:
    """Says each sentence as often as it takes to prove it."""

    def __init__(self, language: Language, fittings: Fittings) -> None:
        self._language = language
        self._fittings = fittings
        self._ranks = count(1)
        self._lines = count()
        self._colors = list({rgb: word for word, rgb in language.colors.items()}.items())

    def _value(self, slots: list[str], meaning: Meaning, turn: int) -> tuple[str, object]:
        """Return what is said for a meaning's field, and the value that this gives."""
        which = turn % len(_TEXTS)
        if "duration" in slots:
            return spoken_duration(_MINUTES[which] * 60, self._language.code), _MINUTES[which]
        if "number" in slots:
            number = (_DEGREES if meaning.domain == "climate" else _PERCENTAGES)[which]
            return str(number), number
        if meaning.field == COLOR_FIELD:
            rgb, word = self._colors[turn % len(self._colors)]
            return word, rgb
        if meaning.field == ROOMS_FIELD:
            return "", [_ROOMS[which].id]
        has_capital = "music" in slots or self._language.capital_nouns
        text = _TEXTS[which].capitalize()
        return text if has_capital else _TEXTS[which], text

    def _target(self, meaning: Meaning, place: Name | None, entity: Name | None) -> Target:
        domain = meaning.domain
        if entity:
            return Target(Scope.ENTITY, entity.id, domain)
        if meaning.role:
            name = self._fittings.get(meaning.role)
            # What the home lacks is a kind of its own, which no other switch can pass for.
            return Target(Scope.ENTITY, *((name.id, domain) if name else (meaning.role,) * 2))
        if not domain:
            return _NOWHERE
        if meaning.is_everywhere or meaning.field == ROOMS_FIELD:
            return Target(Scope.EVERYWHERE, "", domain)
        return Target(Scope.AREA, place.id, domain) if place else Target(Scope.HERE, "", domain)

    def _experience(
        self, sentence: str, key: str, text: str, names: list[Name], room: Name
    ) -> Experience:
        rank = next(self._ranks)
        id_ = primer_id(key, sentence, rank)
        return Experience(
            id_,
            id_,
            _TIMES_OF_DAY[rank % len(_TIMES_OF_DAY)],
            text,
            self._language.code,
            Source.PRIMER,
            names=tuple(names),
            room=room.id,
            has_all_fields=True,
            sequence=rank,
        )

    def remark(self, key: str, sentence: str) -> Experience:
        """Return a sentence that asks for nothing."""
        room = _ROOMS[0]
        return self._experience(sentence, key, sentence.format(room=room.text), [room], room)

    def _command(self, key: str, sentence: str, meaning: Meaning, turn: int) -> Experience:
        slots = slot_names(sentence)
        room = _ROOMS[turn % len(_ROOMS)]
        place = room if "room" in slots else None
        domain = meaning.domain
        entity = None
        if "name" in slots or "list" in slots:
            text = f"Qzn{domain.replace('_', '')}{room.id[-1]}"
            entity = Name(text, Scope.ENTITY, text.lower(), domain, room.id)
        said, value = self._value(slots, meaning, turn)
        fillers = dict.fromkeys(slots, said) | {"room": room.text}
        fillers |= dict.fromkeys(("name", "list"), entity.text) if entity else {}
        step = meaning.step(self._target(meaning, place, entity), value)
        # This home reads "the shopping list" as a name, if that is what its list is called.
        own = self._fittings.get(meaning.role) if domain == "todo" else None
        names = list(filter(None, (place, entity, own)))
        experience = self._experience(sentence, key, sentence.format(**fillers), names, room)
        area_id = None if meaning.role and not place else room.id
        return replace(experience, plan=(_with_members(step, area_id),))

    def commands(self, key: str, sentence: str, meaning: Meaning) -> Iterator[Experience]:
        """Yield a wording with three values, and any other sentence from two rooms."""
        slots = slot_names(sentence)
        line = next(self._lines)
        if any(slot in _FREE_SLOTS for slot in slots):
            for turn in range(len(_TEXTS)):
                yield self._command(key, sentence, meaning, turn)
            return
        first = self._command(key, sentence, meaning, line)
        yield first
        if not {"room", "name"}.intersection(slots):
            other = _ROOMS[(line + 1) % len(_ROOMS)]
            again = self._experience(sentence, key, first.text, list(first.names), other)
            yield replace(again, plan=first.plan)


def _with_members(step: Step, area_id: str | None) -> Step:
    """Give a step one entity of each class that its sentence may be about."""
    target = step.target
    if target.scope is Scope.NONE:
        return step
    is_one = target.scope is Scope.ENTITY
    key = target.id if is_one else f"{target.domain}.{area_id}"
    entity_id = f"{target.domain}.{key}"
    classes = (None,) if is_one else _CLASSES.get(target.domain, (None,))
    members = (Member(key, entity_id, area_id, device_class=each) for each in classes)
    return replace(step, members=tuple(members))

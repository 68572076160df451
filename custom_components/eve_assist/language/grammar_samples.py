"""Draws a few sentences for the primer from the installed `home_assistant_intents`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from random import Random
from typing import Any

from hassil import parse_sentence
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
import home_assistant_intents

from .language import intents_variant
from .primer_files import Sentences

_PER_KEY = 12
_TRIES = 4 * _PER_KEY
# Other intents bring words that mislead: a bare "loud" for unmuting, "television" for any player.
_KEYS = {
    ("HassTurnOn", "light"): "light.turn_on",
    ("HassTurnOff", "light"): "light.turn_off",
    ("HassTurnOn", "fan"): "fan.turn_on",
    ("HassTurnOff", "fan"): "fan.turn_off",
    ("HassLightSet", "brightness"): "light.level",
    ("HassLightSet", "color"): "light.color",
    ("HassSetVolume", "volume_level"): "media.volume",
    ("HassSetVolumeRelative", "up"): "media.louder",
    ("HassSetVolumeRelative", "down"): "media.quieter",
}
_SLOTS = {"area": "{room}", "name": "{name}", "color": "{color}"}
_NUMBERS = ("brightness", "volume_level")
_DIRECTION = "volume_step"

type _Json = Mapping[str, Any]


class _UnfitError(Exception):
    """A sentence has a slot that the primer does not."""


class _Grammar:
    def __init__(self, intents: _Json) -> None:
        self._rules = intents.get("expansion_rules", {})
        self._lists = intents.get("lists", {})
        self._parsed = cache(lambda text: parse_sentence(text).expression)
        self._chance = Random(0)  # noqa: S311 - the same sentences each time

    def _slot(self, reference: ListReference, block: _Json, said: set[str]) -> str:
        name = reference.slot_name
        values = self._lists.get(reference.list_name, {})
        if name == _DIRECTION and "values" in values:
            value = self._chance.choice(values["values"])
            said.add(str(value["out"]))
            return self._say(self._parsed(value["in"]), block, said)
        said.add(name)
        if name in _NUMBERS and ("range" in values or reference.is_inline_range):
            return "{number}"
        if reference.list_name not in _SLOTS:
            raise _UnfitError
        return _SLOTS[reference.list_name]

    def _say(self, expression: Expression, block: _Json, said: set[str]) -> str:
        match expression:
            case TextChunk():
                return expression.original_text
            case Alternative():
                return self._say(self._chance.choice(expression.items), block, said)
            case Group():
                return "".join(self._say(item, block, said) for item in expression.items)
            case RuleReference():
                rules = {**self._rules, **block.get("expansion_rules", {})}
                return self._say(self._parsed(rules[expression.rule_name]), block, said)
            case ListReference():
                return self._slot(expression, block, said)
        raise _UnfitError

    def samples(self, intent: str, blocks: list[_Json]) -> Iterator[tuple[str, str]]:
        """Yield keys with sentences that name a room or a device, or mean the speaker's room."""
        keys = {what: key for (name, what), key in _KEYS.items() if name == intent}
        for _ in range(_TRIES * len(keys)):
            block = self._chance.choice(blocks)
            context = block.get("requires_context", {})
            fixed = block.get("slots", {})
            said = {*map(str, fixed.values()), *_listed(context.get("domain", []))[:1]}
            try:
                text = self._say(self._parsed(self._chance.choice(block["sentences"])), block, said)
            except _UnfitError, KeyError:
                continue
            found = [keys[what] for what in keys if what in said]
            has_a_place = "area" in context or said & {"area", "name"}
            is_plain = fixed.keys() <= {"domain", _DIRECTION} and not said >= {"area", "name"}
            if len(found) == 1 and has_a_place and is_plain:
                yield found[0], " ".join(text.split())


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def grammar_samples(code: str) -> Sentences:
    """Return at most a dozen sentences for some of the primer's keys. It blocks."""
    intents = home_assistant_intents.get_intents(intents_variant(code)) or {}
    grammar = _Grammar(intents)
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for intent, entry in intents.get("intents", {}).items():
        for key, sentence in grammar.samples(intent, entry["data"]):
            found[key][sentence] = None
    return {key: list(sentences)[:_PER_KEY] for key, sentences in found.items()}

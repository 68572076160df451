"""Each language's primer is whole, and none of its sentences is read as another key."""

from pathlib import Path
import re

import pytest

from custom_components.eve_assist.commands.learner.primer.meanings import (
    COLOR_FIELD,
    MEANINGS,
    ROLES,
    ROOMS_FIELD,
    meanings_of,
)
from custom_components.eve_assist.commands.learner.primer.priming import prime
from custom_components.eve_assist.language import primer_files
from custom_components.eve_assist.language.grammar_samples import grammar_samples
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.primer_files import PRIMED_LANGUAGES, read_primer
from custom_components.eve_assist.language.spoken import spoken_duration
from custom_components.eve_assist.language.text import read
from custom_components.eve_assist.model.decision import Forward
from custom_components.eve_assist.model.free_text import slot_names
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.levels import level_field
from custom_components.eve_assist.model.plan import Member, Scope, Target, effect_of

from .house import House

CODES = sorted(LANGUAGES)
ENGLISH = read_primer("en")
SLOT_FOR = {"search_query": "music", "minutes": "duration", "item": "item", COLOR_FIELD: "color"}
DOMAINS = sorted({meaning.domain for meaning in MEANINGS.values()} - {""} | {"input_boolean"})
ROOMS = {"here": "Zelda", "there": "Yorick"}


class PrimedHouse(House):
    """Two rooms with a device of each kind, and all that the primer calls by its kind."""

    def __init__(self, code):
        super().__init__(code)
        devices = [
            Name(f"Xan{room}{domain[:3]}", Scope.ENTITY, f"{domain}.{room}", domain, room)
            for domain in DOMAINS
            for room in ROOMS
        ]
        self.fittings = {
            role: Name(f"Xan{role}", Scope.ENTITY, f"{domain}.{role}", domain, "there")
            for role, domain in ROLES.items()
        }
        self.devices = [*devices, *self.fittings.values()]
        self._names = (*self.devices, *(Name(text, Scope.AREA, id_) for id_, text in ROOMS.items()))
        self.learner.primer = prime(read_primer(code), self.learner.language, self.fittings)

    def members(self, step, room):
        target = step.target
        areas = {Scope.AREA: [target.id], Scope.HERE: [room], Scope.EVERYWHERE: ROOMS}
        return tuple(
            Member(name.id, name.id, name.area_id, "on", 50 if level_field(step) else None)
            for name in self.devices
            if name.domain == target.domain
            and (name.id == target.id or name.area_id in areas.get(target.scope, ()))
        )

    def said_and_meant(self, sentence, meaning):
        """Fill a sentence's slots, and return it with the effect that it should have."""
        slots = slot_names(sentence)
        domain = meaning.domain
        language = self.learner.language
        color, rgb = max(language.colors.items())
        fillers = {
            "room": ROOMS["there"],
            "name": f"Xanthere{domain[:3]}",
            "list": "Xantheretod",
            "number": "23",
            "color": color,
            "duration": spoken_duration(9 * 60, language.code),
            "item": "Quinoa",
            "music": "Abba Gold",
        }
        values = {"color": rgb, "duration": 9, "item": "Quinoa", "music": "Abba Gold"}
        value = values.get(SLOT_FOR.get(meaning.field), 23)
        if "name" in slots or "list" in slots:
            target = Target(Scope.ENTITY, f"{domain}.there", domain)
        elif meaning.role:
            target = Target(Scope.ENTITY, self.fittings[meaning.role].id, domain)
        elif meaning.is_everywhere:
            target = Target(Scope.EVERYWHERE, "", domain)
        else:
            target = Target(Scope.AREA, "there" if "room" in slots else "here", domain)
        step = meaning.step(target, ["there"] if meaning.field == ROOMS_FIELD else value)
        text = sentence.format(**fillers)
        now = self.learner.situate(self._utterance(text, "here"), self)
        return text, effect_of((now.resolve(step),))


def test_every_language_has_a_primer():
    assert PRIMED_LANGUAGES == LANGUAGES


@pytest.mark.parametrize("code", CODES)
def test_a_file_has_every_key_and_the_slots_that_each_needs(code):
    path = Path(primer_files.__file__).with_name("primer") / f"{code}.yaml"
    assert path.read_text().startswith("# Model-written.")
    sentences = read_primer(code)
    assert sentences.keys() == ENGLISH.keys()
    assert all(sentences.values())
    others = {key.partition(".")[0] for key in sentences.keys() - MEANINGS.keys()}
    assert others == {"names", "question", "remarks"}
    for role in ROLES:
        assert not re.search("|".join(sentences[f"names.{role}"]), "xyz")
    for key, meaning in MEANINGS.items():
        needed = {SLOT_FOR.get(meaning.field, "number")} if meaning.field else set()
        for sentence in sentences[key]:
            slots = slot_names(sentence)
            assert len(slots) == len(set(slots)), sentence
            assert set(slots) - {"room", "name", "list"} == needed, sentence
            assert "name" in slots or not key.startswith(("switch.", "scene.")), sentence


@pytest.mark.parametrize("code", CODES)
def test_home_assistants_grammar_adds_the_same_few_sentences_each_time(code):
    samples = grammar_samples(code)
    assert samples == grammar_samples(code)
    assert {"light.turn_on", "light.turn_off"} <= samples.keys() <= MEANINGS.keys()
    for key, sentences in samples.items():
        assert len(sentences) <= 12
        values = {SLOT_FOR.get(MEANINGS[key].field, "number")} if MEANINGS[key].field else set()
        assert all(set(slot_names(each)) - {"room", "name"} == values for each in sentences)


@pytest.mark.parametrize("code", CODES)
def test_no_sentence_stands_under_two_keys(code):
    keys = {}
    for key, sentences in read_primer(code).items():
        # A name tells the kind of device.
        for sentence in (each for each in sentences if "{name}" not in each):
            assert keys.setdefault(read(sentence).key, key) == key, sentence


@pytest.mark.parametrize("code", CODES)
def test_a_sentence_is_read_as_its_key_or_not_at_all(code):
    house = PrimedHouse(code)
    sentences = read_primer(code)
    misread = []
    taken = []
    for key in MEANINGS:
        for sentence in sentences[key]:
            for meaning in meanings_of(key, sentence):
                text, meant = house.said_and_meant(sentence, meaning)
                decision = house.decide(text, "here")
                taken.append(not isinstance(decision, Forward))
                if taken[-1] and effect_of(decision.plan) != meant:
                    misread.append((key, text, effect_of(decision.plan)))
    assert misread == []
    assert sum(taken) > 0.75 * len(taken)

    fillers = dict.fromkeys(("name", "list"), "Xantheretod") | {"room": "Yorick", "item": "Quinoa"}
    talk = [key for key in sentences if key.startswith(("remarks.", "question."))]
    texts = [sentence.format(**fillers) for key in talk for sentence in sentences[key]]
    assert [text for text in texts if house.acts(text, "here")] == []


def test_a_genre_that_is_also_a_word_for_the_home_switches_no_lights():
    house = PrimedHouse("en")
    assert house.acts("put on the lights in the Yorick", "here")
    assert not house.acts("put on some house in the Yorick", "here")

"""However a history reaches a learner, the same is learned."""

from copy import replace
from datetime import UTC, datetime, timedelta
import gc
from math import inf
import sys

from homeassistant.util.color import color_name_to_rgb
import pytest

from custom_components.eve_assist.commands.learner import sorted_runs
from custom_components.eve_assist.commands.learner.examples import order_of
from custom_components.eve_assist.commands.learner.learner import Learner
from custom_components.eve_assist.commands.learner.lists import MAYBE_AGREED, MAYBE_OPEN
from custom_components.eve_assist.commands.learner.phrasing import WINDOW
from custom_components.eve_assist.commands.learner.rebuild import Rebuild
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.model.experience import Experience, Source
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Member, Scope, Step, Target
from custom_components.eve_assist.model.sharing import Pool
from custom_components.eve_assist.store.codec import ExperienceReader, encode

START = datetime(2027, 1, 1, tzinfo=UTC)


def said(number, room, way):
    lamp = Member(room, f"light.{room}", room, "on" if number % 2 else "off")
    step = Step(f"light.turn_{way}", Target(Scope.AREA, room, "light"), members=(lamp,))
    return Experience(
        *(f"{number:03}", f"talk {number}", START + timedelta(number), f"{room} lights {way}"),
        *("en", Source.LLM, (step,), (Name(room, Scope.AREA, room),)),
        sequence=number + 1,
    )


HISTORY = [
    *(said(number, "hall", "on") for number in range(WINDOW + 3)),
    *(said(40, "hall", "off"), said(41, "attic", "off"), said(42, "attic", "off")),
    replace(said(43, "attic", "flicker"), plan=()),
]


@pytest.fixture(scope="module")
def english():
    return load_language("en", color_name_to_rgb)


def turn_by_turn(language, history):
    learner = Learner(language)
    for experience in history:
        learner.add(experience)
    return learner


def learned(learner):
    counts = learner.corpus
    return (
        {key: [encode(c.experience) for c in p.answers] for key, p in learner.phrasings.items()},
        {key: (e.words, e.frame, order_of(e)) for key, e in learner.examples.items()},
        {start: keys for start, keys in learner.familiar.items() if keys},
        [(counts.things.of(w), counts.verbs.share(w, "turn_on")) for w in ("light", "on", "off")],
        sorted(map(order_of, counts.commands("light"))),
        [learner.lists.latest(name, None, (inf, ""), 9) for name in (MAYBE_OPEN, MAYBE_AGREED)],
    )


def test_a_rebuild_learns_what_the_turns_taught(english):
    pool = Pool()
    rebuild, read = Rebuild(Learner(english), pool), ExperienceReader(pool)
    for experience in HISTORY:
        rebuild.add(read(encode(experience)))
    list(rebuild.finish())
    assert learned(rebuild.learner) == learned(turn_by_turn(english, HISTORY))
    answers = rebuild.learner.phrasings["hall lights on"].answers
    assert len({id(case.experience.plan) for case in answers}) == 2


@pytest.mark.parametrize("ids", [{"025", "026"}, {"040"}, {"042"}, {"041", "042", "043"}])
def test_what_is_forgotten_is_as_if_never_said(english, ids):
    learner, left = turn_by_turn(english, HISTORY), [e for e in HISTORY if e.id not in ids]
    for text in {experience.text for experience in HISTORY if experience.id in ids}:
        learner.forget(text, ids, [experience for experience in left if experience.text == text])
    assert learned(learner) == learned(turn_by_turn(english, left))


def test_a_word_of_many_sentences_is_kept_like_a_rare_one(english, monkeypatch):
    expected = learned(turn_by_turn(english, HISTORY))
    monkeypatch.setattr(sorted_runs, "LONGEST_RUN", 2)
    assert learned(turn_by_turn(english, HISTORY[::-1])) == expected


def test_words_heard_once_do_not_count_for_each_other(english):
    first = replace(said(1, "hall", "on"), text="hall glow blaze")
    verbs = turn_by_turn(
        english, [first, replace(said(2, "hall", "off"), text="hall glow")]
    ).corpus.verbs
    assert verbs.of("glow") == {"turn_on": 1, "turn_off": 1}
    assert verbs.of("blaze") == {"turn_on": 1}


def test_a_history_gives_the_garbage_collector_next_to_nothing_to_visit(english):
    def tracked():
        for _ in range(3):
            gc.collect()
        return len(gc.get_objects())

    def rooms(numbers):
        return (said(number, f"room{number}", "on") for number in numbers)

    learner = turn_by_turn(english, rooms(range(10)))
    before = tracked()
    for experience in rooms(range(10, 1010)):
        learner.add(experience)
    assert len(learner.examples) == 1010
    assert tracked() - before < 100


def test_the_parts_outlive_their_learner_so_that_unloading_can_free_them_bit_by_bit(english):
    history = [said(1, "hall", "on"), replace(said(2, "attic", "on"), source=Source.EVE)]
    learner = turn_by_turn(english, history)
    parts = list(learner.parts())
    held = list(map(sys.getrefcount, history))
    del learner
    assert list(map(sys.getrefcount, history)) == held
    parts.clear()
    assert list(map(sys.getrefcount, history)) != held

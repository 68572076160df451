"""A word's latest examples are the same, however many came and went before."""

from datetime import UTC, datetime, timedelta
import random

import pytest

from custom_components.eve_assist.commands.learner import corpus as postings, sorted_runs
from custom_components.eve_assist.commands.learner.examples import Example, order_of
from custom_components.eve_assist.commands.learner.phrasing import Case
from custom_components.eve_assist.model.experience import Experience, Source

START = datetime(2027, 1, 1, tzinfo=UTC)


def example(number):
    at = START + timedelta(number // 3)
    experience = Experience(f"{number:04}", "talk", at, "lights on", "en", Source.LLM, (), ())
    return Example(("on",), (), None, (Case(experience, None),))


@pytest.mark.parametrize("longest", [2, 7, sorted_runs.LONGEST_RUN])
def test_examples_come_and_go_in_any_order(monkeypatch, longest):
    monkeypatch.setattr(sorted_runs, "LONGEST_RUN", longest)
    chance, examples = random.Random(longest), [example(number) for number in range(400)]
    kept, held = (), set()
    for by in (1, -1, 1):
        for each in chance.sample(examples, len(examples)):
            kept = sorted_runs.changed(kept, each, by, order_of)
            held ^= {each}
            assert list(postings.latest(kept)) == sorted(held, key=order_of)[-postings.RECENT :]
            assert bool(kept) == bool(held)


@pytest.mark.parametrize("count", [0, 1, 4, 5, 30])
def test_runs_are_read_from_any_place(monkeypatch, count):
    monkeypatch.setattr(sorted_runs, "LONGEST_RUN", 4)
    numbers = list(range(0, 2 * count, 2))
    runs = ()
    for number in random.Random(count).sample(numbers, count):
        runs = sorted_runs.changed(runs, number, 1, int)
    for place in range(-1, 2 * count + 1):
        before = [number for number in numbers if number < place]
        following = next(iter(numbers[len(before) :]), None)
        assert list(sorted_runs.back_from(runs, place, int)) == before[::-1]
        assert sorted_runs.first_from(runs, place, int) == following

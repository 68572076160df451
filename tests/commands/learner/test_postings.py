"""A word's latest examples are the same, however many came and went before."""

from datetime import UTC, datetime, timedelta
import random

import pytest

from custom_components.eve_assist.commands.learner import corpus as postings
from custom_components.eve_assist.commands.learner.examples import Example, order_of
from custom_components.eve_assist.commands.learner.phrasing import Case
from custom_components.eve_assist.model.experience import Experience, Source

START = datetime(2027, 1, 1, tzinfo=UTC)


def example(number):
    at = START + timedelta(number // 3)
    experience = Experience(f"{number:04}", "talk", at, "lights on", "en", Source.LLM, (), ())
    return Example(("on",), (), None, (Case(experience, None),))


@pytest.mark.parametrize("longest", [2, 7, postings.LONGEST_RUN])
def test_examples_come_and_go_in_any_order(monkeypatch, longest):
    monkeypatch.setattr(postings, "LONGEST_RUN", longest)
    chance, examples = random.Random(longest), [example(number) for number in range(400)]
    kept, held = (), set()
    for by in (1, -1, 1):
        for each in chance.sample(examples, len(examples)):
            kept = postings.changed(kept, each, by)
            held ^= {each}
            assert list(postings.latest(kept)) == sorted(held, key=order_of)[-postings.RECENT :]
            assert bool(kept) == bool(held)

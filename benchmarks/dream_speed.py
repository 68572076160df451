"""Compares a dream over 10,000 candidates with one over 1,000; fails above the limit."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import accumulate
import json
import random
from statistics import median
import sys
import time

import numpy as np

from custom_components.eve_assist.dreams.phases.run import apply, dream
from custom_components.eve_assist.dreams.phases.signals import signals_of
from custom_components.eve_assist.memory.claims.admission import admit
from custom_components.eve_assist.memory.claims.ledger import Draft, Ledger
from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer
from custom_components.eve_assist.model.dream import Gates
from custom_components.eve_assist.model.event import Event, EventType, Trace

SIZES = (1_000, 10_000)
LIMIT = 12
ROUNDS = 7
WORDS = 5_000
FINDS_PER_CLAIM = 5
REPEATED_SHARE = 0.05
DAYS = 80
NOW = datetime(2027, 4, 1, 3, tzinfo=UTC)
FRAMES = (
    "The {} {} is in the {}",
    "Our {} likes {} with {} and {}",
    "On {} the {} goes to the {} {}",
)


def candidates(size: int, chance: random.Random) -> Ledger:
    """Return claims whose words follow Zipf's law. Some repeat an older one, nearly."""
    words = [
        "".join(chance.choice("bdfgklmnprt") + chance.choice("aiou") for _ in range(3))
        for _ in range(WORDS)
    ]
    zipf = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))
    ledger, text = Ledger(), ""
    while len(ledger) < size:
        if text and chance.random() < REPEATED_SHARE:
            text = chance.choice((f"Actually {text}", f"{text}s"))
        else:
            text = chance.choice(FRAMES).format(*chance.choices(words, cum_weights=zipf, k=4))
        at, name = NOW - timedelta(chance.uniform(1, DAYS)), str(len(ledger))
        statement = Statement(text, Writer.HEARD, Evidence(Basis.QUOTE, at, name, text), "en")
        ledger.put(admit(Draft(ledger, at), statement, name))
    return ledger


def night(size: int, *, embeddings: bool) -> Callable[[], tuple[float, float]]:
    """Return what dreams once, and gives the seconds in all and those on the event loop."""
    chance = random.Random(0)  # noqa: S311
    ledger = candidates(size, chance)
    seen = {claim.id: claim for claim in ledger}
    events = [
        Event(
            claim.created_at + (NOW - claim.created_at) * chance.random(),
            *(EventType.FOUND, Trace(f"talk {number}"), claim.id),
            {
                "relevance": chance.uniform(0.3, 0.8),
                "query": f"{claim.id} {chance.randrange(4)}",
                "lead": chance.choice((0.7, 1)),
            },
        )
        for number, claim in enumerate(chance.choices(list(ledger), k=FINDS_PER_CLAIM * size))
    ]
    # All so alike that only their words keep them apart.
    rows = np.random.default_rng(0).normal(1, 0.2, (size, 384)).astype(np.float32)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    vectors = dict(zip(seen, rows, strict=True)) if embeddings else {}

    def run() -> tuple[float, float]:
        started = time.process_time()
        findings = dream(
            *(list(ledger), signals_of(events), Gates(), NOW),
            holds=False,
            vector_of=vectors.get,
            pause=lambda: None,
        )
        found = time.process_time()
        done = apply(Draft(ledger, NOW), findings, seen, "dream")
        ended = time.process_time()
        if not (done.merges and done.themes and done.faded and not done.scores[0].lacks):
            raise RuntimeError("The dream did not do its work")
        return ended - started, ended - found

    return run


def main() -> int:
    """Print one line of JSON without vectors, and one with them."""
    ratios = []
    for embeddings in (False, True):
        nights = [night(size, embeddings=embeddings) for size in SIZES]
        small, large = zip(*([run() for run in nights] for _ in range(ROUNDS)), strict=True)
        medians = [median(whole for whole, _ in times) for times in (small, large)]
        ratios.append(round(medians[1] / medians[0], 1))
        figures = {
            "vectors": embeddings,
            "ms": [round(1000 * seconds) for seconds in medians],
            "ratio": ratios[-1],
            "apply_ms": round(1000 * median(applying for _, applying in large)),
        }
        print(json.dumps(figures))
    return 1 if max(ratios) > LIMIT else 0


if __name__ == "__main__":
    sys.exit(main())

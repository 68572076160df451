"""Ranks what a sentence may mean, by a softmax fitted to the examples most like it.

The fit depends on those examples alone. No weights carry over, so a verdict takes effect at once
and a rebuild decides as before. It only proposes: the word guard and the contrasts must agree.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
import numpy as np
from numpy.typing import NDArray

from ...model.blas import one_blas_thread
from .corpus import Corpus
from .examples import Action, Choice, Example, Frame, Reach, Thing, is_mark, order_of, slot_marks
from .tokens import Tokens

_NEIGHBOURS = 120
_NEIGHBOURS_PER_ACTION = 30
_LABELS = 50
"""Beyond so many, only a new action adds one. In a large home each entity would."""
_ROUNDS = 20
_PENALTY = 0.05
_CURVATURE = 0.1
"""The bound on the curvature is loose. This share of it converges in the rounds above."""
_BIAS = ""
_PARTICLE, _ROOT, _COMPOUND = 3, 5, 7

_features_of, _frame_of = attrgetter("features"), attrgetter("frame")

type Matrix = NDArray[np.float32]


class Candidate(Struct, frozen=True, gc=False):
    """An action on a thing, and its weight among all candidates."""

    action: Action
    choice: Choice
    weight: float
    needs_name: bool
    """Its entity has only ever been reached by its name."""

    @property
    def thing(self) -> Thing:
        """What is acted on, wherever it is."""
        return self.action.domain, self.choice


def _beginnings_of(feature: str) -> tuple[str, ...]:
    if is_mark(feature):
        return ()
    particle = f"{feature[:_PARTICLE] if len(feature) >= _COMPOUND else feature}-"
    return (particle, f"{feature[:_ROOT]}~") if len(feature) >= _ROOT else (particle,)


def _beginnings(features: Iterable[str]) -> list[str]:
    """Let "aus", "ausmachen" and "ausschalten" lend each other weight."""
    return sorted(set().union(*map(_beginnings_of, features)))


def _closest_first(closeness: dict[Example, float]) -> Iterator[Example]:
    """Of equally close ones, the latest comes first. Most are never reached, nor put in order."""
    how_close = closeness.__getitem__
    for _, equals in groupby(sorted(closeness, key=how_close, reverse=True), how_close):
        yield from sorted(equals, key=order_of, reverse=True)


def _neighbours(features: frozenset[str], corpus: Corpus) -> list[Example]:
    closeness: defaultdict[Example, float] = defaultdict(float)
    for feature in sorted(features):
        examples = corpus.commands(feature)
        weight = (len(examples) or 1) ** -0.5
        for example in examples:
            closeness[example] += weight
    taken: dict[Action, int] = {}
    labels: set[tuple[Action, Choice]] = set()
    neighbours = []
    for example in _closest_first(closeness):
        # A frequent action must not crowd out its rivals.
        frame = example.frame
        if frame is None or (before := taken.get(frame.action, 0)) >= _NEIGHBOURS_PER_ACTION:
            continue
        label = frame.action, frame.choice
        if len(labels) < _LABELS or label in labels or not before:
            taken[frame.action] = before + 1
            labels.add(label)
            neighbours.append(example)
            if len(neighbours) == _NEIGHBOURS:
                break
    return neighbours


def _one_hot[Key: Hashable](rows: list[list[Key]]) -> tuple[Matrix, dict[Key, int]]:
    columns = {key: at for at, key in enumerate(dict.fromkeys(k for row in rows for k in row))}
    matrix = np.zeros((len(rows), len(columns)), np.float32)
    matrix[
        [at for at, row in enumerate(rows) for _ in row], [columns[k] for row in rows for k in row]
    ] = 1
    return matrix, columns


def _softmax(scores: Matrix) -> Matrix:
    weights: Matrix = np.exp(scores - scores.max(axis=0))
    weights /= weights.sum(axis=0)
    return weights


def _fit(inputs: Matrix, wanted: Matrix, kinship: Matrix) -> Matrix:
    """Minimise the penalised log loss by accelerated gradient descent. Labels are the rows."""
    # Features that stand in the very same examples get the same weights, and are fitted as one.
    patterns = np.packbits(inputs.T > 0, axis=1).copy()
    _, first, twin_of, twins = np.unique(
        patterns.view(f"V{patterns.shape[1]}").ravel(),
        return_index=True,
        return_inverse=True,
        return_counts=True,
    )
    distinct = inputs[:, first]
    summed = (distinct * twins.astype(np.float32)).T.copy()
    # Each word's step is scaled by a bound on its curvature, so rare words converge as fast.
    curvature = inputs.sum(axis=1) @ distinct * _CURVATURE + _PENALTY
    pull, kept, wanted = distinct / curvature, 1 - _PENALTY / curvature, wanted.T.copy()
    weights = last = np.zeros((len(wanted), len(first)), np.float32)
    for round_ in range(_ROUNDS):
        ahead = weights + round_ / (round_ + 3) * (weights - last)
        errors = _softmax(kinship @ ahead @ summed) - wanted
        last, weights = weights, ahead * kept - errors @ pull
    return (kinship @ weights)[:, twin_of]


def _ranked(
    features: frozenset[str], rows: tuple[tuple[str, ...], ...], frames: tuple[Frame, ...]
) -> tuple[Candidate, ...]:
    inputs, columns = _one_hot([[_BIAS, *row, *_beginnings(row)] for row in rows])
    wanted, labels = _one_hot([[(frame.action, frame.choice)] for frame in frames])
    # Candidates that share a field share weights: "off" is learned from lamps and plugs together.
    fields: list[list[Hashable]] = [
        [("verb", action.verb), action.domain, (action.domain, choice), action]
        for action, choice in labels
    ]
    shared, _ = _one_hot(fields)
    with one_blas_thread():
        weights = _fit(inputs, wanted, shared @ shared.T / len(fields[0]))
    present = sorted(
        columns[feature]
        for feature in (_BIAS, *features, *_beginnings(features))
        if feature in columns
    )
    odds = _softmax(weights[:, present].sum(axis=1)).tolist()
    unnamed = {(frame.action, frame.choice) for frame in frames if frame.reach is not Reach.ENTITY}
    candidates = [Candidate(*label, odds[at], label not in unnamed) for label, at in labels.items()]
    return tuple(sorted(candidates, key=lambda candidate: -candidate.weight))


def rank(words: frozenset[str], tokens: Tokens, corpus: Corpus) -> tuple[Candidate, ...]:
    """Return what the neighbouring examples did, likeliest first."""
    features = words | slot_marks(tokens)
    neighbours = sorted(_neighbours(features, corpus), key=_features_of)
    if not neighbours:
        return ()
    return _ranked(
        features, tuple(map(_features_of, neighbours)), tuple(map(_frame_of, neighbours))
    )

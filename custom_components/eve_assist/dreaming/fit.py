"""Tells a search that is about a claim from one that brushes against it."""

from ..model.dream import Signal

_ECHO = 0.8


def fit_of(signal: Signal) -> float:
    """Return how well a search fits its claim, up to 1. With 0 it does not count."""
    return 0 if signal.details.get("repeated", 0) >= _ECHO else signal.relevance

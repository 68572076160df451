"""Tells a search that is about a claim from one that brushes against it."""

from ...model.dream import Signal

_LEADS = 0.95
# The model adds to every relevance, and most where the words leave the query unexplained.
_MODEL_ADDS = 0.03
_MODEL_ADDS_UNEXPLAINED = 0.15


def is_about(signal: Signal) -> bool:
    """Return whether someone asked, and no other claim answered clearly better."""
    return bool(signal.details.get("asks", True)) and signal.details.get("lead", 1) >= _LEADS


def fit_of(signal: Signal) -> float:
    """Return a signal's relevance, on one scale with and without the model."""
    if not signal.details.get("by_meaning"):
        return signal.relevance
    unexplained = 1 - signal.details.get("explained", 1)
    return signal.relevance - _MODEL_ADDS - _MODEL_ADDS_UNEXPLAINED * unexplained

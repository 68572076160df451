"""Claims as bare as a search needs them."""

from datetime import UTC, datetime

from custom_components.eve_assist.memory.search.index import Index
from custom_components.eve_assist.model.claim import (
    HOUSEHOLD,
    Claim,
    ClaimChange,
    Kind,
    Lifecycle,
    Review,
    Transition,
    Writer,
)
from custom_components.eve_assist.model.search import RELEVANT

CREATED = Transition(datetime(2027, 1, 4, tzinfo=UTC), ClaimChange.CREATED, Lifecycle.ACTIVE)


def claim(text, language="de", kind=Kind.FACT, id_=None):
    return Claim(
        id_ or text,
        text,
        kind,
        HOUSEHOLD,
        Writer.ASKED,
        Review.CORRECTION,
        language,
        (CREATED,),
        (),
    )


def index_of(*claims):
    index = Index()
    for each in claims:
        index.put(each)
    return index


def found(index, query, vector=None):
    """Return the relevance of each text, best first."""
    return {c.text: r for c, r in index.best(index.arrivals, index.evidence(query, vector))}


def relevant(index, query, vector=None):
    return [text for text, r in found(index, query, vector).items() if r >= RELEVANT]

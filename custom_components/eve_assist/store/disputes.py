"""Marks the stored answers that a second opinion disagrees with."""

from collections.abc import Sequence
import sqlite3

from ..model.experience import Experience
from .codec import decode_experience, encode


def unjudged_answers(connection: sqlite3.Connection, phrase: str) -> list[Experience]:
    """Return a sentence's answers that are evidence and have never had a verdict."""
    rows = connection.execute(
        "SELECT body FROM weighed WHERE phrase = ? AND counts_as <> 'taught'"
        " AND id NOT IN (SELECT subject FROM feedback)",
        (phrase,),
    )
    return [decode_experience(body) for (body,) in rows]


def rewrite(connection: sqlite3.Connection, experiences: Sequence[Experience]) -> list[Experience]:
    """Store experiences in place of their former selves, and return those that still existed."""
    query = "UPDATE experiences SET body = ? WHERE id = ?"
    return [
        each for each in experiences if connection.execute(query, (encode(each), each.id)).rowcount
    ]

"""Which experiences a dream retired, and which sentences went to the LLM."""

from collections.abc import Collection, Sequence
from datetime import datetime
import json
import sqlite3

from ..model.experience import Experience, Retirement
from ..model.order import rank_of
from .codec import decode_experience, utc

_AMONG = "IN (SELECT value FROM json_each(?))"
_ASKED_SINCE = "at >= ? AND body ->> 'source' = 'llm'"


def retire(
    connection: sqlite3.Connection, ids: Collection[str], dream_id: str, at: datetime, sequence: int
) -> None:
    """Mark those of some experiences that still exist, and that no earlier dream has marked."""
    connection.execute(
        "INSERT OR IGNORE INTO retired_experiences"  # noqa: S608
        f" SELECT id, ?, ?, ? FROM experiences WHERE id {_AMONG}",
        (dream_id, utc(at), sequence, json.dumps(list(ids))),
    )


def restore(connection: sqlite3.Connection, dream_id: str) -> None:
    """Take one dream's marks back."""
    connection.execute("DELETE FROM retired_experiences WHERE dream_id = ?", (dream_id,))


def retirements(connection: sqlite3.Connection) -> dict[str, Retirement]:
    """Return every mark, by its experience's id."""
    rows = connection.execute(
        "SELECT body, retired.*, NULL FROM retired_experiences AS retired"
        " JOIN experiences ON id = experience_id"
    )
    return {
        id_: Retirement(
            rank_of(sequence, datetime.fromisoformat(at)),
            frozenset(step.target for step in decode_experience(body).plan),
        )
        for body, id_, _, at, sequence, *_ in rows
    }


def most_asked(connection: sqlite3.Connection, since: datetime, limit: int) -> list[str]:
    """Return the keys of the commands that went to the LLM most often, and then most lately."""
    rows = connection.execute(
        f"SELECT phrase, count(*) FILTER (WHERE {_ASKED_SINCE}) AS times FROM experiences"  # noqa: S608
        " GROUP BY phrase HAVING times AND max(has_plan) ORDER BY times DESC, max(at) DESC LIMIT ?",
        (utc(since), limit),
    )
    return [phrase for phrase, _ in rows]


def asked(
    connection: sqlite3.Connection, phrase: str, since: datetime, limit: int
) -> tuple[list[Experience], dict[str | None, int]]:
    """Return the LLM's latest answers to a sentence, and how many each owner has had in all."""
    source = f"FROM experiences WHERE phrase = ? AND {_ASKED_SINCE}"
    values = (phrase, utc(since))
    latest = connection.execute(f"SELECT body {source} ORDER BY at DESC LIMIT ?", (*values, limit))
    times = connection.execute(f"SELECT user_id, count(*) {source} GROUP BY user_id", values)
    return [decode_experience(body) for (body,) in latest], dict(times)


def visible(
    connection: sqlite3.Connection, groups: Sequence[Collection[str]], user_id: str | None
) -> list[Experience | None]:
    """Return of each group of ids the latest experience that is the household's or a user's."""
    query = (
        f"SELECT body FROM experiences WHERE id {_AMONG}"  # noqa: S608
        " AND (user_id IS NULL OR user_id = ?) ORDER BY at DESC LIMIT 1"
    )
    rows = (connection.execute(query, (json.dumps(list(g)), user_id)).fetchone() for g in groups)
    return [decode_experience(row[0]) if row else None for row in rows]

"""Which sentences went to the LLM lately, as far as one reader may know."""

from collections import defaultdict
from datetime import datetime
import sqlite3

from ..language.text import MAX_SENTENCE_LENGTH, read
from ..model.experience import Experience, Source
from .codec import decode_experience, utc


def still_asked(
    connection: sqlite3.Connection, since: datetime, user_id: str | None, among: int, limit: int
) -> list[tuple[str, int]]:
    """Return the sentences that went to the LLM repeatedly and also last time, and how often.

    Only the household's and one user's count, `among` the latest experiences.
    """
    query = """
        WITH latest AS MATERIALIZED (
            SELECT rowid AS position, phrase, body ->> 'source' = 'llm' AS was_asked
            FROM experiences NOT INDEXED
            WHERE rowid > (SELECT max(rowid) FROM experiences) - ?
                AND at >= ? AND (user_id IS NULL OR user_id = ?)
        )
        SELECT phrase, sum(was_asked) AS times FROM latest GROUP BY phrase
        HAVING times > 1 AND max(position) = max(position * was_asked)
        ORDER BY times DESC, max(position) DESC LIMIT ?
    """
    return connection.execute(query, (among, utc(since), user_id, limit)).fetchall()


def visible_answers(
    connection: sqlite3.Connection, phrase: str, since: datetime, user_id: str | None, limit: int
) -> list[Experience]:
    """Return the LLM's latest answers to a sentence of the household or of one user."""
    rows = connection.execute(
        "SELECT body FROM experiences WHERE phrase = ? AND at >= ? AND body ->> 'source' = 'llm'"
        " AND (user_id IS NULL OR user_id = ?) ORDER BY at DESC LIMIT ?",
        (phrase, utc(since), user_id, limit),
    )
    return [decode_experience(body) for (body,) in rows]


def repeated_talk(
    connection: sqlite3.Connection, since: datetime, user_id: str | None, among: int
) -> dict[str, list[Experience]]:
    """Return by their keys the repeated sentences that only the archive holds, newest first.

    Talk leaves no experience, so each turn is given the form of one. What only makes sense after
    another turn, such as "yes", is left out.
    """
    query = """
        SELECT turn_id, root, at, text, language, area_id, user_id FROM turns NOT INDEXED
        WHERE id > (SELECT max(id) FROM turns) - ? AND at >= ?
            AND (user_id IS NULL OR user_id = ?) AND handled_by = 'llm' AND length(text) <= ?
            AND decision ->> 'reason' NOT IN ('answer', 'correction', 'previous_turn')
            AND turn_id NOT IN (SELECT id FROM experiences)
        ORDER BY id DESC
    """
    rows = connection.execute(query, (among, utc(since), user_id, MAX_SENTENCE_LENGTH))
    talk: defaultdict[str, list[Experience]] = defaultdict(list)
    for id_, root, at, text, language, room, owner in rows:
        said_at = datetime.fromisoformat(at)
        turn = Experience(id_, root, said_at, text, language, Source.LLM, room=room, user_id=owner)
        talk[read(text).key].append(turn)
    return {key: turns for key, turns in talk.items() if key and len(turns) > 1}

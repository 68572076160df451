"""The ids of what was forgotten. Not even a hash of the words is kept: it could be guessed."""

from collections.abc import Iterable, Mapping
import json
import sqlite3
from typing import Any, Self


def add(connection: sqlite3.Connection, whole: Iterable[str], replies: Iterable[str]) -> None:
    """Note the claims and turns that are gone, and the turns that have lost their reply."""
    connection.executemany("REPLACE INTO forgotten VALUES (?, 1)", ((id_,) for id_ in whole))
    connection.executemany(
        "INSERT OR IGNORE INTO forgotten VALUES (?, 0)", ((id_,) for id_ in replies)
    )


class Tombstones:
    """Does to an export's rows what forgetting did to the database's."""

    def __init__(self, is_whole: Mapping[Any, bool]) -> None:
        self._is_whole = is_whole
        """By id. A turn that does not go whole loses only its reply."""

    @classmethod
    def of_forgotten(cls, connection: sqlite3.Connection) -> Self:
        """Return those of all that has been forgotten."""
        return cls(dict(connection.execute("SELECT id, whole FROM forgotten")))

    def left_of(self, table: str, row: dict[str, Any]) -> dict[str, Any] | None:
        """Return what may be imported of a row."""
        for column in ("id", "turn_id", "experience_id", "claim_id"):
            if self._is_whole.get(row.get(column)):
                return None
        if table == "batches":
            return self._batch(row)
        if row.get("turn_id") not in self._is_whole:
            return row
        if table == "journal":
            return None
        return row | {column: "" for column in ("reply", "question") if column in row}

    def _batch(self, row: dict[str, Any]) -> dict[str, Any] | None:
        turn_ids = json.loads(row["turn_ids"])
        if turn_ids and all(map(self._is_whole.get, turn_ids)):
            return None
        if self._is_whole.keys().isdisjoint(json.loads(row["sources"])):
            return row
        return row | {"proposal": None, "error_detail": None, "note": None}

"""Keeps the secrets that an earlier version stored out of an export, as if forgotten."""

from collections.abc import Callable
import sqlite3

from ..tombstones import Tombstones
from .rows import Row, rows_of

type SecretCheck = Callable[[str, Row], bool]
"""Tells whether a row of a table gives a secret away."""

_TURN_TABLES = ("turns", "queue", "journal")
_TOLD = (
    "SELECT turn_id FROM events WHERE claim_id = ? AND turn_id IS NOT NULL"
    " AND (type = 'handed' OR data ->> 'read_out')"
)


def _tombstones(source: sqlite3.Connection, holds_secret: SecretCheck) -> Tombstones:
    is_whole: dict[str, bool] = {}
    for row in rows_of(source, "claims"):
        if holds_secret("claims", row):
            is_whole[row["id"]] = True
            # The reply may have passed it on in words that no pattern knows.
            for (turn_id,) in source.execute(_TOLD, (row["id"],)):
                is_whole[turn_id] = False
    for table in _TURN_TABLES:
        for row in rows_of(source, table):
            if holds_secret(table, row):
                is_whole[row["turn_id"]] = True
    return Tombstones(is_whole)


class Withholding:
    """Takes the secrets out of the rows of one export."""

    def __init__(self, source: sqlite3.Connection, holds_secret: SecretCheck) -> None:
        self._holds_secret = holds_secret
        self._tombstones = _tombstones(source, holds_secret)
        self.ids: set[str] = set()
        """Of the claims and turns that were left out, or lost their reply."""

    def left_of(self, table: str, row: Row) -> Row | None:
        """Return what may be exported of a row."""
        if table == "batches" and self._holds_secret(table, row):
            row = row | {"proposal": None, "error_detail": None, "note": None}
        # A command holds no reply, so only its own words count.
        if table == "experiences":
            left = None if self._holds_secret(table, row) else row
        elif table == "retired_experiences":
            left = row
        else:
            left = self._tombstones.left_of(table, row)
        if left != row and table in ("claims", "experiences", *_TURN_TABLES):
            self.ids.add(row.get("turn_id") or row["id"])
        return left

"""Adds an export's rows to the database, under this installation's ids."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
import json
from pathlib import Path
import re
import shutil
import sqlite3
from tempfile import TemporaryDirectory
from typing import Any

from ...model.claim import Claim
from ...model.experience import Verdict
from ...model.order import rank_of
from ..codec import decode_claim, encode
from ..faults import Fault, StoreError
from ..schema import open_database, open_for_reading
from ..tombstones import Tombstones
from .checks import check
from .rows import MANIFEST, TABLES, Row, insert, rows_of

# A floor or a label may have the id of a room.
_ID = re.compile(
    r'(?<!"scope":"floor",)(?<!"scope":"label",)'
    r'("(?:id|key|area_id|room|user_id|cause)": ?")([^"\\]+)(")'
)
_ID_COLUMNS = ("user_id", "area_id", "noted_by", "speaker", "fingerprint")
_DAMAGE = (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class BadExportError(Exception):
    """A file cannot be imported."""

    def __init__(self, reason: str = "import_damaged") -> None:
        super().__init__(reason)
        self.reason = reason
        """The key of its message."""


def manifest_of(path: Path) -> dict[str, Any]:
    """Return whose export a file is, and the registry entries of its home."""
    try:
        with closing(open_for_reading(path)) as connection:
            (body,) = connection.execute(f"SELECT body FROM {MANIFEST}").fetchone()  # noqa: S608
        return dict(json.loads(body))
    except _DAMAGE:
        raise BadExportError from None


@contextmanager
def _migrated_copy(path: Path, folder: Path) -> Iterator[sqlite3.Connection]:
    # Not in /tmp, which is memory on Home Assistant OS.
    with TemporaryDirectory(dir=folder, prefix="import-") as temporary:
        try:
            copy = open_database(Path(shutil.copyfile(path, Path(temporary, "export.db"))))
        except StoreError as error:
            is_newer = error.fault is Fault.NEWER_FORMAT
            raise BadExportError("import_newer" if is_newer else "import_older") from None
        except _DAMAGE:
            raise BadExportError from None
        with closing(copy):
            yield copy


def _rank(row: Row) -> int:
    return rank_of(row["sequence"], datetime.fromisoformat(row["at"]))


class _Importer:
    def __init__(
        self,
        target: sqlite3.Connection,
        new_ids: Mapping[str, str],
        admit: Callable[[Claim], Claim | None],
    ) -> None:
        self._target, self._new_ids, self._admit = target, new_ids, admit
        self._tombstones = Tombstones.of_forgotten(target)
        self._known_runs = {id_ for (id_,) in target.execute("SELECT id FROM runs")}
        self._judged_at: dict[str, int] = {}
        for row in rows_of(target, "feedback"):
            subject = row["subject"]
            self._judged_at[subject] = max(_rank(row), self._judged_at.get(subject, 0))

    def _translated(self, row: Row) -> Row:
        ids = self._new_ids
        if "body" in row:
            row["body"] = _ID.sub(lambda m: m[1] + ids.get(m[2], m[2]) + m[3], row["body"])
        return row | {name: ids.get(row[name], row[name]) for name in _ID_COLUMNS if name in row}

    def _has(self, table: str, **columns: object) -> bool:
        where = " AND ".join(f"{name} IS ?" for name in columns)
        query = f"SELECT 1 FROM {table} WHERE {where}"  # noqa: S608
        return self._target.execute(query, tuple(columns.values())).fetchone() is not None

    def _is_new(self, table: str, row: Row) -> bool:
        """Tell it for the tables that have no key."""
        if row.get("claim_id") and not self._has("claims", id=row["claim_id"]):
            return False
        if table == "run_deltas":
            return row["run_id"] not in self._known_runs
        return table != "feedback" or self._is_new_verdict(row)

    def _is_new_verdict(self, row: Row) -> bool:
        """Let no older verdict lift a correction made here: the one stored last holds."""
        lifts = row["verdict"] in (Verdict.CONFIRM, Verdict.WITHDRAW)
        if lifts and _rank(row) < self._judged_at.get(row["subject"], 0):
            return False
        return row["subject"] not in self._judged_at or not self._has(
            "feedback",
            subject=row["subject"],
            verdict=row["verdict"],
            at=row["at"],
            sequence=row["sequence"],
        )

    def rows(self, source: sqlite3.Connection, table: str) -> Iterator[Row]:
        expected = {name for (_, name, *_) in self._target.execute(f"PRAGMA table_info({table})")}
        try:
            for exported in map(self._translated, rows_of(source, table)):
                if not exported.keys() <= expected:
                    raise BadExportError
                check(table, exported)
                if (row := self._tombstones.left_of(table, exported)) is None:
                    continue
                if table == "claims":
                    if claim := self._admit(decode_claim(row["body"])):
                        yield {"id": claim.id, "body": encode(claim)}
                elif self._is_new(table, row):
                    yield row
        except _DAMAGE:
            raise BadExportError from None


def _sort_events(connection: sqlite3.Connection) -> None:
    """Drop the events that were there already, and let ids rise with time again."""
    columns = "at, type, trace_id, turn_id, user_id, claim_id, data, derived"
    for statement in (
        f"CREATE TABLE sorted AS SELECT {columns} FROM events GROUP BY {columns} ORDER BY at, min(id)",  # noqa: E501, S608
        "DELETE FROM events",
        f"INSERT INTO events ({columns}) SELECT {columns} FROM sorted ORDER BY rowid",  # noqa: S608
        "DROP TABLE sorted",
    ):
        connection.execute(statement)


def import_(
    target: sqlite3.Connection,
    path: Path,
    folder: Path,
    new_ids: Mapping[str, str],
    admit: Callable[[Claim], Claim | None],
) -> dict[str, int]:
    """Add an export, and return the new rows of each table. Raises `BadExportError`."""
    importer = _Importer(target, new_ids, admit)
    with _migrated_copy(path, folder) as source:
        try:
            counts = {name: insert(target, name, importer.rows(source, name)) for name in TABLES}
        except sqlite3.IntegrityError:
            raise BadExportError from None
    if counts["events"]:
        _sort_events(target)
    return counts

"""The tables that are carried over, and their rows."""

from collections.abc import Iterable, Iterator
from itertools import chain
import sqlite3
from typing import Any

type Row = dict[str, Any]

# Parents come first. Triggers derive the other tables, or they mean nothing elsewhere.
TABLES = (
    *("experiences", "lessons", "feedback", "retired_experiences", "sensitive_runs"),
    *("claims", "turns", "journal", "queue", "batches", "runs", "run_deltas", "events"),
    *("health_days", "health_totals", "health_successes"),
)
MANIFEST = "export_manifest"


def rows_of(connection: sqlite3.Connection, table: str) -> Iterator[Row]:
    """Go through a table in the order it was written, without row numbers and computed columns."""
    columns = [
        name
        for name, type_, key in connection.execute(
            "SELECT name, type, pk FROM pragma_table_info(?)", (table,)
        )
        if not (key and type_ == "INTEGER")
    ]
    listed = ", ".join(f'"{name}"' for name in columns)
    for values in connection.execute(f"SELECT {listed} FROM {table} NOT INDEXED"):  # noqa: S608
        yield dict(zip(columns, values, strict=True))


def insert(connection: sqlite3.Connection, table: str, rows: Iterable[Row]) -> int:
    """Add the rows that a table lacks, and return how many those were."""
    rows = iter(rows)
    if (first := next(rows, None)) is None:
        return 0
    # The higher of two counts, so that importing twice changes nothing.
    clash = "UPDATE SET amount = max(amount, excluded.amount)" if "amount" in first else "NOTHING"
    return connection.executemany(
        f"INSERT INTO {table} ({', '.join(first)}) VALUES ({', '.join('?' * len(first))})"  # noqa: S608
        f" ON CONFLICT DO {clash}",
        ([row[name] for name in first] for row in chain([first], rows)),
    ).rowcount

"""Counts rows."""

from collections.abc import Collection
import sqlite3
from typing import Any

from .schema import version_of


def counts(connection: sqlite3.Connection, owners: Collection[str | None]) -> dict[str, int]:
    """Return how many recorded commands and archived turns some owners have."""
    tables = {"experiences": "experiences WHERE has_plan AND", "turns": "turns WHERE"}
    return {
        name: sum(
            connection.execute(f"SELECT count(*) FROM {table} user_id IS ?", (owner,)).fetchone()[0]  # noqa: S608
            for owner in owners
        )
        for name, table in tables.items()
    }


def overview(connection: sqlite3.Connection) -> dict[str, Any]:
    """Return the file's format, size and number of rows in each table."""
    tables = connection.execute(
        "SELECT name FROM pragma_table_list WHERE type = 'table' AND schema = 'main'"
    )
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return {
        "sqlite": sqlite3.sqlite_version,
        "format": version_of(connection),
        "bytes": connection.execute(size).fetchone()[0],
        "rows": {
            name: connection.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0]  # noqa: S608
            for (name,) in sorted(tables)
        },
    }

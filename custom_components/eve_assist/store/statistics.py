"""Counts rows."""

from collections.abc import Collection
import sqlite3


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

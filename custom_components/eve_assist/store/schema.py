"""Opens the database and brings it up to date."""

from collections.abc import Sequence
from pathlib import Path
import sqlite3

# Entry n takes a file from version n to n + 1. A released entry is never edited.
MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE experiences (
        id TEXT NOT NULL UNIQUE,
        at TEXT NOT NULL,
        user_id TEXT,
        phrase TEXT NOT NULL,
        has_plan INTEGER NOT NULL,
        body TEXT NOT NULL
    );
    CREATE INDEX experiences_by_phrase ON experiences (phrase);
    CREATE TABLE feedback (
        subject TEXT NOT NULL,
        verdict TEXT NOT NULL,
        at TEXT NOT NULL,
        user_id TEXT
    );
    CREATE INDEX feedback_by_subject ON feedback (subject);
    CREATE TABLE lessons (
        id TEXT NOT NULL UNIQUE,
        at TEXT NOT NULL,
        user_id TEXT,
        body TEXT NOT NULL
    );
    CREATE TABLE approvals (id TEXT PRIMARY KEY, at TEXT NOT NULL, user_id TEXT NOT NULL);
    CREATE TABLE sensitive_runs (fingerprint TEXT PRIMARY KEY);
    """,
)


class StoreError(Exception):
    """The database could not be read or written."""


def open_database(path: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    """Open or create the file. Each migration happens whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        _migrate(connection, migrations)
    except BaseException:
        connection.close()
        raise
    return connection


def _migrate(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise StoreError(
            f"The database has format {version}, and this version of EVE Assist reads up to"
            f" {len(migrations)}. Update EVE Assist; the file has not been changed"
        )
    connection.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

"""Opens the database and brings it up to date."""

from collections.abc import Sequence
from pathlib import Path
import sqlite3

# File n takes a database from version n - 1 to n. A released file is never edited.
MIGRATIONS = tuple(
    path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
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
    # What is forgotten must not linger in free pages.
    connection.execute("PRAGMA secure_delete = ON")
    for number, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}\n; PRAGMA user_version = {number}; COMMIT;")

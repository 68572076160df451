"""Keeps deleted words out of the archive's index, on every SQLite that core accepts."""

import sqlite3

_ERASES_BY_ITSELF = sqlite3.sqlite_version_info >= (3, 42)
# Erasing in place gives the index a later format, which an older SQLite refuses even to rebuild.
_PLAIN_FORMAT = 4


def rebuild(connection: sqlite3.Connection) -> None:
    """Derive the index anew from the turns."""
    connection.execute("INSERT INTO turns_fts (turns_fts) VALUES ('rebuild')")


def adapt(connection: sqlite3.Connection) -> None:
    """Suit the index to this SQLite. The file may come from a machine with another."""
    settings = dict(connection.execute("SELECT k, v FROM turns_fts_config"))
    with connection:
        if _ERASES_BY_ITSELF and not settings.get("secure-delete"):
            connection.execute(
                "INSERT INTO turns_fts (turns_fts, rank) VALUES ('secure-delete', 1)"
            )
        elif not _ERASES_BY_ITSELF and settings["version"] != _PLAIN_FORMAT:
            connection.execute(
                "UPDATE turns_fts_config SET v = ? WHERE k = 'version'", (_PLAIN_FORMAT,)
            )
            rebuild(connection)


def erase_deleted(connection: sqlite3.Connection) -> None:
    """Remove the words of deleted turns, which an older SQLite merely marks."""
    if not _ERASES_BY_ITSELF:
        rebuild(connection)

"""What can go wrong with the database, and what is done with a damaged file."""

from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum, auto
import errno
import json
from pathlib import Path
import sqlite3

from . import word_index

COMPANIONS = ("-wal", "-shm")
# A card that spoils every new file must not be filled with them.
_SET_ASIDE_EVERY = timedelta(hours=1)
_STAMP = "%Y%m%dT%H%M%SZ"


class Fault(StrEnum):
    """Why the database cannot be used. Each has a repair of its name."""

    DISK_FULL = auto()
    READ_ONLY = auto()
    DISK_ERROR = auto()
    CORRUPT = auto()
    NEWER_FORMAT = auto()
    OLDER_FORMAT = auto()


PASSING = (Fault.DISK_FULL, Fault.READ_ONLY, Fault.DISK_ERROR)
"""The same write may work later."""


class StoreError(Exception):
    """The database could not be read or written."""

    def __init__(self, message: str, fault: Fault | None = None) -> None:
        super().__init__(message)
        self.fault = fault


_BY_CODE = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Fault.READ_ONLY,
    sqlite3.SQLITE_IOERR: Fault.DISK_ERROR,
    sqlite3.SQLITE_BUSY: Fault.DISK_ERROR,
    sqlite3.SQLITE_CORRUPT: Fault.CORRUPT,
    sqlite3.SQLITE_NOTADB: Fault.CORRUPT,
}
_BY_ERRNO = {
    errno.ENOSPC: Fault.DISK_FULL,
    errno.EDQUOT: Fault.DISK_FULL,
    errno.EROFS: Fault.READ_ONLY,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
}


def store_error(error: Exception) -> StoreError:
    """Name the fault behind an error."""
    if isinstance(error, OSError):
        return StoreError(str(error), _BY_ERRNO.get(error.errno or 0, Fault.DISK_ERROR))
    # SQLite's own message would quote the row.
    if isinstance(error, json.JSONDecodeError) or str(error).startswith("Could not decode"):
        return StoreError("A stored record is damaged", Fault.CORRUPT)
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_IOERR_SHMSIZE:
        return StoreError(str(error), Fault.DISK_FULL)
    return StoreError(str(error), _BY_CODE.get(code & 0xFF))


def mend_index(connection: sqlite3.Connection, error: Exception) -> bool:
    """Rebuild the archive's index if that alone is damaged. Returns whether that was it."""
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_CORRUPT_VTAB:
        with suppress(sqlite3.Error), connection:
            word_index.rebuild(connection)
            return True
    return False


def set_aside(path: Path, now: datetime) -> Path | None:
    """Rename a closed file with its log, unless another was set aside just now."""
    name = f"{path.stem}.corrupt-{{}}.db"
    recent = name.format(f"{now - _SET_ASIDE_EVERY:{_STAMP}}")
    if any(each.name > recent for each in path.parent.glob(name.format("*"))):
        return None
    aside = path.with_name(name.format(f"{now:{_STAMP}}"))
    # The log goes first: left behind, it would be read into the next file.
    for suffix in (*COMPANIONS, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside

"""One connection, with what keeps its file whole. It blocks, and serves one thread at a time."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import wraps
import json
from pathlib import Path
import sqlite3
import threading
from typing import Concatenate

from .faults import COMPANIONS, PASSING, Fault, StoreError, mend_index, set_aside, store_error
from .schema import open_as_well_as_possible

_PAGES_BETWEEN_CHECKPOINTS = 1000
_MOST_OWED = 1000


def _alone[**P, T](
    method: Callable[Concatenate[Database, P], T],
) -> Callable[Concatenate[Database, P], T]:
    """Wait for other threads. Closing a connection that one is using crashes the process."""

    @wraps(method)
    def alone(database: Database, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with database.lock:
            return method(database, *args, **kwargs)

    return alone


class Database:
    """The file of one entry. It is opened by its first transaction."""

    def __init__(self, path: Path, *, frozen: bool = False) -> None:
        self.path = path
        self.closed = False
        self.trouble: StoreError | None = None
        """The last fault, until a write succeeds."""
        self.lock = threading.RLock()
        self._frozen = frozen
        self._unwritable: StoreError | None = None
        self._connection: sqlite3.Connection | None = None
        self._owed: deque[Callable[[sqlite3.Connection], object]] = deque(maxlen=_MOST_OWED)

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection, self._unwritable = open_as_well_as_possible(self.path)
            self.trouble = self._unwritable
            self._set_checkpoints(self._connection)
        return self._connection

    @_alone
    def transact[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run some work whole or not at all. Raises `StoreError`."""
        with suppress(StoreError):
            self._write_owed()
        return self._transact(work)

    @_alone
    def insist(self, *writes: Callable[[sqlite3.Connection], object]) -> None:
        """Like `transact`, but what the disk refuses is tried again before all later work."""
        self._owed.extend(writes)
        self._write_owed()

    def _write_owed(self) -> None:
        while self._owed:
            write = self._owed.popleft()
            try:
                self._transact(write)
            except StoreError as error:
                # A file that could not be migrated lacks columns, which is no fault by itself.
                if error.fault in PASSING or self._unwritable:
                    self._owed.appendleft(write)
                raise

    def _transact[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self.closed:
            raise StoreError("The database has been closed")
        try:
            connection = self._open()
            changes = connection.total_changes
            with connection:
                result = work(connection)
        except StoreError as error:
            self.trouble = error if error.fault else self.trouble
            raise
        except (sqlite3.Error, OSError, json.JSONDecodeError) as error:
            raise self._failed(error) from None
        if connection.total_changes != changes:
            self.trouble = None
        return result

    def _failed(self, cause: Exception) -> StoreError:
        error = store_error(cause)
        if self._connection and mend_index(self._connection, cause):
            return StoreError(str(cause))
        if self._connection and self._unwritable and error.fault is Fault.READ_ONLY:
            # The next transaction tries again to open it for writing.
            self._connection.close()
            self._connection, error = None, self._unwritable
        self.trouble = error if error.fault else self.trouble
        return error

    def _set_checkpoints(self, connection: sqlite3.Connection) -> None:
        pages = 0 if self._frozen else _PAGES_BETWEEN_CHECKPOINTS
        connection.execute(f"PRAGMA wal_autocheckpoint = {pages}")
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, self._frozen)

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the pages as they were."""
        if not self._frozen:
            self.transact(lambda connection: connection.execute("PRAGMA wal_checkpoint(TRUNCATE)"))

    @_alone
    def freeze(self) -> None:
        """Leave the main file as it is from now on, and only append to the log.

        The file and any beginning of the log then fit, in whichever order they are copied.
        """
        try:
            self.scrub()
        finally:
            self._frozen = True
            if self._connection and not self.closed:
                self._set_checkpoints(self._connection)

    @_alone
    def thaw(self) -> None:
        """End that, and make up for the scrubbing that had to wait."""
        self._frozen = False
        self.transact(self._set_checkpoints)
        self.scrub()

    @_alone
    def close(self) -> None:
        """Close the file for good."""
        with suppress(StoreError):
            self._write_owed()
        self.closed = True
        if self._connection:
            self._connection.close()
            self._connection = None

    @_alone
    def set_aside(self, now: datetime) -> Path | None:
        """Close a damaged file just as it is, and rename it. Returns its new path."""
        self._owed.clear()
        if self._connection:
            self._connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, True)  # noqa: FBT003
        self.close()
        try:
            return set_aside(self.path, now)
        except OSError:
            return None

    def delete(self) -> None:
        """Remove a closed file."""
        for suffix in ("", *COMPANIONS):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

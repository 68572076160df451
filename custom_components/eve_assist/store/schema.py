"""Opens the database and brings it up to date."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
import sqlite3

from ..language.text import read
from . import word_index
from .faults import Fault, StoreError, store_error

FIRST_FORMAT = 12
# The first file fills an empty database, and each other one takes it to the next format.
# A released file is never edited.
MIGRATIONS = tuple(
    path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
)
# A file of these formats can be read as it is, on a disk that takes no migration.
_READABLE_FORMATS = (12, 13, 14)
_LONGEST_LOG = 4_000_000


def version_of(connection: sqlite3.Connection) -> int:
    """Return a database's format, which is 0 for an empty one."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open a file without changing it, also on a disk that takes no write at all."""
    log = Path(f"{path}-wal")
    # Reading past a log would lose its corrections, and reading it needs a file of its own.
    mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, check_same_thread=False)


def _check_format(version: int, newest: int) -> None:
    if version and not FIRST_FORMAT <= version <= newest:
        raise StoreError(
            f"The database has format {version}, and this version of EVE Assist reads"
            f" {FIRST_FORMAT} to {newest}. The file has not been changed",
            Fault.NEWER_FORMAT if version > newest else Fault.OLDER_FORMAT,
        )


def _sentence_key(text: bytes) -> str:
    return read(text.decode(errors="replace")).key


def open_database(path: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    """Open or create the file. Each migration happens whole or not at all."""
    if path.exists():
        with closing(open_for_reading(path)) as peek:
            _check_format(version_of(peek), newest=FIRST_FORMAT + len(migrations) - 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA journal_size_limit = {_LONGEST_LOG}")
        # What is forgotten must not linger in free pages.
        connection.execute("PRAGMA secure_delete = ON")
        connection.create_function("sentence_key", 1, _sentence_key)
        version = version_of(connection)
        for number, script in enumerate(migrations, FIRST_FORMAT):
            if number > version:
                connection.executescript(
                    f"BEGIN; {script}\n; PRAGMA user_version = {number}; COMMIT;"
                )
        word_index.adapt(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_as_well_as_possible(path: Path) -> tuple[sqlite3.Connection, StoreError | None]:
    """Open the file. If it can only be read, say why: what was learned then still works."""
    try:
        return open_database(path), None
    except (sqlite3.Error, OSError) as error:
        why = store_error(error)
        if why.fault not in (Fault.DISK_FULL, Fault.READ_ONLY, Fault.DISK_ERROR):
            raise
        if path.exists():
            with closing(open_for_reading(path)) as peek:
                if version_of(peek) in _READABLE_FORMATS:
                    return open_for_reading(path), why
        raise

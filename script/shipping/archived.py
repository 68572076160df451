"""Opens the databases that leave Home Assistant, in an export or a backup."""

from contextlib import closing
from pathlib import Path
import sqlite3
import tarfile
from tempfile import TemporaryDirectory

from . import ShippingError


def claims_in(database: Path) -> set[str]:
    """Return the ids of the claims in a database, which must be whole."""
    try:
        with closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", uri=True)) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise ShippingError(f"{database.name} is damaged: {verdict}")
            return {row[0] for row in connection.execute("SELECT id FROM claims")}
    except sqlite3.Error as error:
        raise ShippingError(f"{database.name} does not open: {error}") from error


def claims_in_backup(config: Path, entry_id: str) -> set[str]:
    """Unpack a configuration folder's one backup, and return the ids of an entry's claims."""
    (backup,) = (config / "backups").glob("*.tar")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        with tarfile.open(backup) as outer:
            outer.extractall(scratch, filter="data")
        with tarfile.open(scratch / "homeassistant.tar.gz") as inner:
            inner.extractall(scratch, filter="data")
        return claims_in(scratch / "data" / "eve_assist" / f"{entry_id}.db")

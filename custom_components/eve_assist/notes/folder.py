"""An entry's data folder, and reading and replacing its files, which blocks."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
import os
from pathlib import Path
import re
import stat

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..const import DOMAIN
from .decoding import Cause, Note, NoteError

OWN_FOLDER = "own_folder"
"""The key in the data of an entry that was added while another had the main folder."""
DAILY = "memory"
LARGEST_NOTE = 1_000_000
_LARGEST_EDITED = 16 * LARGEST_NOTE
_STAGED = ".eve-new"
_ATTEMPTS = 3
_DATED = re.compile(r"\d{4}-\d\d-\d\d")


@callback
def needs_own_folder(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Return whether the main folder is, or once was, another entry's."""
    if entry.data.get(OWN_FOLDER):
        return True
    rivals = [e for e in hass.config_entries.async_entries(DOMAIN) if not e.data.get(OWN_FOLDER)]
    if entry in rivals:
        return rivals[0] is not entry
    # An entry that is being removed is no longer listed.
    return any(rival.created_at <= entry.created_at for rival in rivals)


def day_of(path: Path) -> date | None:
    """Return the date that a note's name begins with."""
    with suppress(ValueError):
        if dated := _DATED.match(path.name):
            return date.fromisoformat(dated[0])
    return None


def _bytes(path: Path, limit: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise NoteError(Cause.FOLDER if stat.S_ISDIR(status.st_mode) else Cause.BINARY)
        if status.st_size > limit:
            raise NoteError(Cause.TOO_LARGE)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError) as error:
        raise NoteError(Cause.MISSING) from error
    except OSError as error:
        raise NoteError(Cause.UNREADABLE) from error


def _present(path: Path) -> bytes | None:
    try:
        return _bytes(path, _LARGEST_EDITED)
    except NoteError as error:
        if error.cause is not Cause.MISSING:
            raise
        return None


def _replace(path: Path, old: bytes | None, new: bytes) -> bool:
    """Replace a file unless it has changed. That is checked last, as an SD card syncs slowly."""
    staged = path.with_name(f".{path.name}{_STAGED}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_utf8_file_atomic(str(staged), new, private=old is not None, mode="wb")
        with suppress(FileNotFoundError, PermissionError):
            status = path.stat()
            staged.chmod(stat.S_IMODE(status.st_mode))
            os.chown(staged, status.st_uid, status.st_gid)
        if unchanged := _present(path) == old:
            staged.replace(path)
        return unchanged
    finally:
        staged.unlink(missing_ok=True)


class NoteFolder:
    """The place of one entry's Markdown files."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        own = [entry.entry_id] if needs_own_folder(hass, entry) else []
        self.path = Path(hass.config.path(DOMAIN, *own))

    def resolve(self, path: Path) -> Path:
        """Follow links, and refuse a path that leads where EVE may not go. Raises `NoteError`."""
        try:
            real = path.resolve()
            inside = real.is_relative_to(self.path.resolve())
            if inside or self._hass.config.is_allowed_path(str(real)):
                return real
        except (OSError, ValueError) as error:
            raise NoteError(Cause.MISSING) from error
        raise NoteError(Cause.NOT_ALLOWED)

    def name_of(self, path: Path) -> str:
        """Return how a file is cited: from the data folder on, if it lies there."""
        for folder in (self.path, self.path.resolve()):
            if path.is_relative_to(folder):
                path = path.relative_to(folder)
                break
        return str(path).encode(errors="replace").decode()

    def stamp(self, path: Path) -> object:
        """Return what changes when a file does."""
        with suppress(OSError):
            status = path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None

    def read(self, path: Path) -> Note:
        """Return a note to take statements from. Raises `NoteError`."""
        return Note.decode(_bytes(self.resolve(path), LARGEST_NOTE))

    def edit(self, path: Path, change: Callable[[Note], Note]) -> None:
        """Change a file, and delete it if nothing is left. Raises `NoteError` or `OSError`."""
        path = self.resolve(path)
        for _ in range(_ATTEMPTS):
            old = _present(path)
            note = Note.decode(old or b"")
            if (changed := change(note)).lines == note.lines:
                return
            if "".join(changed.lines).strip():
                try:
                    if _replace(path, old, changed.encode()):
                        return
                except WriteError as error:
                    raise OSError(str(error)) from error
            elif _present(path) == old:
                path.unlink()
                return
        raise OSError("The file keeps changing")

    def notes(self, other_entries: set[str]) -> list[Path]:
        """Return every Markdown file, and delete what a crash left half done."""
        found = []
        for folder, folders, names in self.path.walk():
            folders[:] = set(folders) - other_entries
            for name in names:
                if name.endswith(_STAGED):
                    with suppress(OSError):
                        (folder / name).unlink()
                # macOS leaves a binary "._" file beside each one that it saves to a share.
                elif name.lower().endswith((".md", ".markdown")) and not name.startswith("._"):
                    found.append(folder / name)
        return sorted(found)

"""The ways in which the integration gets into a configuration folder."""

from collections.abc import Callable
from pathlib import Path
import shutil
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from . import INTEGRATION, ROOT, release, run


def copy(source: Path, target: Path) -> None:
    """Copy a folder of Python code."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))


def from_checkout(target: Path) -> None:
    """Copy the files as they are now, committed or not."""
    copy(ROOT / INTEGRATION, target)


def from_zip(target: Path) -> None:
    """Unpack the release, as HACS does."""
    with TemporaryDirectory() as scratch, ZipFile(release.build(Path(scratch))) as archive:
        archive.extractall(target)


def from_clone(target: Path, root: Path = ROOT) -> None:
    """Clone the last commit by its URL and copy the folder, as the README says."""
    with TemporaryDirectory() as scratch:
        run("git", "clone", "--depth=1", root.as_uri(), scratch)
        copy(Path(scratch, INTEGRATION), target)


SOURCES: dict[str, Callable[[Path], None]] = {
    "checkout": from_checkout,
    "zip": from_zip,
    "clone": from_clone,
}

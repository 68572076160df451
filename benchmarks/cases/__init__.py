"""Scripted scenarios, each for one kind of failure."""

from pathlib import Path

_FOLDERS = (".", "real", "wrong", "memory", "everyday")


def promised() -> list[Path]:
    """Return the cases that EVE must pass. Those in the other folders are goals."""
    here = Path(__file__).parent
    return sorted(path for folder in _FOLDERS for path in (here / folder).glob("*.json"))

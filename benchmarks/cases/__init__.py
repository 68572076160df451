"""Scripted scenarios, each for one kind of failure."""

from pathlib import Path


def promised() -> list[Path]:
    """Return the cases, all of which EVE must pass."""
    return sorted(
        path for path in Path(__file__).parent.rglob("*.json") if path.parent.name != "homes"
    )

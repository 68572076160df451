"""Reads the languages' files, once. Home Assistant imports an integration outside its loop."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

type Section = dict[str, Any]

_FOLDER = Path(__file__).parent / "data"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _read(path: Path) -> dict[str, Section]:
    sections: dict[str, Section] = yaml.load(path.read_bytes(), _LOADER)  # noqa: S506
    for entries in sections.values():
        for key, value in entries.items():
            if value == "none":
                # Empty both as a list and as a string of words.
                entries[key] = ""
    return sections


_FILES = {path.stem: _read(path) for path in sorted(_FOLDER.glob("*.yaml"))}

LANGUAGES = frozenset(_FILES)
"""In any other, the lack of a word from a list says nothing."""


def by_language(section: str) -> dict[str, Section]:
    """Return one section of each file, by the language's code."""
    return {code: sections[section] for code, sections in _FILES.items()}


def joined(section: str, key: str) -> list[str]:
    """Return one list of all files together, for where people mix languages."""
    return [entry for sections in _FILES.values() for entry in sections[section][key]]


def all_joined(section: str) -> dict[str, list[str]]:
    """Return every list of a section, joined over all files."""
    return {key: joined(section, key) for key in _FILES["en"][section]}


def languages_with(trait: str) -> frozenset[str]:
    """Return the languages whose grammar has a trait."""
    return frozenset(code for code, sections in _FILES.items() if sections["grammar"][trait])


def whole_words(patterns: Iterable[str]) -> str:
    """Return a regular expression for any of some patterns, but not inside a word."""
    return rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)"

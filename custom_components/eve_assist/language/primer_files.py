"""Reads a language's primer. Nothing of it stays in memory here."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

type Sentences = Mapping[str, Sequence[str]]
"""By key, such as `light.turn_on`."""

_FOLDER = Path(__file__).parent / "primer"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

PRIMED_LANGUAGES = frozenset(path.stem for path in _FOLDER.glob("*.yaml"))


def read_primer(code: str) -> Sentences:
    """Return the sentences of one of `PRIMED_LANGUAGES`. It blocks."""
    groups = yaml.load((_FOLDER / f"{code}.yaml").read_bytes(), _LOADER)  # noqa: S506
    return {f"{group}.{key}": lines for group in groups for key, lines in groups[group].items()}

"""Reads the benchmark's data, and says what is wrong with it."""

import json
from pathlib import Path
from typing import Any


class InputError(Exception):
    """A stream cannot be built from the given name or files."""


def read_text(path: Path) -> str:
    """Return a file's text."""
    try:
        text = path.read_text(encoding="utf-8")
    except FileNotFoundError as error:
        raise InputError(f"{path} is missing") from error
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} cannot be read: {error}") from error
    if not text.strip():
        raise InputError(f"{path} is empty")
    return text


def _parse(text: str, where: object) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{where} is not JSON: {error.msg}") from error


def read_json(path: Path) -> Any:
    """Return a file's JSON."""
    return _parse(read_text(path), path)


def read_rows(path: Path, *keys: str) -> list[dict[str, Any]]:
    """Return a file's lines of JSON, each of which must have some keys."""
    rows = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        where = f"line {number} of {path}"
        row = _parse(line, where)
        if not isinstance(row, dict) or not row.keys() >= set(keys):
            raise InputError(f"{where} needs the keys {', '.join(keys)}")
        rows.append(row)
    return rows

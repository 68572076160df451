"""Finds a stream by its name."""

from pathlib import Path

from . import everyday, streams
from .files import InputError
from .streams import Stream


def _built(name: str, data: Path, seed: int) -> list[Stream]:
    match name.split("-", 1):
        case ["household" | "once" as kind, language]:
            return [streams.natural(data, language, seed, household=kind == "household")]
        case ["heard", language]:
            return [streams.heard(data, language, seed)]
        case ["grammar", language]:
            return [streams.grammar(data, language, seed)]
        case ["everyday", language]:
            return [everyday.stream(data, language, seed)]
        case ["recorded", model]:
            return streams.recorded(data, model, seed)
    raise InputError(f"{name} is no stream: name one like household-de, once-en or recorded-MODEL")


def named(name: str, data: Path, seed: int, mistakes: float) -> list[Stream]:
    """Build `household-de`, `recorded-gpt-oss-20b` and the like: one stream for each home."""
    return [streams.with_mistakes(stream, mistakes, seed) for stream in _built(name, data, seed)]

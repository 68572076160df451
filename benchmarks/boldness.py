"""Sweep how much composing dares, and print coverage against wrong actions as a table."""

import argparse
from functools import partial
from pathlib import Path
import sys

from . import log
from .files import InputError
from .named import named
from .scoring import Judge, score
from .world import PRODUCT, PROJECT

MODULE = f"custom_components.{PRODUCT}.commands.learner.boldness"
POINTS = ("0.9,0", "0.8,2", "0.6,2", "0.4,2", "0.2,4")
COLUMNS = ("early", "late", "new", "local", "wrong", "wrong_percent", "near_misses_taken")


def point(text: str) -> tuple[float, int]:
    """Read a certainty and a number of stray words, such as `0.6,2`."""
    certainty, stray_words = text.split(",")
    if not 0 <= float(certainty) <= 1 or int(stray_words) < 0:
        raise ValueError(text)
    return float(certainty), int(stray_words)


def _set(certainty: float, stray_words: int) -> None:
    # Each run imports the product anew.
    vars(sys.modules[MODULE]).update(CERTAINTY=certainty, STRAY_WORDS=stray_words)


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.boldness", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds massive/ and the other data")
    parser.add_argument("streams", nargs="+", help="such as once-de once-en; they are pooled")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1], help="runs to pool")
    parser.add_argument(
        "--points",
        type=point,
        nargs="+",
        default=list(map(point, POINTS)),
        metavar="CERTAINTY,STRAY_WORDS",
    )
    return parser


def main() -> int:
    """Print one row for each point. Fail if the product logged an error."""
    parser = _parser()
    args = parser.parse_args()
    streams = []
    try:
        for name in args.streams:
            for seed in args.seeds:
                streams += named(name, args.data, seed, 0)
    except InputError as error:
        parser.error(
            f"{error}. docs/development/benchmarks.md describes the streams and the data folder"
        )

    errors = log.watch()
    judges = [Judge(stream, PROJECT) for stream in streams]
    _row("certainty", "stray words", *COLUMNS)
    _row(*["---"] * (len(COLUMNS) + 2))
    for values in args.points:
        figures = score([judge.play(PRODUCT, partial(_set, *values)) for judge in judges])
        _row(*values, *(figures[column] for column in COLUMNS))
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())

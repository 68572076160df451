"""Replay sentences through Home Assistant and count what an agent does without the LLM."""

import argparse
import json
from pathlib import Path
import sys

from . import log
from .files import InputError
from .named import named
from .scoring import STAGES, Played, play, score
from .world import BASELINES, PRODUCT, PROJECT


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replay", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds massive/ and the other data")
    parser.add_argument(
        "streams", nargs="+", help="such as household-de, once-en or recorded-MODEL"
    )
    parser.add_argument("--seeds", type=int, nargs="+", default=[1], help="runs to pool")
    parser.add_argument(
        "--mistakes", type=float, default=0, help="share of commands the LLM gets wrong"
    )
    parser.add_argument("--agent", nargs="+", choices=[PRODUCT, *BASELINES], default=[PRODUCT])
    parser.add_argument(
        "--show",
        nargs="+",
        choices=["wrong", "missed", *STAGES],
        default=[],
        help="list those turns, or the ones that a stage handled, on stderr",
    )
    parser.add_argument("--project", type=Path, default=PROJECT, help="holds custom_components/")
    return parser


def _is_shown(row: Played, show: list[str]) -> bool:
    missed = row.learnable and row.outcome.by == "llm"
    return (
        ("wrong" in show and row.wrong)
        or ("missed" in show and missed)
        or row.outcome.stage in show
    )


def main() -> int:
    """Print one line of JSON per stream and agent. Fail if the product logged an error."""
    parser = _parser()
    args = parser.parse_args()
    if not args.data.is_dir():
        parser.error(f"{args.data} is no folder. The data folder comes first, then the streams")
    if not 0 <= args.mistakes <= 1:
        parser.error("--mistakes takes a share between 0 and 1")
    if PRODUCT in args.agent and not (args.project / "custom_components" / PRODUCT).is_dir():
        parser.error(f"{args.project} holds no custom_components/{PRODUCT}")
    try:
        # All are built first, so that a missing file does not show only after minutes of play.
        seeded = {
            name: [
                each for seed in args.seeds for each in named(name, args.data, seed, args.mistakes)
            ]
            for name in args.streams
        }
    except InputError as error:
        parser.error(
            f"{error}. docs/development/benchmarks.md describes the streams and the data folder"
        )

    errors = log.watch()
    for name, variants in seeded.items():
        played = [play(stream, args.agent, args.project) for stream in variants]
        for agent in args.agent:
            runs = [by_agent[agent] for by_agent in played]
            for row in (row for run in runs for row in run if _is_shown(row, args.show)):
                print(row, file=sys.stderr)
            about = {"stream": name, "agent": agent, "mistakes": args.mistakes}
            print(json.dumps(about | score(runs)), flush=True)
    if errors:
        print(f"Errors logged by {PRODUCT}: {len(errors)}", file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())

"""Play scripted cases through Home Assistant and list the turns that go wrong."""

import argparse
import json
from pathlib import Path
import sys
import traceback

from benchmarks import log, streams
from benchmarks.cases import promised
from benchmarks.files import InputError
from benchmarks.scoring import faults, play
from benchmarks.world import BASELINES, PRODUCT, PROJECT


def _faults(path: Path, agent: str, project: Path) -> list[str]:
    try:
        return faults(play(streams.case(path), [agent], project)[agent])
    except InputError as error:
        return [str(error)]
    except Exception:  # noqa: BLE001 - one case that crashes must not take the others along
        return [traceback.format_exc()]


def main() -> int:
    """Print one result per case. Fail if one has a fault or made the product log an error."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cases", description=__doc__)
    parser.add_argument(
        "files", type=Path, nargs="*", help="the default is every case that EVE must pass"
    )
    parser.add_argument("--agent", choices=[PRODUCT, *BASELINES], default=PRODUCT)
    parser.add_argument("--json", action="store_true", help="print one line of JSON per case")
    parser.add_argument("--project", type=Path, default=PROJECT, help="holds custom_components/")
    args = parser.parse_args()
    if args.agent == PRODUCT and not (args.project / "custom_components" / PRODUCT).is_dir():
        parser.error(f"{args.project} holds no custom_components/{PRODUCT}")

    errors, failed = log.watch(), False
    for path in args.files or promised():
        errors.clear()
        found = _faults(path, args.agent, args.project)
        failed |= bool(found or errors)
        if args.json:
            print(json.dumps({"case": path.stem, "faults": found, "errors": errors}), flush=True)
            continue
        lines = [*found, *(error.splitlines()[0] for error in errors)]
        print(f"{'FAIL' if lines else 'ok  '} {path.stem}", *lines, sep="\n     ", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

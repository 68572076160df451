"""Builds the release, and checks that it fits the systems that people run."""

import json
from pathlib import Path
import subprocess
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
INTEGRATION = Path("custom_components/eve_assist")


class ShippingError(Exception):
    """A failure whose message tells the user all they need."""


def read_json(path: Path) -> dict[str, Any]:
    """Return the object in a file."""
    return dict(json.loads(path.read_bytes()))


def run(*command: str | Path, cwd: Path = ROOT, feed: str = "") -> str:
    """Run a program and return what it printed."""
    done = subprocess.run(  # noqa: S603 - git and uv, without a shell
        command, cwd=cwd, input=feed, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise ShippingError(f"{' '.join(map(str, command))} failed:\n{done.stderr.strip()}")
    return done.stdout

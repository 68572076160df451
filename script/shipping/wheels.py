"""Shows that the requirements install on Home Assistant OS and Container, which cannot compile."""

from collections.abc import Sequence
import sys

from . import INTEGRATION, ROOT, ShippingError, read_json, run
from .core import Core
from .environment import UV, provide

_PLATFORMS = ("x86_64-unknown-linux-musl", "aarch64-unknown-linux-musl")


def resolve(requirements: Sequence[str], core: Core, platform: str) -> list[str]:
    """Return the pins that the requirements come to with wheels alone."""
    return run(
        *(UV, "pip", "compile", "-", "--constraint", core.constraints, "--only-binary=:all:"),
        *("--python-version=3.14", f"--python-platform={platform}", "--no-header", "--no-annotate"),
        feed="\n".join(requirements),
    ).split()


def _main(versions: Sequence[str]) -> None:
    requirements = read_json(ROOT / INTEGRATION / "manifest.json")["requirements"]
    cores = {version: Core.of_environment(provide(version)) for version in versions}
    for name, core in (cores or {"in .venv": Core.of_this_python()}).items():
        for platform in _PLATFORMS:
            pins = resolve(requirements, core, platform)
            print(f"Home Assistant {name}, {platform}: wheels for {', '.join(pins)}")


if __name__ == "__main__":
    try:
        _main(sys.argv[1:])
    except ShippingError as error:
        sys.exit(str(error))

"""Installs one version of Home Assistant, with what the demo needs, into a folder of its own."""

from pathlib import Path
import re
import sys

from . import INTEGRATION, ROOT, ShippingError, read_json, run
from .core import Core

UV = Path(sys.executable).with_name("uv")

# The demo's integrations, and those that core imports at every start or for them.
_DOMAINS = (
    *("ai_task", "assist_pipeline", "backup", "frontend", "llama_cpp", "marketplace", "ollama"),
    *("camera", "ffmpeg", "hassio", "infrared", "radio_frequency", "recorder", "tts"),
)
# The demo home sets the clock with it.
_DEMO_PINS = re.compile(r"^time-machine==\S+", re.MULTILINE)


def provide(version: str) -> Path:
    """Return `.venv-<version>`, which is made anew if what it needs has changed."""
    if not re.fullmatch(r"\d{4}\.\d+\.\d+(b\d+)?", version):
        raise ShippingError(f"{version!r} is no version of Home Assistant, such as 2026.12.2.")
    folder = ROOT / f".venv-{version}"
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    own = read_json(ROOT / INTEGRATION / "manifest.json")["requirements"]
    own += _DEMO_PINS.findall((ROOT / "requirements_test.txt").read_text())
    wanted = "\n".join((*_DOMAINS, *own))
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return folder

    print(f"Installing Home Assistant {version} into {folder.name}", file=sys.stderr)
    run(UV, "venv", "--clear", "--python", sys.executable, folder)
    install = (UV, "pip", "install", "--python", python)
    run(*install, f"homeassistant=={version}")
    core = Core.of_environment(folder)
    run(*install, "--constraint", core.constraints, *core.requirements(_DOMAINS), *own)
    stamp.write_text(wanted)
    return folder


if __name__ == "__main__":
    try:
        print(provide(sys.argv[1]))
    except ShippingError as error:
        sys.exit(str(error))

"""Fills an empty folder with a configuration that stays on loopback."""

from importlib.util import find_spec
import json
from pathlib import Path

from . import LOOPBACK

_HERE = Path(__file__).resolve().parent
_INTEGRATIONS = {
    "demo_home": _HERE / "integration",
    "eve_assist": _HERE.parents[1] / "custom_components" / "eve_assist",
}

# No default_config: it brings discovery and the cloud.
_CONFIGURATION = """\
homeassistant:
  name: EVE demo
  country: GB
  language: en
assist_pipeline:
demo_home:
logger:
  logs:
    # The demo has no audio or cameras, so their missing libraries are no errors.
    haffmpeg: critical
    homeassistant.components.camera.img_util: critical
"""


def prepare(folder: Path, port: int) -> None:
    """Write the configuration and link the integrations in."""
    (folder / "configuration.yaml").write_text(_CONFIGURATION)
    (folder / "custom_components").mkdir()
    for domain, source in _INTEGRATIONS.items():
        (folder / "custom_components" / domain).symlink_to(source)

    # An `http:` block in YAML is only a trial, after which core listens on all interfaces.
    _seed(folder, "http", {"server_host": [LOOPBACK], "server_port": port})
    # Finishing `core_config` for real would set up weather, radio and cloud speech.
    _seed(folder, "onboarding", {"done": ["core_config", "analytics", "integration"]}, version=4)
    entries = [
        _disabled_entry(domain)
        for domain in ("analytics", "marketplace")
        if find_spec(f"homeassistant.components.{domain}")
    ]
    _seed(folder, "core.config_entries", {"entries": entries})


def _disabled_entry(domain: str) -> dict[str, object]:
    """Core creates these entries by itself unless one exists."""
    return {
        "entry_id": domain,
        "domain": domain,
        "title": domain.title(),
        "version": 1,
        "source": "system",
        "data": {},
        "disabled_by": "user",
    }


def _seed(folder: Path, key: str, data: object, version: int = 1) -> None:
    """Write a store in an old format, which every supported core migrates."""
    path = folder / ".storage" / key
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"version": version, "key": key, "data": data}))

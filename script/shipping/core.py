"""Reads what an installed Home Assistant says about its own requirements."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from . import ShippingError, read_json


@dataclass(frozen=True)
class Core:
    """The folder of a `homeassistant` package."""

    folder: Path

    @classmethod
    def of_this_python(cls) -> Self:
        """Return the core that the running Python would import."""
        if not ((spec := find_spec("homeassistant")) and spec.origin):
            raise ShippingError("Home Assistant is not installed. Run script/setup.")
        return cls(Path(spec.origin).parent)

    @classmethod
    def of_environment(cls, folder: Path) -> Self:
        """Return the core in a virtual environment."""
        return cls(next(folder.glob("lib/*/site-packages/homeassistant")))

    @property
    def constraints(self) -> Path:
        """The pins under which core installs any integration's requirements."""
        return self.folder / "package_constraints.txt"

    def manifests(self, domains: Iterable[str]) -> dict[str, dict[str, Any]]:
        """Return the manifests of those integrations that this core has, and of all they need."""
        found: dict[str, dict[str, Any]] = {}
        waiting = list(domains)
        while waiting:
            domain = waiting.pop()
            path = self.folder / "components" / domain / "manifest.json"
            if domain not in found and path.exists():
                found[domain] = read_json(path)
                waiting += found[domain].get("dependencies", [])
        return found

    def requirements(self, domains: Iterable[str]) -> list[str]:
        """Return the packages that those integrations need."""
        manifests = self.manifests(domains).values()
        return sorted({each for manifest in manifests for each in manifest.get("requirements", [])})

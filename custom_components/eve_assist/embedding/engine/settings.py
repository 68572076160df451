"""The optional JSON files of a model folder."""

import json
from pathlib import Path
from typing import Any

from .base import ModelError


def read_settings(path: Path) -> dict[str, Any]:
    """Return a file's settings, or none if it is absent."""
    try:
        settings = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError as error:
        raise ModelError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(settings, dict):
        raise ModelError(f"{path} holds no settings.")
    return settings


def pools_first_token(folder: Path) -> bool:
    """Tell whether the first token stands for the text, rather than the mean of all."""
    settings = read_settings(folder / "1_Pooling/config.json")
    modes = {name for name, on in settings.items() if name.startswith("pooling_mode_") and on}
    if modes == {"pooling_mode_cls_token"}:
        return True
    if modes - {"pooling_mode_mean_tokens"}:
        raise ModelError(f"The model in {folder} is not supported: it uses {sorted(modes)}.")
    return False

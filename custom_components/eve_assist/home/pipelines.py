"""Reads the Assist pipelines, where there are any."""

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, callback

if TYPE_CHECKING:
    from homeassistant.components.assist_pipeline import Pipeline


@callback
def async_pipelines(hass: HomeAssistant) -> list[Pipeline]:
    """Return all pipelines."""
    if "assist_pipeline" not in hass.config.components:
        return []
    # Its audio libraries are only installed where it is set up.
    from homeassistant.components.assist_pipeline import async_get_pipelines  # noqa: PLC0415

    return async_get_pipelines(hass)

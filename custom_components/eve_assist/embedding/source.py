"""Gets the embedding model, and tells the owner how that goes."""

import asyncio
from pathlib import Path

from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..runtime import Runtime
from .download import async_fetch_model, async_try_onnx
from .engine import Embedder, load_embedder
from .engine.embedder import SharedEmbedder

# All entries share the download, and so its notification.
NOTIFICATION_ID = f"{DOMAIN}_download"
PROGRESS_STEPS = 10


class ModelSource:
    """The model that an entry's options name."""

    def __init__(self, runtime: Runtime) -> None:
        self._hass, self._entry = runtime.hass, runtime.entry
        self._folder = (runtime.settings.model_folder or "").strip()
        self._issue_id = f"model_unusable_{runtime.entry.entry_id}"

    async def async_open(self) -> Embedder:
        """Load the model, after downloading it if need be. Raises `ModelError`."""
        hass = self._hass
        if self._folder:
            folder = Path(hass.config.path(self._folder))
            await async_try_onnx(hass, folder)
        else:
            folder = await self._async_download()
        job = hass.async_add_executor_job(load_embedder, folder)
        try:
            await asyncio.wait([job])
        except asyncio.CancelledError:
            job.add_done_callback(self._close_unwanted)
            raise
        return SharedEmbedder(job.result())

    def _close_unwanted(self, job: asyncio.Future[Embedder]) -> None:
        if not job.cancelled() and not job.exception():
            self._hass.async_add_executor_job(job.result().close)

    async def _async_download(self) -> Path:
        hass = self._hass
        texts = await async_get_translations(hass, hass.config.language, "common", [DOMAIN])
        shown = None

        def show(done: int, total: int) -> None:
            nonlocal shown
            if shown != (step := done * PROGRESS_STEPS // total):
                shown = step
                text = texts[f"component.{DOMAIN}.common.model_download"]
                message = text.format(done=round(done / 1e6), total=round(total / 1e6))
                persistent_notification.async_create(hass, message, "EVE Assist", NOTIFICATION_ID)

        try:
            return await async_fetch_model(hass, show)
        finally:
            persistent_notification.async_dismiss(hass, NOTIFICATION_ID)

    @callback
    def async_raise_repair(self, reason: str) -> None:
        """Say why the model cannot be used."""
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            self._issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="model_unusable",
            translation_placeholders={"title": self._entry.title, "reason": reason},
        )

    @callback
    def async_clear_repair(self) -> None:
        """Take that back."""
        ir.async_delete_issue(self._hass, DOMAIN, self._issue_id)

"""Gives the finder its model, and embeds claims while nobody is talking."""

from datetime import datetime
from itertools import batched

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later

from ..const import LOGGER
from ..embedding.engine import Embedder, ModelError
from ..embedding.source import ModelSource
from ..errors import NotReadyError
from ..runtime import TURN_FINISHED, Runtime, Stop
from ..store import vectors
from ..store.faults import StoreError
from .finder import Finder
from .manager import CLAIMS_UPDATED, ClaimStore

BATCH = 8
LOADED_AT_ONCE = 500
FIRST_RETRY_SECONDS = 60
# A download that keeps arriving damaged must not use up the owner's data plan.
LONGEST_RETRY_SECONDS = 12 * 3600


class Indexing:
    """One entry's embedding work. It does nothing unless the option is on."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, finder: Finder) -> None:
        self._runtime, self._memory, self._finder = runtime, memory, finder
        self._source = ModelSource(runtime)
        self._embedder: Embedder | None = None
        self._working = self._stopped = False
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._cancel_retry: Stop | None = None

    def async_start(self) -> list[Stop]:
        """Load the model in the background. Returns what stops the work and frees the model."""
        runtime = self._runtime
        if not runtime.settings.embeddings:
            return []
        self._wake()
        return [
            self._stop,
            runtime.listen(TURN_FINISHED, lambda _: self._wake()),
            self._runtime.listen(CLAIMS_UPDATED, lambda _: self._wake()),
        ]

    def _wake(self) -> None:
        if not (self._working or self._stopped or self._cancel_retry):
            self._working = True
            self._runtime.in_background(self._async_work())

    async def _async_work(self) -> None:
        try:
            await self._finder.async_fill()
            await self._async_embed(self._finder.embedder or await self._async_load())
        except NotReadyError, StoreError:
            raise
        except ModelError as error:
            self._fail(str(error))
        except Exception as error:  # noqa: BLE001
            LOGGER.debug("The embedding model failed", exc_info=True)
            self._fail(f"The model failed with {type(error).__name__}.")
        finally:
            self._working = self._finder.expects_model = False

    async def _async_load(self) -> Embedder:
        finder, store = self._finder, self._runtime.store
        embedder = self._embedder = self._embedder or await self._source.async_open()
        waiting = finder.index.next_to_embed(finder.index.unembedded)
        for some in batched(waiting, LOADED_AT_ONCE, strict=False):
            for claim, vector in await store.async_call(vectors.load, embedder.model_id, some):
                finder.index.put_vector(claim, vector)
        finder.embedder, finder.expects_model = embedder, False
        self._source.async_clear_repair()
        return embedder

    async def _async_embed(self, embedder: Embedder) -> None:
        runtime, index = self._runtime, self._finder.index
        while not runtime.live_turns and (claims := index.next_to_embed(BATCH)):
            texts = [claim.text for claim in claims]
            computed = await runtime.hass.async_add_executor_job(embedder.embed, texts)
            embedded = list(zip(claims, computed, strict=True))
            await runtime.store.async_call(vectors.save, embedder.model_id, embedded)
            for claim, vector in embedded:
                index.put_vector(claim, vector)
            self._retry_seconds = FIRST_RETRY_SECONDS

    def _fail(self, reason: str) -> None:
        if self._stopped:
            return
        if self._retry_seconds == FIRST_RETRY_SECONDS:
            LOGGER.warning("Searching by words alone. %s", reason)
        self._release()
        # The next attempt may find another model in the folder.
        self._finder.index.drop_vectors()
        self._source.async_raise_repair(reason)
        retry = HassJob(self._retry, cancel_on_shutdown=True)
        self._cancel_retry = async_call_later(self._runtime.hass, self._retry_seconds, retry)
        self._retry_seconds = min(self._retry_seconds * 2, LONGEST_RETRY_SECONDS)

    @callback
    def _retry(self, _: datetime) -> None:
        self._cancel_retry, self._finder.expects_model = None, True
        self._wake()

    def _release(self) -> None:
        if self._embedder:
            self._runtime.hass.async_add_executor_job(self._embedder.close)
        self._embedder = self._finder.embedder = None

    def _stop(self) -> None:
        self._stopped = True
        if self._cancel_retry:
            self._cancel_retry()
        self._release()
        self._source.async_clear_repair()

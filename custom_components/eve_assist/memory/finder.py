"""Searches the claims, and keeps the index in step with them."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from itertools import batched, islice

import numpy as np

from ..const import LOGGER
from ..embedding.engine import Embedder
from ..embedding.engine.embedder import Floats
from ..errors import invalid
from ..model.claim import Claim
from ..model.search import Hit, Method
from ..runtime import Runtime, Stop
from .manager import CLAIMS_UPDATED, ClaimStore, Update
from .search.index import Index

# How many claims are noted before the event loop gets a turn.
_AT_ONCE = 1000


type Ranking = Iterable[tuple[Claim, float]]


def first_of(ranking: Ranking, accept: Callable[[Claim], bool], limit: int) -> list[Hit]:
    """Return the first claims that `accept` lets through."""
    hits = (Hit(claim, relevance) for claim, relevance in ranking if accept(claim))
    return list(islice(hits, max(limit, 0)))


class Finder:
    """One entry's search."""

    def __init__(self, runtime: Runtime, memory: ClaimStore) -> None:
        self._runtime = runtime
        self._memory = memory
        self.index = Index()
        self.embedder: Embedder | None = None
        """Set by `Indexing`, once the model and the stored vectors are loaded."""
        self.expects_model = runtime.settings.embeddings
        """The model is on its way."""
        self._filled = False
        self._filling = asyncio.Lock()

    def async_start(self) -> list[Stop]:
        """Build the index in the background. Returns what stops following the claims."""
        self._runtime.in_background(self._async_catch_up())
        return [self._runtime.listen(CLAIMS_UPDATED, self._follow)]

    @property
    def unindexed(self) -> int:
        """How many claims wait for an embedding. At least one while the model is on its way."""
        if not self._runtime.settings.embeddings:
            return 0
        return max(self.index.unembedded, int(self.expects_model))

    def vector_of(self, claim_id: str) -> Floats | None:
        """Return a claim's unit vector, if it has one."""
        return self.index.vector_of(claim_id)

    async def async_search(
        self,
        query: str,
        accept: Callable[[Claim], bool],
        limit: int,
        method: Method = Method.HYBRID,
    ) -> list[Hit]:
        """Return the best claims among those that `accept` lets through, best first."""
        return first_of(await self.async_rank(query, method), accept, limit)

    async def async_rank(
        self,
        query: str,
        method: Method = Method.HYBRID,
        seconds: float | None = None,
        least: float = 0,
    ) -> Ranking:
        """Return everyone's claims, best first, without those less relevant than `least`.

        If embedding the query takes longer than `seconds`, or fails, its words alone count.
        """
        if method == Method.EMBEDDING and self.embedder is None:
            raise invalid("no_model")
        await self.async_fill()
        vector = None
        if method != Method.LEXICAL and self.embedder and query.strip():
            vector = await self._async_embed(self.embedder, query, seconds)
        arrivals = self.index.arrivals
        weigh = partial(self.index.evidence, query, vector, words=method != Method.EMBEDDING)
        evidence = await self._runtime.hass.async_add_executor_job(weigh)
        return self.index.best(arrivals, evidence, least)

    async def async_fill(self) -> None:
        """Return once the index knows every claim. Raises `NotReadyError`."""
        if self._filled:
            return
        ledger = await self._memory.async_ledger()
        async with self._filling:
            for some in batched(() if self._filled else list(ledger), _AT_ONCE, strict=False):
                for claim in some:
                    if current := ledger.get(claim.id):
                        self.index.put(current)
                await asyncio.sleep(0)
            self._filled = True

    async def _async_embed(
        self, embedder: Embedder, query: str, seconds: float | None
    ) -> Floats | None:
        def embed() -> Floats | None:
            try:
                return np.asarray(embedder.embed([query])[0])
            except Exception as error:  # noqa: BLE001
                # The message of an engine's error may quote the query.
                LOGGER.warning("Searching by words, as the model failed: %s", type(error).__name__)
                return None

        job = self._runtime.hass.async_add_executor_job(embed)
        await asyncio.wait([job], timeout=seconds)
        return job.result() if job.done() else None

    def _follow(self, update: Update) -> None:
        for claim_id in update.removed:
            self.index.remove(claim_id)
        for claim in update.changed:
            self.index.put(claim)
        self._runtime.in_background(self._async_catch_up())

    async def _async_catch_up(self) -> None:
        await self.async_fill()
        await self._runtime.hass.async_add_executor_job(self.index.catch_up)

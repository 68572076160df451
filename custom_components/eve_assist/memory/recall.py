"""Searches on someone's behalf, and records what became of each claim that was found."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import replace
from datetime import datetime
from itertools import tee, zip_longest
import time

from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict
from msgspec import Struct

from ..model.claim import MAX_CLAIM_LENGTH, ORDINARY_KINDS, Claim, Lifecycle
from ..model.event import EventType, Trace
from ..model.search import RELEVANT, Hit, Method
from ..runtime import FORGOT, Runtime
from .claims.prompt import MOST_CLAIMS, Compiled, Setting, compile_context
from .claims.selection import Selection
from .finder import Finder, Ranking, first_of
from .manager import ClaimStore
from .search.overlap import digest, overlaps
from .search.words import has_content

DEADLINE = 1.0
"""Seconds that a turn waits for its context. Half of them are for embedding the sentence."""

_CONVERSATIONS = 200
_QUERIES = 2000


class Query(Struct, frozen=True):
    """Words to search for, and who is behind them."""

    text: str
    language: str
    trace: Trace
    automated: bool = False
    on_record: bool = True
    method: Method = Method.HYBRID
    limit: int = MOST_CLAIMS
    deliberate: bool = True
    """Someone meant to search. A turn's own sentence is searched for whatever it says."""


class Recall:
    """One entry's searches."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, finder: Finder) -> None:
        self._runtime = runtime
        self._memory = memory
        self._finder = finder
        self._last_found: LimitedSizeDict[str, list[str]] = LimitedSizeDict(
            size_limit=_CONVERSATIONS
        )
        # A habit shows in searches that found nothing too. Their digests stay off the disk, where
        # forgetting a claim would not reach them.
        self._first_asked: LimitedSizeDict[str, int] = LimitedSizeDict(size_limit=_QUERIES)
        runtime.entry.async_on_unload(runtime.listen(FORGOT, self._first_asked.clear))

    async def async_search(self, query: Query, selection: Selection) -> list[Hit]:
        """Return the best claims of a view. A candidate that would be among them is noted."""
        await self._memory.async_ledger()
        ranking, again = tee(
            await self._finder.async_rank(query.text[:MAX_CLAIM_LENGTH], query.method)
        )
        hits = first_of(ranking, selection.accepts, query.limit)
        self._record(
            query, hits, first_of(again, replace(selection, candidates=True).accepts, query.limit)
        )
        if selection.as_of is None:
            return hits
        return [replace(hit, claim=selection.shown(hit.claim) or hit.claim) for hit in hits]

    def _record(self, query: Query, hits: list[Hit], best: list[Hit]) -> None:
        relevant = {hit.claim.id: hit for hit in (*hits, *best) if hit.relevance >= RELEVANT}
        found = sum(hit.claim.id in relevant for hit in hits)
        self._runtime.record(EventType.SEARCHED, query.trace, found=found)
        text = query.text[:MAX_CLAIM_LENGTH]
        language = query.language
        counts = query.on_record and not self._runtime.paused
        ranked = sorted(relevant.values(), key=lambda hit: -hit.relevance)
        # What comes up only far down a long list is nothing that someone came back to.
        top = ranked[:MOST_CLAIMS] if counts else []
        measured = overlaps(text, language, top, deliberate=query.deliberate)
        words = digest(text, language)
        now = first_asked = int(dt_util.utcnow().timestamp())
        if counts and not query.automated:
            first_asked = self._first_asked[words] = self._first_asked.pop(words, now)
        by_meaning = query.method != Method.LEXICAL and self._finder.embedder is not None
        for hit, details in zip_longest(ranked, measured):
            self._runtime.record(
                EventType.FOUND,
                query.trace,
                hit.claim.id,
                relevance=round(hit.relevance, 3),
                query=words if details else None,
                candidate=hit.claim.lifecycle is Lifecycle.CANDIDATE,
                automated=query.automated,
                by_meaning=by_meaning,
                asked_for=now - first_asked,
                **details or {},
            )

    async def _async_relevant(self, text: str, seconds: float) -> Ranking | None:
        """Return the relevant claims of the ordinary kinds, or None if they come too late."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                ranking = await self._finder.async_rank(text, seconds=DEADLINE / 2, least=RELEVANT)
                return [entry for entry in ranking if entry[0].kind in ORDINARY_KINDS]
        return None

    def _given(self, query: Query, ranking: Ranking, setting: Setting) -> list[str]:
        """Return the ids of a turn's best claims."""
        ranking = list(ranking)
        hits = first_of(ranking, setting.gives, query.limit)
        view = Selection(setting.user_id, setting.now, candidates=True)
        best = first_of(ranking, lambda c: view.accepts(c) and setting.admits(c), query.limit)
        self._record(replace(query, deliberate=False), hits, best)
        return [hit.claim.id for hit in hits]

    async def async_compile(
        self, query: Query, room: str | None, now: datetime, first: Sequence[Claim] = ()
    ) -> Compiled:
        """Return a turn's context. Past the deadline it has the standing instructions alone."""
        memory = self._memory
        trace = query.trace
        text = query.text[:MAX_CLAIM_LENGTH]
        started = time.monotonic()
        found = []
        try:
            ledger = await memory.async_ledger(DEADLINE)
        except TimeoutError:
            return Compiled()
        area_ids = {room} if room else set()
        if ledger.has_room_claims:
            area_ids.update(subject.id for subject in memory.things.named_in(text))
        setting = Setting(trace.user_id, now, area_ids)
        if has_content(text, query.language):
            ranking = await self._async_relevant(text, started + DEADLINE - time.monotonic())
            if ranking is not None:
                found = self._given(query, ranking, setting)
        # "And how old is he?" needs what the last sentence found.
        earlier = self._last_found.pop(trace.id, [])
        self._last_found[trace.id] = found or earlier
        claims = filter(None, map(ledger.get, (*(claim.id for claim in first), *found, *earlier)))
        compiled = compile_context(ledger, claims, setting, memory.things.name_now)
        self.note(EventType.COMPILED, trace, compiled.claims)
        return compiled

    def note(self, station: EventType, trace: Trace, claims: Iterable[Claim]) -> None:
        """Record that claims have reached a station."""
        for claim in claims:
            self._runtime.record(station, trace, claim.id)

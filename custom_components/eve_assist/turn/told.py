"""Sends a learned sentence back to the LLM once EVE is told something that may change it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import replace
from datetime import datetime
from itertools import batched

from homeassistant.util import dt as dt_util
from msgspec import Struct

from ..commands.learner.informed import decreed_at, makes_no_difference
from ..commands.learner.learner import Learner
from ..commands.learner.situation import Situation
from ..language.language import Language
from ..language.text import MAX_SENTENCE_LENGTH, read
from ..language.vocabulary import plain, stem_of, stop_words
from ..memory.claims.ledger import Ledger
from ..memory.claims.naming import may_give_a_nickname
from ..memory.claims.prompt import MOST_CLAIMS, Setting
from ..memory.manager import CLAIMS_UPDATED, ClaimStore, Update
from ..model.claim import HOUSEHOLD, ORDINARY_KINDS, Claim, ClaimChange, Kind, Lifecycle
from ..model.decision import Act, Advise, Decision, Forward, Reason
from ..model.home import Home, Name
from ..model.plan import Plan
from ..runtime import Runtime, Stop
from .bearing import Bearing, BearingWords, PlannedSentence
from .llm_link import LlmLink
from .nicknames import NicknameReader
from .turn import Held

_WAIT_FOR_CLAIMS = 1.0
_AT_ONCE = 200
_LETTERS = 4


class _Doubt(Struct, frozen=True):
    claim: Claim
    bearing: Bearing
    is_conditional: bool


class _Nicknames(Struct, frozen=True):
    names: Sequence[Name]
    claims: list[Claim]
    """With `names`, what they were read from."""
    given: Sequence[Name]
    overruled: set[str]
    """The claims whose words a later one has given to something else."""


def _worded_at(claim: Claim) -> datetime:
    edits = (step.at for step in claim.transitions if step.change is ClaimChange.EDITED)
    return max(edits, default=claim.created_at)


def _beginnings(words: Iterable[str]) -> set[str]:
    return {plain(word)[:_LETTERS] for word in words}


def _to_look_up(now: Situation) -> set[str]:
    code = now.heard.language.code
    words = {*now.heard.sentence.words, *(token.text for token in now.heard.tokens)}
    words = words - stop_words(code) or words
    return _beginnings((*words, *(stem_of(word, code) for word in words)))


class Told:
    """The active claims by their words. It answers from memory, in the event loop."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, llm: LlmLink) -> None:
        self._runtime = runtime
        self._memory = memory
        self._llm = llm
        self._ledger: Ledger | None = None
        self._filled = asyncio.Event()
        self._by_beginning: defaultdict[str, set[str]] = defaultdict(set)
        self._texts: dict[str, str] = {}
        self._wordings: dict[str, dict[str, BearingWords]] = {}
        """By claim and language, for as long as the home's names stay."""
        self._read_with: dict[str, object] = {}
        self._naming: dict[str, Claim] = {}
        """The household's claims that are worded like a nickname."""
        self._nicknames: dict[str, _Nicknames] = {}
        """By language."""

    def async_start(self) -> list[Stop]:
        """Index the claims in the background. Returns what stops following them."""
        self._runtime.in_background(self._async_fill())
        return [self._runtime.listen(CLAIMS_UPDATED, self._follow)]

    async def _async_fill(self) -> None:
        try:
            ledger = await self._memory.async_ledger()
            for some in batched(list(ledger), _AT_ONCE, strict=False):
                for claim in some:
                    if current := ledger.get(claim.id):
                        self._put(current)
                await asyncio.sleep(0)
            self._ledger = ledger
        finally:
            self._filled.set()

    async def async_ready(self, *, patient: bool = True) -> None:
        """Wait until the claims are indexed, or found unreadable. A turn is not patient."""
        if not self._filled.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._filled.wait(), None if patient else _WAIT_FOR_CLAIMS)

    def _remove(self, claim_id: str) -> None:
        self._wordings.pop(claim_id, None)
        if self._naming.pop(claim_id, None):
            self._nicknames.clear()
        for beginning in _beginnings(read(self._texts.pop(claim_id, "")).words):
            self._by_beginning[beginning].discard(claim_id)
            if not self._by_beginning[beginning]:
                del self._by_beginning[beginning]

    def _put(self, claim: Claim) -> None:
        self._remove(claim.id)
        if claim.kind in ORDINARY_KINDS and claim.lifecycle is Lifecycle.ACTIVE:
            self._texts[claim.id] = claim.text
            if claim.scope == HOUSEHOLD and may_give_a_nickname(claim.text):
                self._naming[claim.id] = claim
            for beginning in _beginnings(read(claim.text).words):
                self._by_beginning[beginning].add(claim.id)

    def _follow(self, update: Update) -> None:
        for claim_id in update.removed:
            self._remove(claim_id)
        for claim in update.changed:
            self._put(claim)

    def nicknames(self, home: Home, language: Language) -> Sequence[Name]:
        """Return the names that claims give. Of two for the same words the later holds."""
        now = dt_util.utcnow()
        claims = [claim for claim in self._naming.values() if claim.is_current(now)]
        if not claims:
            return ()
        known = self._nicknames.get(language.code)
        if known and known.names is home.names() and known.claims == claims:
            return known.given
        reader = NicknameReader(home.names(), language)
        latest: dict[str, tuple[str, Name]] = {}
        overruled = set()
        for claim in sorted(claims, key=lambda claim: claim.stated_at):
            if name := reader.given_in(claim.text, claim.subjects):
                letters = name.text.replace(" ", "")
                if letters in latest:
                    overruled.add(latest[letters][0])
                latest[letters] = (claim.id, name)
        given = tuple(name for _, name in latest.values())
        self._nicknames[language.code] = _Nicknames(home.names(), claims, given, overruled)
        return given

    def _wording(self, claim: Claim, now: Situation, learner: Learner) -> BearingWords:
        code = learner.language.code
        gazetteer = learner.gazetteer(now.home)
        if self._read_with.setdefault(code, gazetteer) is not gazetteer:
            self._read_with[code] = gazetteer
            self._wordings.clear()
        known = self._wordings.setdefault(claim.id, {})
        if code not in known:
            text = claim.text[:MAX_SENTENCE_LENGTH]
            known[code] = BearingWords.of(learner.hear(text, now.home), text)
        return known[code]

    def _candidates(
        self, ledger: Ledger, now: Situation, command: PlannedSentence
    ) -> Iterator[Claim]:
        ids = {claim.id for claim in ledger.of_kind(Kind.INSTRUCTION)}
        for subject_id in command.ids:
            ids.update(claim.id for claim in ledger.about(subject_id))
        for beginning in _to_look_up(now):
            ids.update(self._by_beginning.get(beginning, ()))
        if nicknames := self._nicknames.get(now.heard.language.code):
            ids -= nicknames.overruled
        return filter(None, map(ledger.get, ids & self._texts.keys()))

    def _doubts(self, now: Situation, learner: Learner, plan: Plan) -> Iterator[_Doubt]:
        if self._ledger is None or not self._texts:
            return
        command = PlannedSentence(now.heard, plan, learner.with_primer().corpus)
        rooms = {now.room or "", *(name.id for name in now.heard.names)}
        setting = Setting(now.utterance.user_id, now.utterance.at, rooms)
        for claim in filter(setting.gives, self._candidates(self._ledger, now, command)):
            told = self._wording(claim, now, learner)
            if bearing := command.bearing_of(claim, told):
                yield _Doubt(claim, bearing, told.is_conditional)

    def bearing_on(self, now: Situation, learner: Learner, plan: Plan) -> set[str]:
        """Return the ids of the speaker's claims that may have a say in a sentence's plan."""
        return {doubt.claim.id for doubt in self._doubts(now, learner, plan)}

    def _open_doubts(self, now: Situation, learner: Learner, plan: Plan) -> Sequence[_Doubt]:
        doubts = []
        decreed = decreed_at(learner.phrasings.get(now.heard.sentence.key))
        answers = learner.informed.get(now.heard.sentence.key, ())
        for doubt in self._doubts(now, learner, plan):
            since = _worded_at(doubt.claim)
            if decreed and decreed > since:
                continue
            # What the LLM did at noon says nothing about "never after ten".
            stays = doubt.is_conditional and doubt.bearing is Bearing.CLEAR
            if stays or not makes_no_difference(doubt.claim.id, since, answers, plan, now):
                doubts.append(doubt)
        doubts.sort(key=lambda doubt: (doubt.bearing, doubt.claim.created_at), reverse=True)
        return doubts

    def check(
        self, decision: Decision, now: Situation, learner: Learner
    ) -> tuple[Decision, Held | None]:
        """Return a decision as it stands with the claims, and what they have held back."""
        cannot_be_told = self._llm.loaded_agent and not self._llm.is_language_model
        if not isinstance(decision, Act | Advise) or cannot_be_told:
            return decision, None
        if not self._filled.is_set():
            return Forward(Reason.NOT_READY), None
        doubts = self._open_doubts(now, learner, decision.plan)
        if decision.respelled and not doubts:
            meant = learner.situate(replace(now.utterance, text=decision.respelled), now.home)
            doubts = self._open_doubts(meant, learner, decision.plan)
        if not doubts:
            return decision, None
        held = Held(
            decision,
            claims=tuple(doubt.claim for doubt in doubts[:MOST_CLAIMS]),
            is_clear=doubts[0].bearing is Bearing.CLEAR,
        )
        ids = tuple(claim.id for claim in held.claims)
        return Forward(Reason.HELD_BY_CLAIM, decision.roles, decision.plan, claim_ids=ids), held

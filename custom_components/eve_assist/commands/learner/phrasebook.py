"""What a resident would call EVE's phrases: sentences, wordings with slots, and questions."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from copy import replace
from enum import StrEnum
from heapq import heapify, heappop

from msgspec import Struct

from ...language.text import read
from ...model.decision import Act, Proposal, Stage
from ...model.experience import Experience, Source, Verdict
from ...model.home import Home
from ...model.plan import Plan, Scope
from .decide import decide
from .learner import Learner
from .phrasing import Case, Phrasing
from .removals import Removal
from .removed import holds, is_removed, is_removed_question, is_removed_wording
from .sentence import ParsedSentence
from .situation import Refusal, Situation
from .stages import known
from .standing import said_again
from .tokens import Gazetteer
from .wordings.filling import Wording
from .wordings.stage import is_proven
from .wordings.use import Use, has_taught_slots, use_of
from .wordings.written import as_taught


class PhraseKind(StrEnum):
    """How EVE came by a phrase."""

    TAUGHT = "taught"
    LEARNED = "learned"
    WORDING = "wording"
    """A learned one, with slots."""
    QUESTION = "question"


class Lead(Struct, frozen=True):
    """An experience that may stand for a phrase. Finding out takes a decision."""

    key: str
    kind: PhraseKind
    experience: Experience

    @property
    def position(self) -> tuple[str, str, str]:
        """Its place in the alphabet."""
        return self.key, self.experience.language, self.kind.value


class Phrase(Struct, frozen=True):
    """A phrase, and the experience that stands for it."""

    kind: PhraseKind
    experience: Experience
    text: str
    plan: Plan


def _was_rejected(taught: Experience, phrasing: Phrasing) -> bool:
    for case in phrasing.cases:
        feedback = phrasing.verdict_on(case.experience)
        if feedback and feedback.verdict is Verdict.REJECT and taught.is_behind(case.experience):
            return True
    return False


class Phrasebook:
    """The phrases of one language that a reader may see, and that hold some words.

    Each list of leads has a None for what it passed over, so that its reader can take a break.
    """

    def __init__(
        self, learner: Learner, home: Home, owners: Container[str | None], words: Sequence[str] = ()
    ) -> None:
        self._learner = learner
        self._home = home
        self._owners = owners
        self._words = words
        self._proven: dict[Wording, bool] = {}

    def _lead(self, key: str, kind: PhraseKind, experience: Experience) -> Lead | None:
        return Lead(key, kind, experience) if all(word in key for word in self._words) else None

    def _situate(self, experience: Experience) -> Situation:
        return self._learner.situate(said_again(experience), self._home)

    def _sentence_lead(self, key: str) -> Lead | None:
        learner = self._learner
        phrasing = learner.phrasings.get(key) or Phrasing()
        taught = phrasing.last_taught
        if taught and taught.user_id in self._owners and not _was_rejected(taught, phrasing):
            return Lead(key, PhraseKind.TAUGHT, taught)
        # Whatever EVE has worked out from other sentences is only found by a search.
        if not phrasing.is_familiar and (not self._words or key in learner.wordings.by_sentence):
            return None
        heard = [case.experience for case in (*phrasing.answers, *phrasing.decreed)]
        for experience in reversed([*learner.lists.guesses(key), *heard]):
            if experience.plan and experience.user_id in self._owners:
                return Lead(key, PhraseKind.LEARNED, experience)
        return None

    def sentences(self, start: str, *, only_taught: bool) -> Iterator[Lead | None]:
        """Yield the leads to sentences from one on, in alphabetical order."""
        phrasings = self._learner.phrasings
        keys = list(phrasings)
        if self._words:
            keys += [key for key in self._learner.lists.replays if key not in phrasings]
        if only_taught:
            keys = [key for key, phrasing in phrasings.items() if phrasing.last_taught]
        for word in self._words:
            keys = [key for key in keys if word in key]
        keys = [key for key in keys if key >= start]
        heapify(keys)
        while keys:
            yield self._sentence_lead(heappop(keys))

    def _plainest_use(self, wording: Wording) -> Use | None:
        uses = self._learner.wordings.latest_first(wording)
        visible = (u for u in uses if not u.doubted and u.experience.user_id in self._owners)
        latest = next(visible, None)
        if latest and (latest.items or latest.filling.place):
            return next((u for u in visible if not (u.items or u.filling.place)), latest)
        return latest

    def wordings(self) -> Iterator[Lead | None]:
        """Yield the leads to learned wordings."""
        index = self._learner.wordings
        for wording in index.learned():
            use = None if index.taught(wording) else self._plainest_use(wording)
            key = use.cases[-1].heard.sentence.key if use else ""
            yield self._lead(key, PhraseKind.WORDING, use.experience) if use else None

    def questions(self) -> Iterator[Lead | None]:
        """Yield the leads to questions."""
        for _, turns in self._learner.asked.by_wording():
            told = (each for each in reversed(turns) if each.asked and each.asked.clues)
            turn = next((each for each in told if each.user_id in self._owners), None)
            yield self._lead(read(turn.text).key, PhraseKind.QUESTION, turn) if turn else None

    def _removal_lead(self, removal: Removal) -> Lead | None:
        experience = removal.experience
        if experience.user_id not in self._owners or not holds(removal, self._learner):
            return None
        if experience.source is Source.TAUGHT:
            kind = PhraseKind.TAUGHT
        elif not experience.plan:
            kind = PhraseKind.QUESTION
        else:
            kind = PhraseKind.WORDING if removal.is_of_a_wording else PhraseKind.LEARNED
        return self._lead(removal.case.heard.sentence.key, kind, experience)

    def removed(self) -> Iterator[Lead | None]:
        """Yield the leads to removed phrases."""
        latest = {removal.subject: removal for removal in self._learner.removals}
        return map(self._removal_lead, latest.values())

    def _use(self, experience: Experience) -> Use | None:
        names = Gazetteer(experience.names)
        heard = ParsedSentence.of(experience.text, names, self._learner.language)
        return use_of(Case(experience, heard))

    def _is_proven(self, use: Use) -> bool:
        wording = use.filling.wording
        if wording not in self._proven:
            now = self._situate(use.experience)
            learners = self._learner, self._learner.with_primer()
            self._proven[wording] = any(is_proven(wording, now, each) for each in learners)
        return self._proven[wording]

    def _found(self, now: Situation) -> Proposal | None:
        """Return a sentence's plan, even if the state of the home keeps it from running."""
        decision = decide(now, self._learner)
        if isinstance(decision, Act):
            return decision
        with suppress(Refusal):
            return known(now, self._learner)
        return None

    def is_in_force(self, taught: Experience) -> bool:
        """Return whether a taught phrase has not given way to another plan."""
        found = None if has_taught_slots(taught) else self._found(self._situate(taught))
        return found is None or taught.id in found.evidence

    def as_it_was(self, kind: PhraseKind, experience: Experience) -> Phrase:
        """Return the phrase that an experience stands for, whether or not it runs."""
        if kind is PhraseKind.WORDING and (use := self._use(experience)):
            return Phrase(kind, experience, *as_taught(use))
        found = self._found(self._situate(experience)) if kind is PhraseKind.LEARNED else None
        return Phrase(kind, experience, experience.text, found.plan if found else experience.plan)

    def _sentence(self, lead: Lead) -> Phrase | None:
        experience = lead.experience
        now = self._situate(experience)
        if is_removed(now.heard, self._learner):
            return None
        use = self._learner.wordings.by_sentence.get(lead.key)
        if use and has_taught_slots(experience):
            # Of two phrases in one wording, only the later runs.
            latest = self._learner.wordings.taught(use.filling.wording)
            if latest and latest.experience.id != experience.id:
                return None
        if lead.kind is PhraseKind.TAUGHT and self.is_in_force(experience):
            return self.as_it_was(lead.kind, experience)
        found = self._found(now)
        if found is None or (use and self._has_a_row(use, found)):
            return None
        return Phrase(PhraseKind.LEARNED, experience, experience.text, found.plan)

    def _has_a_row(self, use: Use, found: Proposal) -> bool:
        """Return whether the row of a sentence's wording stands for it."""
        if self._learner.wordings.taught(use.filling.wording):
            return found.stage is Stage.WORDING
        return self._is_proven(use)

    def phrase(self, lead: Lead) -> Phrase | None:
        """Return the phrase behind a lead, unless it is unproven or was removed."""
        experience = lead.experience
        if lead.kind is PhraseKind.QUESTION:
            if experience.asked and is_removed_question(experience.asked.wording, self._learner):
                return None
        elif lead.kind is PhraseKind.WORDING:
            use = self._use(experience)
            if not use or is_removed_wording(use.filling.wording, self._learner):
                return None
            if not self._is_proven(use):
                return None
        else:
            return self._sentence(lead)
        return self.as_it_was(lead.kind, experience)

    def portable_plan(self, phrase: Phrase) -> Plan:
        """Return a phrase's plan for teaching: a room that was not named is "here"."""
        experience = phrase.experience
        if phrase.kind is PhraseKind.TAUGHT:
            return phrase.plan
        room = experience.room
        is_named = self._situate(experience).heard.mentions(Scope.AREA, room)
        steps = []
        for step in phrase.plan:
            is_here = step.target.scope is Scope.AREA and step.target.id == room and not is_named
            here = replace(step.target, scope=Scope.HERE, id="")
            steps.append(replace(step, target=here) if is_here else step)
        return tuple(steps)

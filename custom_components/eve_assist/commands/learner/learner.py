"""Everything learned in one language. It is derived from the stored truth and can be rebuilt."""

from collections import ChainMap, defaultdict
from collections.abc import (
    Callable,
    Container,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
    Sequence,
)
from contextlib import contextmanager
from copy import copy, replace
from itertools import chain
import sys

from ...language.language import Language, drop_stems
from ...language.text import MAX_SENTENCE_LENGTH, Sentence, read
from ...model.decision import Utterance
from ...model.experience import (
    Experience,
    Feedback,
    Flaw,
    Lesson,
    Retirement,
    Source,
    Verdict,
    WordRelation,
)
from ...model.home import Home, Name
from ...model.sharing import Share, unshared
from .asked import AskedIndex
from .corpus import Corpus
from .examples import Example, example_of
from .lists import ListRow, Lists
from .phrasing import WINDOW, Case, Phrasing
from .primer.joint import JointCorpus, JointWordings
from .primer.primer import Primer
from .removals import REMOVING, Removals
from .sentence import ParsedSentence
from .situation import Situation
from .tokens import Gazetteer, Token, TokenKind
from .vetoes import Vetoes
from .wordings.index import WordingIndex
from .wordings.use import use_of

INDEX_LETTERS = 3

type ToldNames = Callable[[Home, Language], Sequence[Name]]
"""Gives the same object for as long as nothing changes."""


def _swapped(words: tuple[str, ...], old: tuple[str, ...], new: tuple[str, ...]) -> str | None:
    for start in range(len(words) - len(old) + 1):
        if words[start : start + len(old)] == old:
            return " ".join((*words[:start], *new, *words[start + len(old) :]))
    return None


class Lessons:
    """The standing lessons of one language. Of two about the same words the later holds."""

    def __init__(self) -> None:
        self._all: dict[str, Lesson] = {}
        self._pairs: dict[frozenset[tuple[str, ...]], Lesson] = {}
        self.nicknames: tuple[Name, ...] = ()

    def set(self, lesson: Lesson, *, stands: bool) -> None:
        """Take a lesson, or take it back."""
        if stands:
            self._all[lesson.id] = lesson
        else:
            self._all.pop(lesson.id, None)
        lessons = sorted(self._all.values(), key=lambda lesson: (lesson.rank, lesson.id))
        self._pairs = {
            frozenset((read(lesson.words).words, read(lesson.other_words).words)): lesson
            for lesson in lessons
            if lesson.name is None
        }
        names = {read(lesson.words).key: lesson.name for lesson in lessons if lesson.name}
        self.nicknames = tuple(names.values())

    def rewordings(
        self, sentence: Sentence, relation: WordRelation
    ) -> Iterator[tuple[str, Lesson]]:
        """Yield the sentence with one side of a lesson put in place of the other."""
        for pair, lesson in self._pairs.items():
            if lesson.relation is relation:
                one, other = sorted(pair, key=lambda words: (-len(words), words))
                # The longer side first, or "off" would be found inside "knock off".
                text = _swapped(sentence.words, one, other) or _swapped(sentence.words, other, one)
                if text:
                    yield text + "?" * sentence.asks, lesson


def index_key(token: Token) -> str:
    """Return what all tokens share that could be paired with this one."""
    if token.is_slot:
        return token.names[0].id if token.names else f"{token.number} {token.color}"
    return token.text[:INDEX_LETTERS]


class Learner:
    """Takes experiences, verdicts and lessons, and keeps the indexes that a decision reads."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.corpus = Corpus()
        self.wordings = WordingIndex(language)
        self.asked = AskedIndex()
        self.primer: Primer | None = None
        """None while it is switched off or being built, and in a language without one."""
        self.is_joint = False
        """Its corpus and its wordings include the primer's."""
        self.lessons = Lessons()
        self.lists = Lists()
        self.removals = Removals()
        self.phrasings: MutableMapping[str, Phrasing] = {}
        self.retired: Mapping[str, Retirement] = {}
        """By experience. These stay in every index, where they still speak against other plans."""
        self.informed: dict[str, tuple[Case, ...]] = {}
        """By sentence, the latest answers that were given with a claim in mind."""
        self.examples: dict[str, Example | None] = {}
        self.familiar: defaultdict[str, dict[str, None]] = defaultdict(dict)
        """Sentences that were taught or heard more than once, by how their words begin."""
        self.told_names: ToldNames = lambda _home, _language: ()
        """The nicknames that are no lessons, but follow from claims."""
        self._names: tuple[Sequence[Name], ...] = ((), (), ())
        self._gazetteer = Gazetteer(())

    def gazetteer(self, home: Home) -> Gazetteer:
        """Return the names and nicknames. It is the same object for as long as they stay."""
        sources = (home.names(), self.lessons.nicknames, self.told_names(home, self.language))
        if any(new is not old for new, old in zip(sources, self._names, strict=True)):
            names, taught, told = sources
            nicknames = (*taught, *told)
            by_id = {name.id: name for name in names}
            current = [replace(by_id[n.id], text=n.text) for n in nicknames if n.id in by_id]
            self._names = sources
            self._gazetteer = Gazetteer([*names, *current])
        return self._gazetteer

    def hear(self, text: str, home: Home) -> ParsedSentence:
        """Read a text with the names that the home has now."""
        return ParsedSentence.of(text, self.gazetteer(home), self.language)

    def situate(self, utterance: Utterance, home: Home) -> Situation:
        """Parse a sentence, once for all that is done with it."""
        return Situation(utterance, self.hear(utterance.text[:MAX_SENTENCE_LENGTH], home), home)

    def drop_lately_heard(self) -> None:
        """Keep no sentence and no word but those that were learned from."""
        drop_stems()

    def parts(self) -> Iterator[object]:
        """Return the many small things that hold the experiences in memory."""
        own = chain(self.phrasings.values(), self.examples.values())
        return chain(own, self.lists.parts(), self.wordings.parts())

    def _case(self, experience: Experience, share: Share = unshared) -> Case:
        heard = ParsedSentence.of(experience.text, Gazetteer(experience.names), self.language)
        return Case(experience, heard.for_keeping(share))

    def _note_informed(self, experience: Experience, share: Share) -> None:
        case = self._case(experience, share)
        key = case.heard.sentence.key
        others = [each for each in self.informed.get(key, ()) if each.order != case.order]
        self.informed[key] = tuple(sorted([*others, case], key=lambda each: each.order)[-WINDOW:])

    def file(self, experience: Experience, share: Share = unshared) -> str | None:
        """Put evidence under its sentence and return that key. The corpus does not follow yet."""
        self.asked.add(experience)
        if experience.knew and experience.flaw is not Flaw.FAILED:
            self._note_informed(experience, share)
        if not experience.is_evidence:
            self.lists.note_replay(read(experience.text).key, experience)
            return None
        phrasing = self.phrasings.get(read(experience.text).key)
        if phrasing and (twin := phrasing.worded_like(experience)):
            case = Case(replace(experience, text=twin.experience.text), twin.heard)
        else:
            case = self._case(experience, share)
            alone = Utterance(experience.text, experience.language, experience.at)
            # Not its own screen, which it would keep.
            vetoes = Vetoes(case.heard.sentence, case.heard.tokens, self.language)
            if experience.source is not Source.TAUGHT and vetoes.veto(alone) and not use_of(case):
                return None
        self._phrasing(case).add(case)
        self._note_if_familiar(case)
        return case.heard.sentence.key

    def add(self, experience: Experience) -> None:
        """Learn from an experience, if it is evidence."""
        with self._relisting(read(experience.text).key):
            key = self.file(experience)
        if key is not None:
            self._reindex(key)

    def judge(self, experience: Experience, feedback: Feedback) -> None:
        """Take a verdict on an experience."""
        if feedback.verdict in REMOVING:
            self.removals.add(self._case(experience), feedback)
            return
        if feedback.verdict in (Verdict.RESTORE, Verdict.WITHDRAW):
            self.removals.forget((experience.id,))
        if feedback.verdict is Verdict.RESTORE:
            return
        self.asked.judge(experience, feedback)
        if experience.asked and not experience.plan:
            return
        case = self._case(experience)
        with self._relisting(case.heard.sentence.key):
            self._phrasing(case).judge(case, feedback)
        self._note_if_familiar(case)
        self._reindex(case.heard.sentence.key)

    def forget(self, key: str, ids: Container[str], left: Iterable[Experience]) -> None:
        """Unlearn some of a sentence's experiences. Answers that are left take their places."""
        self.removals.forget(ids)
        phrasing = self.phrasings.get(key) or Phrasing()
        if kept := [each for each in self.informed.pop(key, ()) if each.experience.id not in ids]:
            self.informed[key] = tuple(kept)
        before = phrasing.cases
        held = {case.experience.id for case in before}
        with self._relisting(key):
            phrasing.remove(ids)
            self.lists.forget_replays(key, ids)
            for experience in left:
                is_own = experience.language == self.language.code
                if is_own and experience.id not in held and (before or not experience.is_evidence):
                    self.file(experience)
        if self.phrasings.get(key) is not phrasing:
            return
        self._reindex(key)
        if len({case.experience.root for case in phrasing.cases}) <= 1 and not phrasing.decreed:
            for start in {index_key(token) for case in before for token in case.heard.tokens}:
                self.familiar.get(start, {}).pop(key, None)
        if not phrasing.cases:
            del self.phrasings[key]
            self.examples.pop(key, None)

    def supposing(self, experience: Experience, feedback: Feedback) -> Learner:
        """Return a learner, for deciding only, whose phrasing has had one more verdict."""
        case, supposed = self._case(experience), copy(self)
        key = case.heard.sentence.key
        phrasing = self.phrasings.get(key, Phrasing()).copy()
        phrasing.judge(case, replace(feedback, sequence=sys.maxsize))
        supposed.phrasings = ChainMap({key: phrasing}, self.phrasings)
        return supposed

    def with_primer(self) -> Learner:
        """Return a learner, for one decision only, that also counts the primer's evidence."""
        if self.primer is None or self.is_joint:
            return self
        joint = copy(self)
        joint.corpus = JointCorpus(self.corpus, self.primer.corpus)
        joint.wordings = JointWordings(self.wordings, self.primer.wordings)
        joint.is_joint = True
        return joint

    def is_disputed(self, key: str) -> bool:
        """Return whether the LLM and a second opinion disagree, and nobody has settled it."""
        return bool(self.lists.disputes.unsettled(key, self.phrasings.get(key)))

    def rows_of(self, key: str) -> list[ListRow]:
        """Return the rows that a sentence has in the lists."""
        return self.lists.rows_of(key, self.phrasings.get(key) or Phrasing())

    @contextmanager
    def _relisting(self, key: str) -> Iterator[None]:
        """Let the lists follow a change to one sentence."""
        before = self.rows_of(key)
        yield
        self.lists.exchange(before, self.rows_of(key))

    def _phrasing(self, case: Case) -> Phrasing:
        return self.phrasings.setdefault(case.heard.sentence.key, Phrasing())

    def _reindex(self, key: str) -> None:
        if not self.language.has_vetoes:
            return
        if old := self.examples.get(key):
            self.corpus.add(old, -1)
        if new := self.abstract(key):
            self.corpus.add(new)

    def abstract(self, key: str, share: Share = unshared) -> Example | None:
        """Make a sentence a wording's use, or an example that the corpus is yet to count."""
        phrasing = self.phrasings[key]
        use = self.wordings.follow(key, phrasing, share)
        # The words of a title or an item say nothing about commands.
        self.examples[key] = None if use and use.is_all_there_is else example_of(phrasing, share)
        return self.examples[key]

    def _note_if_familiar(self, case: Case) -> None:
        if self.language.has_vetoes and self._phrasing(case).is_familiar:
            for token in case.heard.tokens:
                if token.kind is not TokenKind.POLITENESS:
                    self.familiar[index_key(token)][case.heard.sentence.key] = None

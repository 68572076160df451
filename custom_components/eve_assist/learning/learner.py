"""Everything learned in one language. It is derived from the stored truth and can be rebuilt."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping, MutableMapping, Sequence
from copy import copy
from dataclasses import replace

from ..model.decision import Utterance
from ..model.experience import Experience, Feedback, Retirement, Source
from ..model.home import Home, Name
from .corpus import Corpus
from .examples import Example, example_of
from .heard import Heard
from .language import Language
from .lessons import Lessons
from .phrasing import Case, Phrasing
from .tokens import Gazetteer, Kind, Token

INDEX_LETTERS = 3
_LATELY_HEARD = 32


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
        self.lessons = Lessons()
        self.phrasings: MutableMapping[str, Phrasing] = {}
        self.retired: Mapping[str, Retirement] = {}
        """By experience. These stay in every index, where they still speak against other plans."""
        self.examples: dict[str, Example | None] = {}
        self.familiar: defaultdict[str, set[str]] = defaultdict(set)
        """Sentences that were taught or heard more than once, by how their words begin."""
        self._names: tuple[Sequence[Name], Sequence[Name]] = ((), ())
        self._gazetteer = Gazetteer(())
        self._lately: dict[str, Heard] = {}
        """A turn reads its sentence several times."""

    def hear(self, text: str, home: Home) -> Heard:
        """Read a text with the names that the home has now."""
        names, nicknames = home.names(), self.lessons.nicknames
        if names is not self._names[0] or nicknames is not self._names[1]:
            by_id = {name.id: name for name in names}
            current = [replace(by_id[n.id], text=n.text) for n in nicknames if n.id in by_id]
            self._names, self._gazetteer = (names, nicknames), Gazetteer([*names, *current])
            self._lately = {}
        if text not in self._lately:
            if len(self._lately) >= _LATELY_HEARD:
                del self._lately[next(iter(self._lately))]
            self._lately[text] = Heard.of(text, self._gazetteer, self.language)
        return self._lately[text]

    def _case(self, experience: Experience) -> Case:
        heard = Heard.of(experience.text, Gazetteer(experience.names), self.language)
        return Case(experience, heard)

    def add(self, experience: Experience) -> None:
        """Learn from an experience, if it is evidence."""
        if experience.flaw or experience.source is Source.EVE:
            return
        case = self._case(experience)
        alone = Utterance(experience.text, experience.language, experience.at)
        if experience.source is Source.TAUGHT or not case.heard.screen.veto(alone):
            self._phrasing(case).add(case)
            self._reindex(case)

    def judge(self, experience: Experience, feedback: Feedback) -> None:
        """Take a verdict on an experience."""
        case = self._case(experience)
        self._phrasing(case).judge(case, feedback)
        self._reindex(case)

    def supposing(self, experience: Experience, feedback: Feedback) -> Learner:
        """Return a learner, for deciding only, whose phrasing has had one more verdict."""
        case, supposed = self._case(experience), copy(self)
        key = case.heard.sentence.key
        phrasing = self.phrasings.get(key, Phrasing()).copy()
        phrasing.judge(case, feedback)
        supposed.phrasings = ChainMap({key: phrasing}, self.phrasings)
        return supposed

    def _phrasing(self, case: Case) -> Phrasing:
        return self.phrasings.setdefault(case.heard.sentence.key, Phrasing())

    def _reindex(self, case: Case) -> None:
        if not self.language.has_vetoes:
            return
        key, phrasing = case.heard.sentence.key, self._phrasing(case)
        if old := self.examples.get(key):
            self.corpus.add(old, -1)
        new = self.examples[key] = example_of(phrasing)
        if new:
            self.corpus.add(new)
        if len(phrasing.answers) > 1 or phrasing.decreed:
            for token in case.heard.tokens:
                if token.kind is not Kind.POLITENESS:
                    self.familiar[index_key(token)].add(key)

"""All wordings of one language, and what their slots have held."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import replace
from operator import attrgetter

from ....language.language import Language
from ....language.text import letters_of, read
from ....model.plan import Plan
from ....model.sharing import Share, unshared
from ..corpus import Tally, count
from ..examples import is_mark
from ..phrasing import Case, Phrasing
from ..sorted_runs import Runs, changed, each_run
from .fields import PLAYER, Purpose, purpose_of
from .filling import Wording
from .line import TEXT
from .use import Use, has_taught_slots, taught_use, use_of

# Only so many of a wording's latest sentences are read, so that deciding does not slow down.
RECENT = 12
_CASES_OF_A_SENTENCE = 4

type Deed = tuple[str, ...]
"""The actions of a plan."""

_order = attrgetter("experience.rank", "experience.id")


def deed_of(plan: Plan) -> Deed:
    """Return what a plan does, however often and to whatever."""
    return tuple(dict.fromkeys(s.target.id if s.domain == "script" else s.action for s in plan))


def fixed_words(wording: Wording) -> list[str]:
    """Return a wording's words."""
    return [item for item in dict.fromkeys(wording) if not is_mark(item)]


class Borders:
    """What has stood inside the texts of one purpose, and what beside them."""

    def __init__(self) -> None:
        self.texts: Counter[str] = Counter()
        """By their letters."""
        self.inside: Counter[str] = Counter()
        self.opening: Counter[str] = Counter()
        self.outside: Counter[str] = Counter()
        self.before: Counter[str] = Counter()
        self.after: Counter[str] = Counter()
        self.enumerations = 0

    def add(self, use: Use, language: Language, by: int) -> None:
        """Count a sentence in, or with -1 out."""
        self.enumerations += by * bool(use.items)
        for text in use.texts:
            words = read(text).words
            count(self.texts, letters_of(text), by)
            count(self.opening, words[0], by)
            for word in set(words):
                count(self.inside, language.base(word), by)
        for word in fixed_words(use.filling.wording):
            count(self.outside, word, by)
        for before, after in use.filling.neighbours:
            count(self.before, before, by)
            count(self.after, after, by)


def _latest_use(cases: Sequence[Case]) -> Use | None:
    for at in reversed(range(max(len(cases) - _CASES_OF_A_SENTENCE, 0), len(cases))):
        if use := use_of(cases[at]):
            others = [case for case in cases[-_CASES_OF_A_SENTENCE:] if case is not cases[at]]
            return replace(use, cases=(*others, cases[at]))
    return None


def _use_in(phrasing: Phrasing) -> Use | None:
    decrees = phrasing.decreed
    if decrees and has_taught_slots(decrees[-1].experience):
        return taught_use(decrees[-1])
    if answers := phrasing.answers or decrees:
        return _latest_use(answers)
    use = _latest_use(phrasing.refuted + phrasing.suspended)
    return use and replace(use, cases=use.cases[-1:], doubted=True)


class WordingIndex:
    """It follows the phrasings. The order in which they came makes no difference."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.by_sentence: dict[str, Use] = {}
        self._uses: dict[Wording, Runs[Use]] = {}
        self._taught: dict[Wording, Runs[Use]] = {}
        self.known: Counter[Wording] = Counter()
        self.beginnings: Counter[Wording] = Counter()
        self.orders: dict[Wording, dict[Wording, int]] = {}
        """The wordings that consist of some sorted words."""
        self.borders: defaultdict[Purpose, Borders] = defaultdict(Borders)
        self.corrected: Counter[tuple[Wording, tuple[object, ...]]] = Counter()
        self.sentences: Counter[Deed] = Counter()
        self._sentences: Counter[tuple[Wording, Deed]] = Counter()
        self.deeds: Tally[Deed] = Tally()
        """Each wording counts once."""
        self.players: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """For each room, its own players that were chosen there without being named."""

    def follow(self, key: str, phrasing: Phrasing | None, share: Share = unshared) -> Use | None:
        """Take a sentence's use in place of the one that it had, and return it."""
        if old := self.by_sentence.pop(key, None):
            self._add(old, -1)
        if new := phrasing and _use_in(phrasing):
            filling = new.filling
            wording = share(filling.wording)
            filling = replace(filling, wording=wording, neighbours=share(filling.neighbours))
            new = self.by_sentence[key] = replace(new, filling=filling)
            self._add(new, 1)
            return new
        return None

    def _add(self, use: Use, by: int) -> None:
        wording = use.filling.wording
        is_taught = has_taught_slots(use.experience)
        uses = self._taught if is_taught else self._uses
        uses[wording] = changed(uses.get(wording, ()), use, by, _order)
        if not uses[wording]:
            del uses[wording]
        count(self.known, wording, by)
        if self.known[wording] == (by > 0):
            self._note_wording(wording, by)
        if use.doubted:
            count(self.corrected, (wording, use.filling.value), by)
        elif not is_taught:
            self._count(use, by)

    def _note_wording(self, wording: Wording, by: int) -> None:
        for end in range(1, len(wording) + 1):
            count(self.beginnings, wording[:end], by)
        if wording.count(TEXT) <= 1:
            bag = tuple(sorted(wording))
            count(self.orders.setdefault(bag, {}), wording, by)
            if not self.orders[bag]:
                del self.orders[bag]

    def _count(self, use: Use, by: int) -> None:
        experience = use.experience
        filling = use.filling
        deed = deed_of(experience.plan)
        count(self.sentences, deed, by)
        count(self._sentences, (filling.wording, deed), by)
        if self._sentences[filling.wording, deed] == (by > 0):
            self.deeds.add(fixed_words(filling.wording), deed, by)
        if filling.texts:
            self.borders[purpose_of(experience.plan[0])].add(use, self.language, by)
        if experience.room and not (filling.place or filling.values):
            for member in (member for step in experience.plan for member in step.members):
                if member.area_id == experience.room and member.entity_id.startswith(PLAYER):
                    count(self.players[experience.room], member.key, by)

    def taught(self, wording: Wording) -> Use | None:
        """Return the phrase that was last taught in a wording."""
        return each_run(self._taught[wording])[-1][-1] if wording in self._taught else None

    def uses(self, wording: Wording) -> list[Use]:
        """Return a wording's latest sentences, oldest first."""
        runs = each_run(self._uses.get(wording, ()))
        return [use for run in runs[-2:] for use in run[-RECENT:]][-RECENT:]

    def learned(self) -> list[Wording]:
        """Return the wordings that have been heard."""
        return list(self._uses)

    def latest_first(self, wording: Wording) -> Iterator[Use]:
        """Yield all of a wording's sentences."""
        for run in reversed(each_run(self._uses.get(wording, ()))):
            yield from reversed(run)

    def has_done(self, wording: Wording, deed: Deed) -> bool:
        """Return whether a wording has led to some actions."""
        return (wording, deed) in self._sentences

    def parts(self) -> Iterator[object]:
        """Return the many small things that it holds."""
        return iter(self.by_sentence.values())

"""Tells a text whose borders are certain from one that may hold more than a value."""

from collections.abc import Iterator
from itertools import pairwise
import re

from msgspec import Struct

from ....language.vocabulary import stop_words
from ....model.decision import Reason
from ..corpus import Corpus
from ..tokens import TokenKind
from ..vetoes import BY_WORDS
from .fields import Purpose
from .index import Borders
from .line import DURATION, PLACE, Line, Span, overlaps

_SEEN_ENOUGH = 2
_MOST_WORDS = {Purpose.LIST: 6, Purpose.TIMER: 3, Purpose.MESSAGE: 40}
_MOST_WORDS_OTHERWISE = 10
_FEWEST_WITH_AN_ARTICLE = 3
_VETOES = {reason.value: reason for reason in BY_WORDS} | {"timing": Reason.DELAY}
_OF_NO_VALUE = (
    "again",
    "vague",
    "chance",
    "today",
    "first_person",
    "statement",
    "reference",
    "everywhere",
    "adverbs",
    "quantity",
    "halt",
    "cancel",
    "secret",
)
_SPOKEN = re.compile(r"\w[\w\s'\u2019.,:!?&+%-]*")
# Their names are the same in every language, and have a capital like a title's words.
_ENDS_IN_A_SERVICE = re.compile(
    r" (?:spotify|you ?tube|deezer|tidal|qobuz|sound ?cloud|tune ?in|plex|jellyfin|netflix"
    r"|audible|(?:apple|amazon|you ?tube) musi[ck])$"
)
_LEFT_TO_THE_SPEAKER = (Reason.DELAY, Reason.CONDITION)


class Slot(Struct, frozen=True):
    """A place for free text, in the sentence that is being decided."""

    line: Line
    purpose: Purpose
    borders: Borders
    corpus: Corpus
    is_addressed: bool = False
    """The wording names the list or the player, so the text names no device."""
    is_taught: bool = False

    def is_familiar(self, span: Span) -> bool:
        """Return whether the LLM has taken these very words as a value."""
        return "".join(self.line.words[slice(*span)]) in self.borders.texts

    def _is_part_of_a_title(self, at: int) -> bool:
        line = self.line
        word = line.words[at]
        if self.purpose is not Purpose.MUSIC or not line.is_capitalised(at):
            return False
        # These have a capital wherever they stand.
        if len(word) == 1 or line.language.finds("calendar", word):
            return False
        return not line.language.capital_nouns or word in stop_words(line.language.code)

    def _shown(self, span: Span) -> str:
        """Write a text for the patterns, without the words that a capital marks as a title's."""
        line = self.line
        language = line.language
        words = list(line.words[slice(*span)])
        opens_a_title = self.purpose is Purpose.MUSIC and language.finds("title", " ".join(words))
        for at, word in enumerate(words):
            # "Play Halo Tomorrow" may be a command in a writer's hand who likes capitals.
            may_delay = at > 0 and language.finds("delay", word)
            if (self._is_part_of_a_title(span[0] + at) or opens_a_title) and not may_delay:
                words[at] = "_"
            elif word in language.numbers:
                words[at] = f"{language.numbers[word]:g}"
        return " ".join(words if span[0] == 0 else ["_", *words])

    def _veto(self, shown: str) -> Reason | None:
        for kind, reason in _VETOES.items():
            counts = self.purpose is not Purpose.MESSAGE or reason in _LEFT_TO_THE_SPEAKER
            if counts and self.line.language.finds(kind, shown):
                return reason
        return None

    def _names_something(self, span: Span, shown: str) -> bool:
        """Return whether a text may be about a room or a device, unlike "kitchen roll"."""
        line = self.line
        language = line.language
        if language.finds("locative", shown) and language.finds("places", shown):
            return True
        if self.is_addressed:
            return False
        for token, said in line.tokens:
            if token.kind is TokenKind.ENTITY and overlaps(said, span):
                return True
            if token.kind is TokenKind.PLACE and said[1] == span[1] and token.text in line.words:
                return True
        last = shown.rpartition(" ")[2]
        if language.is_exactly("device_words", last) or language.is_exactly("places", last):
            return True
        commands = self.corpus.domains.of(language.base(last))
        return sum(n for domain, n in commands.items() if domain != "todo") >= _SEEN_ENOUGH

    def _may_stand_inside(self, at: int, span: Span) -> bool:
        """Return whether a function word is known to belong to a value."""
        line = self.line
        word = line.words[at]
        borders = self.borders
        if at == span[0]:
            is_amount = self.purpose is Purpose.LIST and span[1] - at >= _FEWEST_WITH_AN_ARTICLE
            return is_amount and borders.opening[word] >= _SEEN_ENOUGH
        if at == span[1] - 1 or at in line.manners:
            return False
        if line.language.is_exactly("linking", word):
            return True
        if at in line.articles:
            return self.purpose is not Purpose.LIST or self._continues_a_phrase(at)
        return borders.inside[line.language.base(word)] >= _SEEN_ENOUGH and not borders.after[word]

    def _continues_a_phrase(self, at: int) -> bool:
        """Tell the article of "oil for the salad" from that of "write grandma a letter"."""
        line = self.line
        word = line.words[at]
        kept = self.borders.inside[line.language.base(word)] - self.borders.opening[word]
        return line.words[at - 1] in stop_words(line.language.code) or kept >= _SEEN_ENOUGH

    def _may_be_cut_short(self, span: Span) -> bool:
        """Return whether manners beside a title may belong to it, as in "just dance"."""
        line = self.line
        start, end = span
        if self.purpose is not Purpose.MUSIC or line.is_capitalised(start):
            return False
        sides = ((start - 1, start, self.borders.before), (end, end, self.borders.after))
        return any(
            at in line.manners and not line.breaks_before(gap) and not left_out[line.words[at]]
            for at, gap, left_out in sides
        )

    def _may_be_the_wordings(self, at: int, span: Span) -> bool:
        """Return whether a word at a text's edge may be one that the LLM would leave out."""
        line = self.line
        word = line.language.base(line.words[at])
        kept = self.borders.inside[word]
        if self._is_part_of_a_title(at):
            return False
        if self.borders.outside[word] and self.borders.outside[word] >= kept:
            return True
        if kept or span[1] - span[0] == 1 or line.is_capitalised(at) or line.words[at].isdigit():
            return False
        rest = (at + 1, span[1]) if at < span[1] - 1 else (span[0], at)
        if self.is_familiar(rest):
            return True
        # At the start of a sentence it may be an unknown verb, and beside a name an adverb.
        return at == 0 or any(map(line.is_capitalised, range(*span)))

    def _is_no_thing(self, span: Span, last: str) -> bool:
        """Return whether a text is "help", a bare amount, or has symbols that nobody says."""
        text = self.line.spelled(span)
        if self.purpose is Purpose.LIST and span[1] - span[0] == 1 and last.isdigit():
            return True
        return self.line.language.is_exactly("intangible", last) or not _SPOKEN.fullmatch(text)

    def _is_clean(self, span: Span, shown: str) -> bool:
        line = self.line
        small = stop_words(line.language.code)
        hidden = shown.split()[span[0] - span[1] :]
        if any(line.language.finds(kind, shown) for kind in _OF_NO_VALUE):
            return False
        said = " ".join(line.words[slice(*span)])
        if self.purpose is Purpose.MUSIC and _ENDS_IN_A_SERVICE.search(said):
            return False
        if self._is_no_thing(span, hidden[-1]) or self._may_be_cut_short(span):
            return False
        for at, word in enumerate(hidden, span[0]):
            is_small = word in small or (at in line.manners and word != "_")
            if is_small and not self._may_stand_inside(at, span):
                return False
        first = next((at for at in range(*span) if at not in line.articles), span[0])
        edges = (at for at in (first, span[1] - 1) if hidden[at - span[0]] != "_")
        return not any(self._may_be_the_wordings(at, span) for at in edges)

    def _says_nothing(self, shown: str) -> bool:
        language = self.line.language
        for kind in ("again", "vague"):
            if pattern := language.patterns.get(kind):
                shown = pattern.sub("", shown)
        return stop_words(language.code).issuperset(shown.removeprefix("_ ").split())

    def _has_parts(self, span: Span, shown: str) -> bool:
        line = self.line
        if any(line.breaks_before(at) for at in range(span[0] + 1, span[1])):
            return True
        if any(u.item == DURATION and overlaps((u.start, u.end), span) for u in line.units):
            return True
        return line.language.finds("conjunction", shown) or (
            self.purpose is Purpose.LIST and not {"&", "+"}.isdisjoint(shown.split())
        )

    def doubt(self, span: Span) -> Reason | None:
        """Return why a span is not surely one value, and nothing else."""
        if self.is_familiar(span) or self.line.is_quoted(span):
            return None
        shown = self._shown(span)
        if veto := self._veto(shown):
            return veto
        most = _MOST_WORDS.get(self.purpose, _MOST_WORDS_OTHERWISE)
        if self._says_nothing(shown) or (span[1] - span[0] > most and not self.is_taught):
            return Reason.AMBIGUOUS
        if self.purpose is Purpose.MESSAGE:
            return None
        if self._has_parts(span, shown) or self._holds_a_place_phrase(span):
            return Reason.AMBIGUOUS
        if self.is_taught:
            is_wish = self.purpose is Purpose.MUSIC and self.line.language.finds("chance", shown)
            return Reason.AMBIGUOUS if is_wish else None
        if self._names_something(span, shown) or not self._is_clean(span, shown):
            return Reason.AMBIGUOUS
        return None

    def is_worth_asking(self, span: Span) -> bool:
        """Return whether a text is one value, and only its borders are in doubt."""
        shown = self._shown(span)
        if self.doubt(span) is not Reason.AMBIGUOUS or self._says_nothing(shown):
            return False
        if span[1] - span[0] > _MOST_WORDS.get(self.purpose, _MOST_WORDS_OTHERWISE):
            return False
        if self._has_parts(span, shown) or self._holds_a_place_phrase(span):
            return False
        is_open = any(self.line.language.finds(kind, shown) for kind in _OF_NO_VALUE)
        return not (is_open or self._names_something(span, shown))

    def _holds_a_place_phrase(self, span: Span) -> bool:
        line = self.line
        places = (line.units[last] for last in line.place_phrases.values())
        return any(u.item == PLACE and overlaps((u.start, u.end), span) for u in places)

    def _cuts(self, span: Span) -> Iterator[Span]:
        line = self.line
        edges = [(span[0], span[0])]
        for at in range(span[0] + 1, span[1]):
            if line.language.is_exactly("conjunction", line.words[at]):
                edges.append((at, at + 1))
            elif line.breaks_before(at):
                edges.append((at, at))
        edges.append((span[1], span[1]))
        return ((before[1], after[0]) for before, after in pairwise(edges))

    def items(self, span: Span) -> list[Span]:
        """Return the items of "milk and eggs", if the LLM splits and has taken each alone."""
        parts = list(self._cuts(span))
        if self.purpose is not Purpose.LIST or len(parts) == 1 or self.is_familiar(span):
            return []
        are_items = all(
            p[0] < p[1] and self.line.is_whole(p) and self.is_familiar(p) for p in parts
        )
        return parts if are_items and self.borders.enumerations >= _SEEN_ENOUGH else []

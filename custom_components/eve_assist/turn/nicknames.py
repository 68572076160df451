"""Reads "by sofa light I mean the floor lamp" as one more name for a device or a room."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import replace
from itertools import combinations, dropwhile

from ..language.language import Language
from ..language.text import name_words, read
from ..language.vocabulary import stem_of, stop_words
from ..memory.claims.naming import THE_NAME, may_give_a_nickname, nickname_in
from ..memory.claims.phrases import RememberRequest
from ..model.claim import Subject
from ..model.home import Home, Name
from .bearing import is_everyday

_LONGEST_NAME = 7
_LONGEST_NICKNAME = 4
_SHORTEST_INFLECTED = 6


class NicknameReader:
    """Knows a home's names by their stems, because a sentence inflects them."""

    def __init__(self, names: Sequence[Name], language: Language) -> None:
        self._language = language
        self._by_id = {name.id: name for name in names}
        self._taken = {"".join(name_words(name.text)) for name in names}
        self._by_stems: defaultdict[str, set[str]] = defaultdict(set)
        for name in names:
            self._by_stems[self._stems(name_words(name.text))].add(name.id)

    def _stems(self, words: Iterable[str]) -> str:
        code = self._language.code
        return "".join(stem_of(word, code) for word in words if word not in stop_words(code))

    def _called(self, words: Sequence[str], subjects: Sequence[Subject]) -> Name | None:
        """Return the one thing that some words name. A subject still knows its former name."""
        stems = self._stems(words)
        ids = {each.id for each in subjects if self._stems(name_words(each.name)) == stems}
        ids = ids or self._by_stems.get(stems, set())
        if not ids and words[-1].isalpha() and len(words[-1]) >= _SHORTEST_INFLECTED:
            # The stemmer leaves the article on "golvlampan".
            ids = self._by_stems.get(stems[:-1]) or self._by_stems.get(stems[:-2], set())
        return self._by_id.get(next(iter(ids))) if stems and len(ids) == 1 else None

    def _usable(self, nickname: str) -> str | None:
        """Drop the article. "Light" is every light's name, and "my lamp" one person's."""
        language = self._language
        stop = stop_words(language.code)
        if language.finds("first_person", nickname):
            return None
        words = list(dropwhile(stop.__contains__, nickname.split()))
        is_plain = all(word in stop or is_everyday(word, language) for word in words)
        if is_plain or len(words) > _LONGEST_NICKNAME or "".join(words) in self._taken:
            return None
        return " ".join(words)

    def given_in(self, text: str, subjects: Sequence[Subject] = ()) -> Name | None:
        """Return the name that a text gives, if that is all it does."""
        words = read(text).words
        for start, end in combinations(range(len(words) + 1), 2):
            if end - start > _LONGEST_NAME:
                continue
            said = nickname_in(" ".join((*words[:start], THE_NAME, *words[end:])))
            nickname = self._usable(said) if said else None
            if nickname and (name := self._called(words[start:end], subjects)):
                return replace(name, text=nickname)
        return None


def shared_if_nickname(
    request: RememberRequest | None, home: Home, language: Language
) -> RememberRequest | None:
    """Have a nickname remembered for everyone: the household shares its names."""
    if not (request and may_give_a_nickname(request.text)):
        return request
    is_nickname = NicknameReader(home.names(), language).given_in(request.text)
    return replace(request, for_everyone=True) if is_nickname else request

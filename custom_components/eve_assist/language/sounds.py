"""How alike two words sound, by rules that roughly hold wherever Latin letters are written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
import re
from string import ascii_lowercase
import unicodedata

_SPELLINGS = {
    **dict.fromkeys(("sch", "sh", "ch", "sj", "sz"), "S"),
    **dict.fromkeys(("ph", "v", "w"), "f"),
    **dict.fromkeys(("ck", "qu", "c", "q"), "k"),
    **dict.fromkeys(("tz", "z"), "s"),
    **dict.fromkeys(("th", "dt"), "t"),
    **dict.fromkeys(("eau", "au", "oa", "oe"), "o"),
    **dict.fromkeys(("ou", "ue"), "u"),
    **dict.fromkeys(("ie", "ea", "y"), "i"),
    **dict.fromkeys(("igh", "ei", "ai", "ey", "ay", "ij"), "I"),
    "ae": "e",
    "x": "ks",
    "gt": "St",
}
_SPELLING = re.compile("|".join(sorted(_SPELLINGS, key=lambda each: -len(each))))
_MUTE_E = re.compile(r"(?<=\w\w[^aeiouy])e(?=s?$)")
_LONG_I = re.compile(r"(?<![aeiou])ite(?=s?$)")
_SOFT_C = re.compile(r"c(?=[eiy])")
_GLIDE = re.compile(r"[ao]w(?![aeiou])")
_MUTE_AFTER_A_VOWEL = re.compile(r"(?:(?<=[aeiouI])h|(?<=[ao])r|(?<=u)r$)(?![aeiouI])")
_REPEATED = re.compile(r"(.)\1+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("łøæ", "loe")
_DEVOICED = str.maketrans("bdg", "ptk")
_ONSETS = str.maketrans("eiouycqzvwp", "aaaaakkkfff") | {ord("s"): "k"}
_VOWELS = "aeiouyI"
_CONFUSED = (_VOWELS, "bp", "dt", "gk", "mn")
_SHORTEST_SOUND = 3
_SHORTEST_SLIP = 6
_FIRM_BEGINNING = 3
_FIRM_ENDING = 2
_INDEXED_SOUNDS = 2


class Nearness(IntEnum):
    """How a word that was heard differs from one that is known. The nearer sorts first."""

    SPACING = 0
    SPELLING = 1
    """They sound the same, so a recogniser could only guess."""
    SLIP = 2
    """One sound inside a long word was lost, added, swapped or blurred."""


def _bare(word: str) -> str:
    if word.isascii():
        return word
    return _ACCENTS.sub("", unicodedata.normalize("NFD", word)).translate(_STROKES)


def _single(word: str) -> str:
    return _REPEATED.sub(r"\1", word)


def sound_of(word: str) -> str:
    """Return what the spellings of a folded word have in common."""
    letters = _LONG_I.sub("ight", _SOFT_C.sub("s", word))
    letters = _GLIDE.sub("o", _bare(_MUTE_E.sub("", letters)))
    sounds = _SPELLING.sub(lambda match: _SPELLINGS[match.group()], letters)
    sounds = _MUTE_AFTER_A_VOWEL.sub("", _single(sounds).replace("sS", "S"))
    return sounds[:-1] + sounds[-1:].translate(_DEVOICED)


def _is_slip(heard: str, known: str) -> bool:
    """Opposites differ at the start, plurals at the end, and other things by a clear consonant."""
    short, long = sorted((heard, known), key=len)
    if len(long) < _SHORTEST_SLIP or len(long) - len(short) > 1:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    left = len(long) - at
    if at < _FIRM_BEGINNING or left < _FIRM_ENDING:
        return False
    if len(short) < len(long):
        # Consonants get lost, but one more makes another word: "garbage" is no "garage".
        if long is heard and long[at] not in _VOWELS:
            return False
        is_an_ending = left == _FIRM_ENDING and long[-1] == "s"
        return not is_an_ending and short[at:] == long[at + 1 :]
    if short[at + 1 :] != long[at + 1 :]:
        return short[at:] == long[at + 1] + long[at] + long[at + 2 :]
    if left == _FIRM_ENDING and long[-1] == "s":
        return False
    return any(short[at] in group and long[at] in group for group in _CONFUSED)


def _consonants(sound: str) -> int:
    return sum(each not in _VOWELS for each in sound)


def _nearness(heard: str, its_sound: str, known: str, known_sound: str) -> Nearness | None:
    if heard == known:
        return Nearness.SPACING
    if its_sound == known_sound:
        # Too little is left of a short word: "or" is not "au".
        same_letters = _single(_bare(heard)) == _single(_bare(known))
        is_enough = same_letters or len(its_sound) >= _SHORTEST_SOUND
        return Nearness.SPELLING if is_enough else None
    if _is_slip(heard, known):
        return Nearness.SLIP
    # A lost consonant and another spelling besides make another word: "kitten" is no "kitchen".
    lacks_a_consonant = _consonants(its_sound) < _consonants(known_sound)
    return Nearness.SLIP if _is_slip(its_sound, known_sound) and not lacks_a_consonant else None


def nearness(heard: str, known: str) -> Nearness | None:
    """Return how near two folded words are, or None if one is no mishearing of the other."""
    return _nearness(heard, sound_of(heard), known, sound_of(known))


def one_letter_off(word: str) -> set[str]:
    """Return all that one lost, added, replaced or swapped letter makes of a word."""
    found = set()
    for at in range(len(word) + 1):
        head = word[:at]
        tail = word[at:]
        found.add(head + tail[1:])
        found.add(head + tail[1:2] + tail[:1] + tail[2:])
        for letter in ascii_lowercase:
            found.add(head + letter + tail)
            found.add(head + letter + tail[1:])
    return found - {word, ""}


def _onset(word: str) -> str:
    return _bare(word[:1])[:1].translate(_ONSETS)


class Soundalikes:
    """Some words, to be found by their sound, which is worked out only when it is needed."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_onset: defaultdict[str, set[str]] = defaultdict(set)
        self._sounded: dict[str, dict[str, list[tuple[str, str]]]] = {}
        """Words with their sounds, by their onset and then by how their sound begins."""
        for word in words:
            if word.isalpha():
                self._by_onset[_onset(word)].add(word)

    def __contains__(self, word: str) -> bool:
        return word in self._by_onset.get(_onset(word), ())

    def _by_beginning(self, onset: str) -> dict[str, list[tuple[str, str]]]:
        if onset not in self._sounded:
            found = self._sounded[onset] = {}
            for word in self._by_onset[onset]:
                sound = sound_of(word)
                found.setdefault(sound[:_INDEXED_SOUNDS], []).append((word, sound))
        return self._sounded[onset]

    def near(self, heard: str) -> Iterator[tuple[str, Nearness]]:
        """Yield the words that a folded one may be a mishearing of."""
        if (onset := _onset(heard)) not in self._by_onset:
            return
        its_sound = sound_of(heard)
        for word, sound in self._by_beginning(onset).get(its_sound[:_INDEXED_SOUNDS], ()):
            if (found := _nearness(heard, its_sound, word, sound)) is not None:
                yield word, found

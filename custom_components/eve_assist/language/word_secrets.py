"""Knows a plain word for a secret if a network or a lock "is" it: "the wifi is sunflower"."""

import re

from .loader import LANGUAGES, by_language, whole_words
from .secret_words import MEANWHILE, NO_VALUE, any_of
from .text import fold
from .vocabulary import stop_words

_THING = re.compile(any_of("locks", "logins"))
_NETWORK = re.compile(any_of("networks"))
_LOGIN = re.compile(any_of("logins"))
_OTHER_FACT = re.compile(any_of("other_facts"))
# In "wo das WLAN Passwort ist", the word is the second half of a name.
_SAYS_NOTHING = re.compile(
    any_of("describing", "elsewhere", "meanwhile", "passwords", "codes", "keys", "networks")
)
_WORDS = re.compile(r"\w+")
_WORD = r"[\"„“'«*`]*(?P<word>[^\W\d]{4,})[\"“”'»*`]*"
_END = rf"(?: {any_of('meanwhile')})?(?:$|[.,!;]| {any_of('and')})"
_PLACE = re.compile(rf" {NO_VALUE}(?: \w+){{1,3}}?(?= {any_of('is')})")
_LABELLED = re.compile(rf": {_WORD}[.!]?$")


def _own(code: str, key: str) -> str:
    return whole_words(map(fold, by_language("secrets")[code][key]))


def _statements(code: str) -> list[re.Pattern[str]]:
    """Return the ways in which a language goes on after the thing."""
    forms = [rf" {_own(code, 'is')} {MEANWHILE}{_WORD}{_END}"]
    if by_language("secrets")[code]["is_last"]:
        forms.append(rf" {MEANWHILE}{_WORD} {_own(code, 'is')}{_END}")
    return [re.compile(form) for form in forms]


_STATEMENTS = {code: _statements(code) for code in LANGUAGES}
_LOCKS = {code: re.compile(_own(code, "locks")) for code in LANGUAGES}
_ORDINARY = {code: re.compile(_own(code, "ordinary")) for code in LANGUAGES}


def _likeliest_languages(sentence: str) -> list[str]:
    """One word is little to go by, so the Dutch "slot" must not be a lock in English."""
    words = set(_WORDS.findall(sentence))
    votes = {code: len(words & stop_words(code)) for code in LANGUAGES}
    most = max(votes.values())
    return [code for code in votes if votes[code] == most]


def _said_of(sentence: str, thing: re.Match[str], code: str) -> list[re.Match[str] | None]:
    is_network = _LOGIN.fullmatch(thing[0]) and _NETWORK.search(thing[0])
    if not (is_network or _LOCKS[code].fullmatch(thing[0])):
        return []
    found = [form.match(sentence, thing.end()) for form in _STATEMENTS[code]]
    if is_network:
        found.append(_LABELLED.match(sentence, thing.end()))
        if place := _PLACE.match(sentence, thing.end()):
            found.append(_STATEMENTS[code][0].match(sentence, place.end()))
    return found


def _describes(word: str, codes: list[str]) -> bool:
    # "Down" and "offline" are said in every language.
    for code in (*codes, "en"):
        if word in stop_words(code) or _ORDINARY[code].fullmatch(word):
            return True
    return bool(_SAYS_NOTHING.fullmatch(word))


def is_one_word(sentence: str) -> bool:
    """Return whether a folded sentence gives a thing one word that describes nothing."""
    things = list(_THING.finditer(sentence))
    if not things:
        return False
    codes = _likeliest_languages(sentence)
    for thing in things:
        for code in codes:
            for said in filter(None, _said_of(sentence, thing, code)):
                is_other_fact = _OTHER_FACT.search(sentence, 0, said.end())
                if not (is_other_fact or _describes(said["word"], codes)):
                    return True
    return False

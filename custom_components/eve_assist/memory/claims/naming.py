"""The phrases that give something a nickname, in all of EVE's languages at once."""

import re

from ...language.loader import joined
from ...language.text import fold, read

THE_NAME = "@"
_MOST_WORDS = 20


def _compiled(name: str) -> list[re.Pattern[str]]:
    patterns = (fold(each).replace("{name}", name) for each in joined("requests", "nickname"))
    return [re.compile(each.replace("{nickname}", "(?P<nickname>[^@]+?)")) for each in patterns]


_WITH_ANY_NAME = _compiled(".+")
_WITH_THE_NAME = _compiled(THE_NAME)


def may_give_a_nickname(text: str) -> bool:
    """Return whether a text is worded like "by … I mean …", whatever it names."""
    words = read(text).words
    plain = " ".join(words)
    return len(words) <= _MOST_WORDS and any(each.fullmatch(plain) for each in _WITH_ANY_NAME)


def nickname_in(words: str) -> str | None:
    """Return the nickname in some folded words, among which `THE_NAME` stands for the known one."""
    for pattern in _WITH_THE_NAME:
        if match := pattern.fullmatch(words):
            return match["nickname"]
    return None

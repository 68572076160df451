"""Finds the spellings that a name may have when it was said in another case, or with other links.

"W dużym pokoju" is the Duży pokój, and "la lampe du salon" the Lampe salon.
"""

from collections.abc import Iterator

from ...language.language import Language
from ...language.text import Spellings

_SHORTEST_START = 2


def _forms(word: str, language: Language, *, plurals: bool) -> set[str]:
    forms = {word, *language.name_forms.every(word)}
    return forms.union(language.plural_forms.every(word)) if plurals else forms


def _after_a_link(word: str, language: Language) -> set[str]:
    """Return the ways to spell a link and a word: salle "de bain" is the salle "de bains"."""
    forms = (word, f"{word}s", word.removesuffix("s"))
    return {"".join(link) + form for link in ((), *language.links) for form in forms}


def _link_length(words: tuple[str, ...], language: Language) -> int:
    return max((len(link) for link in language.links if words[: len(link)] == link), default=0)


def bent_spellings(
    run: tuple[str, ...], names: Spellings, language: Language, *, plurals: bool
) -> Iterator[tuple[int, set[str]]]:
    """Yield ever more words of a run, as their number and the names that they may begin."""
    if not names.begin_with(run[0][:_SHORTEST_START]):
        return
    begun = set(filter(names.begin_with, _forms(run[0], language, plurals=plurals)))
    at = 1
    while begun:
        yield at, begun
        link = _link_length(run[at:], language)
        at += link
        if at >= len(run):
            return
        if link:
            tails = _after_a_link(run[at], language)
        else:
            tails = _forms(run[at], language, plurals=plurals)
            tails |= {"".join(each) + run[at] for each in language.links}
        begun = set(filter(names.begin_with, (head + tail for head in begun for tail in tails)))
        at += 1

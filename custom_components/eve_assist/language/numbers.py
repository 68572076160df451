"""Number words, by the rules of Unicode's CLDR. Loading a language's rules reads from disk."""

from collections.abc import Iterable

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import NoRuleForNumberError

from .text import letters_of, read

_COUNTING = ["spellout-numbering"]


def _engine(code: str) -> RbnfEngine | None:
    # CLDR keeps the rules of Bokmål under Norwegian.
    code = "no" if code == "nb" else code
    return RbnfEngine.for_language(code) if code in RbnfEngine.get_supported_languages() else None


def _spellings(engine: RbnfEngine, number: float) -> set[str]:
    return {letters_of(text) for text in engine.format_number(number).text_by_ruleset.values()}


def _decimal_point(engine: RbnfEngine) -> str | None:
    try:
        words = read(engine.format_number(2.5).text).words
    except NoRuleForNumberError:
        return None
    return words[1] if len(words) > 1 else None


def number_words(code: str) -> dict[str, float]:
    """Return the numbers up to 100 and their halves, by their words written without spaces."""
    if (engine := _engine(code)) is None:
        return {}
    whole: dict[str, float] = {}
    # "One" is left out, because in most languages it is also the article.
    for number in (0, *range(2, 101)):
        whole |= dict.fromkeys(_spellings(engine, number), number)
    for one in _spellings(engine, 1):
        whole |= {words.removeprefix(one): 100 for words in _spellings(engine, 100)}
    # A zero that is written as a circle has no letters.
    whole.pop("", None)
    numbers = dict(whole)
    if point := _decimal_point(engine):
        for five in _spellings(engine, 5):
            numbers |= {words + point + five: number + 0.5 for words, number in whole.items()}
    return numbers


def words_for_one(code: str) -> frozenset[str]:
    """Return the forms of "one". They are a number only where a plan shows them to be."""
    engine = _engine(code)
    return frozenset(_spellings(engine, 1) if engine else ())


def counting_words(code: str, numbers: Iterable[int]) -> dict[int, tuple[str, ...]]:
    """Return the folded words with which each number is read out."""
    if (engine := _engine(code)) is None:
        return {}
    return {n: read(engine.format_number(n, ruleset_names=_COUNTING).text).words for n in numbers}

"""Counts a separable verb by the same words, whether its particle stands apart or not."""

from ...language.language import Language
from .tokens import TokenKind, Tokens


def _closing_particle(words: list[str], language: Language) -> str | None:
    """Return what the last word means with a verb before it: "pas … aan" switches nothing on."""
    *others, last = words
    verbs = (language.separable.first(last + word) for word in others)
    return next((verb.split()[0] for verb in verbs if verb), None)


def separated(tokens: Tokens, language: Language) -> dict[int, tuple[str, ...]]:
    """Return the bases of separable verbs by token, so that "aanzetten" is "zet … aan"."""
    if not language.separable:
        return {}
    words = {at: token.text for at, token in enumerate(tokens) if token.kind is TokenKind.WORD}
    found = {at: language.separable.first(word) for at, word in words.items()}
    last = max(words, default=None)
    if last is not None and not any(token.is_slot for token in tokens[last:]):
        found[last] = found[last] or _closing_particle(list(words.values()), language)
    return {at: tuple(map(language.base, verb.split())) for at, verb in found.items() if verb}

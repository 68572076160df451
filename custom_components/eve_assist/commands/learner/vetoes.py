"""Recognises sentences that look like a known command and are none. It can only say no."""

from functools import cached_property

from ...language.language import Language
from ...language.text import Sentence
from ...model.decision import Reason, Utterance
from .tokens import Token, TokenKind, Tokens

BY_WORDS = (Reason.NEGATION, Reason.EXCEPTION, Reason.CONDITION, Reason.DELAY, Reason.QUESTION)
"""The vetoes that a word list finds. A proven wording overrules them."""

_LONGEST_PLAIN_NUMBER = 5
_SHORTEST_PART = 4


def _shown(token: Token) -> str:
    if token.kind is TokenKind.NUMBER:
        # "At 7.30" is whatever "at 7" is.
        return f"{int(token.number) if token.looks_like_a_time else token.number:g}"
    return (
        "@" if token.kind is TokenKind.ENTITY or (token.names and " " in token.text) else token.text
    )


def _lines(tokens: Tokens) -> str:
    """Write a sentence so that ^ matches wherever a clause may begin."""
    starts = {0}
    for index, token in enumerate(tokens):
        if token.after_break:
            starts.add(index)
        if index in starts and token.kind is TokenKind.POLITENESS:
            starts.add(index + 1)
    shown = [_shown(token) for token in tokens]
    return "\n".join(" ".join(shown[start:]) for start in sorted(starts))


def _may_head_a_place(word: str, cut: int, language: Language) -> bool:
    """Return whether a compound begins with a room, or with the home: "Hausbeleuchtung"."""
    if language.is_exactly("everywhere", word[:cut]):
        return not language.is_exactly("everywhere", word)
    return language.is_exactly("places", word[:cut])


class Vetoes:
    """One sentence, held against its language's function words."""

    def __init__(self, sentence: Sentence, tokens: Tokens, language: Language) -> None:
        self._sentence, self._tokens, self._language = sentence, tokens, language
        self._plain = " ".join(_shown(t) for t in tokens if t.kind is not TokenKind.POLITENESS)
        # A pattern must match with politeness and without, but the "kan je" of "ik kan je niet
        # horen" is none, and that phrase would no longer look harmless without it.
        is_one_clause = not any(t.after_break or t.kind is TokenKind.POLITENESS for t in tokens)
        lines = self._plain if is_one_clause else _lines(tokens)
        harmless = language.patterns.get("harmless")
        is_enough = is_one_clause or language.finds("harmless", lines)
        text = lines if is_enough else f"{lines}\n{self._plain}"
        self._text = harmless.sub("_", text) if harmless else text
        self._found: dict[str, bool] = {}

    def _has(self, kind: str) -> bool:
        if (found := self._found.get(kind)) is None:
            found = self._found[kind] = self._language.finds(kind, self._text)
        return found

    def veto(self, utterance: Utterance) -> Reason | None:
        """Return why no learned plan may run on this sentence, and none be learned from it."""
        if self.holds_secret:
            return Reason.SECRET
        if self._has("correction") or (self._objects and not utterance.answers):
            return Reason.CORRECTION
        if utterance.answers:
            return Reason.ANSWER
        if reason := next((reason for reason in BY_WORDS if self._has(reason)), None):
            # "When do the bins go out?" sets no condition.
            asks = self._sentence.asks and not self._has("request")
            return Reason.QUESTION if asks and reason is Reason.CONDITION else reason
        if any(":" in word for word in self._sentence.words):
            return Reason.DELAY
        if self._sentence.asks and not self._has("request"):
            return Reason.QUESTION
        if self._leans or (utterance.follows and self.refers_back):
            return Reason.PREVIOUS_TURN
        return None

    @cached_property
    def _objects(self) -> bool:
        return self._language.finds("objection", self._text.partition("\n")[0])

    @cached_property
    def _leans(self) -> bool:
        opener = self._plain.partition(" ")[0]
        if self._language.is_exactly("conjunction", opener):
            return True
        return self._language.finds("leaning", self._without_impersonal)

    @property
    def _without_impersonal(self) -> str:
        """The text without an "it's too dark", whose "it" and "too" point at nothing."""
        pattern = self._language.patterns.get("impersonal")
        return pattern.sub("_", self._text) if pattern else self._text

    @cached_property
    def vetoing_names(self) -> list[Token]:
        """Entities with a name such as "Sunset". A plan that ignores one has ignored a veto."""
        return [
            token
            for token in self._tokens
            if token.kind is TokenKind.ENTITY
            and any(self._language.finds(reason, token.text) for reason in BY_WORDS)
        ]

    @property
    def refers_back(self) -> bool:
        """Whether the sentence would lean on an earlier turn, if there was one."""
        # With no place, "it's too bright" may be about the lamp of a moment ago.
        is_placed = self._has("here") or any(t.kind is TokenKind.PLACE for t in self._tokens)
        text = self._without_impersonal if is_placed else self._text
        return self._language.finds("reference", text) or self._leans

    @cached_property
    def holds_secret(self) -> bool:
        """Whether the sentence speaks of a password, or holds a number as long as one."""
        return self._has("secret") or any(
            word.isdigit() and len(word) > _LONGEST_PLAIN_NUMBER for word in self._sentence.words
        )

    @property
    def is_statement(self) -> bool:
        """Whether it may be a report. Only the LLM can tell "it is dark" from "it is off"."""
        return self._has("statement")

    @property
    def may_hold_a_time(self) -> bool:
        """Whether a number in it may be a time. With no list, any number may."""
        if self._language.has_vetoes:
            return self._has("timing")
        return any(token.kind is TokenKind.NUMBER for token in self._tokens)

    @property
    def says_everywhere(self) -> bool:
        """Whether it seems to mean more than the speaker's room."""
        return self._has("everywhere") and not self._has("here")

    def _unnamed(self) -> str:
        return " ".join("@" if token.is_slot else token.text for token in self._tokens)

    @cached_property
    def unknown_places(self) -> list[str]:
        """Common names of rooms that the sentence holds and the home does not."""
        pattern = self._language.patterns.get("places")
        return [match.group() for match in pattern.finditer(self._unnamed())] if pattern else []

    @cached_property
    def possible_places(self) -> list[str]:
        """Words that may be rooms unknown to the home: after "in the", or heading a compound."""
        language, text = self._language, self._unnamed()
        found = [
            word[:cut]
            for word in text.split()
            for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
            if _may_head_a_place(word, cut, language)
        ]
        # "Ich bin im Bett" names no target at all.
        pattern = None if self.is_statement else language.patterns.get("locative")
        for match in pattern.finditer(text) if pattern else ():
            following = text[match.end() :].split()[:2]
            if "@" not in following and not any(
                language.finds(kind, " ".join(following)) for kind in ("here", "everywhere")
            ):
                found += following[:1]
        return found

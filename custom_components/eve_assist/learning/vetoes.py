"""Recognises sentences that look like a known command and are none. It can only say no."""

from ..model.decision import Reason, Utterance
from .language import Language
from .text import Sentence
from .tokens import Kind, Token, Tokens

_BY_WORDS = (Reason.NEGATION, Reason.EXCEPTION, Reason.CONDITION, Reason.DELAY, Reason.QUESTION)
_LONGEST_PLAIN_NUMBER = 5


def _shown(token: Token) -> str:
    if token.kind is Kind.NUMBER:
        return f"{token.number:g}"
    return "@" if token.names and " " in token.text else token.text


def _lines(tokens: Tokens) -> str:
    """Write a sentence so that ^ matches wherever a clause may begin."""
    starts = {0}
    for index, token in enumerate(tokens):
        if token.after_break:
            starts.add(index)
        if index in starts and token.kind is Kind.POLITENESS:
            starts.add(index + 1)
    shown = [_shown(token) for token in tokens]
    return "\n".join(" ".join(shown[start:]) for start in sorted(starts))


class Screen:
    """One sentence, held against its language's function words."""

    def __init__(self, sentence: Sentence, tokens: Tokens, language: Language) -> None:
        self._sentence, self._tokens, self._language = sentence, tokens, language
        self._plain = " ".join(_shown(t) for t in tokens if t.kind is not Kind.POLITENESS)
        # "Schalte das Licht bitte nicht aus" must match with its politeness and without.
        self._text = f"{_lines(tokens)}\n{self._plain}"
        if harmless := language.patterns.get("harmless"):
            self._text = harmless.sub("_", self._text)

    def _has(self, kind: str) -> bool:
        return self._language.finds(kind, self._text)

    def veto(self, utterance: Utterance) -> Reason | None:
        """Return why no learned plan may run on this sentence, and none be learned from it."""
        if self.holds_secret:
            return Reason.SECRET
        if self.corrects(utterance):
            return Reason.CORRECTION
        if utterance.answers:
            return Reason.ANSWER
        if reason := next((reason for reason in _BY_WORDS if self._has(reason)), None):
            return reason
        if any(":" in word for word in self._sentence.words):
            return Reason.DELAY
        if self._sentence.asks and not self._has("request"):
            return Reason.QUESTION
        if self._has("leaning") or (utterance.follows and self.refers_back):
            return Reason.PREVIOUS_TURN
        return None

    def corrects(self, utterance: Utterance) -> bool:
        """Return whether the sentence says that the last turn went wrong."""
        objects = self._language.finds("objection", self._text.partition("\n")[0])
        return self._has("correction") or (objects and not utterance.answers)

    @property
    def refers_back(self) -> bool:
        """Whether the sentence would lean on an earlier turn, if there was one."""
        return self._has("reference") or self._has("leaning")

    @property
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
    def is_undo(self) -> bool:
        """Whether it asks for nothing but to take the last action back."""
        return self._language.is_exactly("undo", self._plain)

    @property
    def says_everywhere(self) -> bool:
        """Whether it seems to mean more than the speaker's room."""
        return self._has("everywhere") and not self._has("here")

    def _unnamed(self) -> str:
        return " ".join("@" if token.is_slot else token.text for token in self._tokens)

    @property
    def unknown_places(self) -> list[str]:
        """Common names of rooms that the sentence holds and the home does not."""
        pattern = self._language.patterns.get("places")
        return [match.group() for match in pattern.finditer(self._unnamed())] if pattern else []

    @property
    def points_elsewhere(self) -> bool:
        """Whether it says "in the ..." of something that is no room of the home."""
        pattern, text = self._language.patterns.get("locative"), self._unnamed()
        for match in pattern.finditer(text) if pattern else ():
            following = " ".join(text[match.end() :].split()[:2])
            if "@" not in following and not any(
                self._language.finds(kind, following) for kind in ("here", "everywhere")
            ):
                return True
        return False

"""Where a word stands in its clause, and what a word in that place may be."""

from .classifier import Candidate
from .clause import Clause
from .contrast import SENTENCES_NEEDED, belongs_to
from .tokens import Token, TokenKind, Tokens

_WITH_MANY_POSITIONS = ("cover", "valve")
"""A word before the verb may say how far: "half open the blinds"."""
_NEVER_IDLE = ("adverbs", "outright", "halt", "cancel", "everywhere", "places", "vague", "again")
_SHORTEST_COMMAND = 3
_ATTRIBUTES_NEEDED = 2


class Positions:
    """The tokens of a clause, as they stand around the device that a candidate means."""

    def __init__(self, clause: Clause, best: Candidate) -> None:
        self._clause = clause
        self._tokens = clause.tokens
        self._language = clause.now.heard.language
        self._action = best.action
        is_named = any(token.names for token in clause.tokens)
        self._is_aimed = bool(is_named or best.choice or clause.gives_target(best.action))

    def _is(self, at: int, *kinds: str) -> bool:
        text = self._tokens[at].text if 0 <= at < len(self._tokens) else ""
        return any(self._language.is_exactly(kind, text) for kind in kinds)

    def _is_polite(self, token: Token) -> bool:
        is_listed = self._language.is_exactly("manners", token.text)
        return is_listed or token.kind is TokenKind.POLITENESS

    def _first_word(self, tokens: Tokens) -> str:
        return next((token.text for token in tokens if not self._is_polite(token)), "")

    def is_noun(self, at: int) -> bool:
        """Return whether a token names the device, its room, or what only its kind does."""
        if not 0 <= at < len(self._tokens):
            return False
        corpus = self._clause.corpus
        words = self._clause.parts[at]
        is_its_own = any(belongs_to(word, self._action.domain, corpus) for word in words)
        return is_its_own or bool(self._tokens[at].names)

    def names_a_kind(self, at: int) -> bool:
        """Return whether a token is one of the language's words for a device or a quantity."""
        return self._is(at, "device_words", "quantity")

    def has_its_noun(self) -> bool:
        """Return whether a noun names the candidate's own kind. A verb may seem to, too."""
        return any(
            self.is_noun(at) and not token.names
            for at, token in enumerate(self._tokens)
            if self.is_an_object(at)
        )

    def opens(self, at: int) -> bool:
        """Return whether only good manners come before a token."""
        return all(map(self._is_polite, self._tokens[:at]))

    def may_narrow(self, at: int) -> bool:
        """Return whether a token stands where another device, or one of several, would be named."""
        return (
            len(self._clause.parts[at]) > 1
            or self._is(at - 1, "articles", "locative", "linking")
            or self.is_noun(at - 1)
            or self.is_noun(at + 1)
        )

    def is_an_object(self, at: int) -> bool:
        """Return whether a token looks like a noun, whatever it is a noun for."""
        return self.names_a_kind(at) or self._is(at - 1, "articles")

    def is_the_only_verb(self, at: int) -> bool:
        """Return whether all may hang on a token, as on the "remove" of "remove the blue light"."""
        if not (self.opens(at) and self._is(at + 1, "articles")):
            return False
        return not any(map(self.states_an_action, range(len(self._tokens))))

    def is_before_a_color(self, at: int) -> bool:
        """Return whether a token may shade a colour, as in "dark blue"."""
        return any(token.kind is TokenKind.COLOR for token in self._tokens[at + 1 : at + 2])

    def states_an_action(self, at: int) -> bool:
        """Return whether a token is one like "off". The "on" of "volume on the radio" is not."""
        pattern = self._language.patterns.get("outright")
        if pattern is None or (self.is_noun(at - 1) and self._is(at + 1, "articles")):
            return False
        return pattern.match(" ".join(token.text for token in self._tokens[at:])) is not None

    def _is_an_address(self, at: int) -> bool:
        """Return whether a whole command follows, as after "Jarvis"."""
        following = self._tokens[at + 1]
        if following.after_break or following.kind is TokenKind.POLITENESS:
            return True
        is_speaker = self._is(at + 1, "first_person") and not self._is(at + 1, "articles")
        return (is_speaker or self._is_verb(at + 1)) and self._opens_commands(following)

    def _opens_commands(self, token: Token) -> bool:
        examples = self._clause.examples(self._action)
        opened = sum(self._first_word(example.tokens) == token.text for example in examples)
        return opened >= SENTENCES_NEEDED

    def _is_verb(self, at: int) -> bool:
        """Return whether a word stands like the "turn" of "turn off the light"."""
        if self._tokens[at].is_slot or self._is(at, "articles") or self.names_a_kind(at):
            return False
        return any(self._is(later, "articles") for later in range(at + 1, len(self._tokens)))

    def _attributes_before(self, noun: str) -> set[str]:
        """Return the words that have stood between an article and a noun, for this action."""
        found = set()
        for example in self._clause.corpus.examples(self._language.base(noun), self._action):
            texts = [token.text for token in example.tokens]
            for article, attribute, word in zip(texts, texts[1:], texts[2:], strict=False):
                if word == noun and self._language.is_exactly("articles", article):
                    found.add(attribute)
        return found

    def is_a_mere_attribute(self, at: int) -> bool:
        """Return whether it is like the "strong" of "a strong coffee", where others made no odds.

        Before a word for a kind of device it may pick another one: "the garden socket".
        """
        if not self._is(at - 1, "articles") or not self.is_noun(at + 1):
            return False
        if self._is(at, *_NEVER_IDLE) or self.names_a_kind(at) or self.names_a_kind(at + 1):
            return False
        return len(self._attributes_before(self._tokens[at + 1].text)) >= _ATTRIBUTES_NEEDED

    def is_safe_for_any_word(self, at: int) -> bool:
        """Return whether not even an unknown word could name a target, a value or a time there."""
        if not self.opens(at) or len(self._tokens) - at <= _SHORTEST_COMMAND:
            return False
        # With no other place, "conservatory, turn off the lights" names one.
        if not self._is_aimed or self._action.domain in _WITH_MANY_POSITIONS:
            return False
        if self._is(at, *_NEVER_IDLE) or all(map(self._is_polite, self._tokens[at + 1 :])):
            return False
        return self._is_an_address(at)

"""Whether a respelled word fits its place better than the word that was heard."""

from collections.abc import Iterator

from ....language.language import Language
from ....language.sounds import Nearness
from ....model.plan import ids_of
from ..clauses import text_of
from ..contrast import is_filler
from ..examples import Example
from ..sentence import ParsedSentence
from ..tokens import Token, TokenKind, Tokens
from .lexicon import Lexicon
from .respelling import Respelling, words_in

type Company = tuple[str, str]
"""What stands before a word and after it. At either end of a sentence that is nothing."""


def _shown(token: Token, language: Language) -> str:
    if token.names:
        return "<name>"
    return f"<{token.kind}>" if token.is_slot else language.base(token.text)


def _begins_a_place(tokens: list[Token], language: Language) -> bool:
    locative = language.patterns.get("locative")
    return bool(locative and locative.match(text_of(tokens)))


def _companies(word: str, tokens: Tokens, language: Language) -> Iterator[Company]:
    said = [t for t in tokens if t.kind is not TokenKind.POLITENESS or t.text == word]
    shown = ["", *(_shown(token, language) for token in said), ""]
    for at, token in enumerate(said):
        if token.text == word:
            # Whatever can end a sentence can also stand before its "in the kitchen".
            ends = _begins_a_place(said[at + 1 :], language)
            yield shown[at], "" if ends else shown[at + 2]


def _verb(example: Example) -> str | None:
    return example.frame.action.verb if example.frame else None


class Fit:
    """One respelling, in the sentence that it gives."""

    def __init__(
        self, respelling: Respelling, text: str, reading: ParsedSentence, lexicon: Lexicon
    ) -> None:
        self._respelling = respelling
        self._reading = reading
        self._lexicon = lexicon
        self._language = lexicon.language
        self._before = [word.text for word in words_in(text[: respelling.heard[0].start])]
        self._is_real = respelling.nearness is not Nearness.SPACING and all(
            lexicon.is_real(word.text) for word in respelling.heard
        )

    @property
    def name(self) -> Token | None:
        """The name that it is, or is a part of."""
        letters = self._respelling.text.replace(" ", "")
        for token in self._reading.tokens:
            spelled = token.text.replace(" ", "")
            if token.names and (letters in token.text.split() or letters == spelled):
                return token
            if token.names and letters.startswith(spelled) and " " not in self._respelling.text:
                return token
        return None

    def _fits_as_a_name(self, name: Token) -> bool:
        """Real words give way to a name only if they have never meant anything else."""
        if not self._is_real:
            return True
        ids = {each.id for each in name.names}
        heard = self._respelling.letters
        rest = set(name.text.split()) - {self._respelling.text}
        if not rest and self._lexicon.is_function_word(heard):
            return False
        for example in self._lexicon.uses_of(heard):
            case = example.cases[-1]
            is_same_phrase = rest <= set(case.heard.sentence.words)
            if is_same_phrase and ids.isdisjoint(ids_of(case.experience.plan)):
                return False
        return True

    def _company(self, word: str) -> Company | None:
        found = list(_companies(word, self._reading.tokens, self._language))
        earlier = self._before.count(word)
        return found[earlier] if earlier < len(found) else None

    def _uses_in(self, company: Company, word: str) -> list[Example]:
        return [
            example
            for example in self._lexicon.uses_of(word)
            if company in _companies(word, example.tokens, self._language)
        ]

    def _has_stood_by(self, word: str, neighbour: str, side: int) -> bool:
        return any(
            company[side] == neighbour
            for example in self._lexicon.uses_of(word)
            if example.frame
            for company in _companies(word, example.tokens, self._language)
        )

    def _fits_as_a_word(self) -> bool:
        lexicon = self._lexicon
        word, *rest = self._respelling.text.split()
        if (company := self._company(word)) is None:
            return False
        if rest:
            return self._has_stood_by(word, company[1], 1)
        is_empty = is_filler(self._language.base(word), lexicon.corpus)
        # Otherwise the "LED" of "the LED lights" would vanish as "let".
        if not (self._is_real or is_empty or lexicon.is_function_word(word)):
            return self._respelling.nearness is Nearness.SPACING or any(
                self._has_stood_by(word, neighbour, side) for side, neighbour in enumerate(company)
            )
        verbs = set(map(_verb, self._uses_in(company, word))) - {None}
        if not verbs or self._respelling.nearness is Nearness.SPACING:
            return bool(verbs)
        return verbs.issuperset(map(_verb, self._uses_in(company, self._respelling.letters)))

    @property
    def is_good(self) -> bool:
        """Whether commands have had the word in such a place, and nothing had the one heard."""
        if name := self.name:
            return self._fits_as_a_name(name)
        text = self._respelling.text
        kinds = {token.kind for token in self._reading.tokens if token.text == text}
        if not kinds.isdisjoint((TokenKind.COLOR, TokenKind.POLITENESS)):
            return not self._is_real
        return self._fits_as_a_word()

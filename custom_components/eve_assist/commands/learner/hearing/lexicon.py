"""The words that a misheard one may have been, and what is known of the word itself."""

from functools import cached_property
import re
from weakref import WeakKeyDictionary

from ....language.loader import languages_with
from ....language.sounds import Nearness, Soundalikes, one_letter_off
from ....language.text import name_words
from ....language.vocabulary import plain, stop_words
from ..compose import known_parts
from ..corpus import Corpus
from ..examples import Example, slot_marks, words_of
from ..sentence import ParsedSentence
from ..tokens import Gazetteer, TokenKind, of_kind

_FEATURES_READ = 4
_WITH_LONG_VOWELS = languages_with("long_vowels")
_LONG_VOWEL = re.compile(r"([aeou])\1")
_ONE_SYLLABLE = range(3, 6)
_NAME_WORDS: WeakKeyDictionary[Gazetteer, Soundalikes] = WeakKeyDictionary()


def _name_words(gazetteer: Gazetteer) -> Soundalikes:
    if gazetteer not in _NAME_WORDS:
        words = (word for name in gazetteer.names() for word in name_words(name.text))
        _NAME_WORDS[gazetteer] = Soundalikes(words)
    return _NAME_WORDS[gazetteer]


class Lexicon:
    """The words of the home's names, and those of the commands that are like one sentence."""

    def __init__(self, heard: ParsedSentence, corpus: Corpus, gazetteer: Gazetteer) -> None:
        self.corpus = corpus
        self.language = heard.language
        self.names = _name_words(gazetteer)
        self._heard = heard

    def _features(self) -> list[str]:
        """Return the sentence's most telling words and slots. Each has few examples to read."""
        corpus = self.corpus
        words = words_of(self._heard.tokens, self.language)
        known = [word for word in words if corpus.knows(word)]
        if not known and len(words) == 1:
            # A lone word has no company to go by.
            word = of_kind(self._heard.tokens, TokenKind.WORD)[0].text
            known = list(filter(corpus.knows, set(map(self.language.base, one_letter_off(word)))))
        known.sort(key=lambda word: (len(corpus.actions.of(word)), word))
        return [*known[:_FEATURES_READ], *slot_marks(self._heard.tokens)]

    @cached_property
    def commands(self) -> Soundalikes:
        """The words of those commands as they were said, and their colours."""
        words = set()
        for feature in self._features():
            for example in self.corpus.commands(feature):
                for token in example.tokens:
                    if token.kind in (TokenKind.WORD, TokenKind.POLITENESS, TokenKind.COLOR):
                        words.add(token.text)
        return Soundalikes(words)

    def __contains__(self, word: str) -> bool:
        return word in self.names or word in self.commands

    def _is_another_form(self, heard: str, known: str) -> bool:
        """Return whether the difference is grammar: "closed" and "close", "Läden" and "Laden"."""
        endings = self.language.kept_endings
        if heard.endswith(endings) != known.endswith(endings):
            return True
        # A recogniser may lose an umlaut, but it adds none.
        return plain(heard) == known and heard.count("e") > known.count("e")

    def _differs_in_length(self, heard: str, known: str) -> bool:
        """Return whether a vowel's length makes them two words: "koop" is no "kop"."""
        if self.language.code not in _WITH_LONG_VOWELS or len(heard) not in _ONE_SYLLABLE:
            return False
        return _LONG_VOWEL.findall(heard) != _LONG_VOWEL.findall(known)

    def near(self, heard: str) -> dict[str, Nearness]:
        """Return the words that some letters may have been."""
        found = dict(self.names.near(heard)) | dict(self.commands.near(heard))
        return {
            word: nearness
            for word, nearness in sorted(found.items())
            if not (self._is_another_form(heard, word) or self._differs_in_length(heard, word))
        }

    def uses_of(self, word: str) -> list[Example]:
        """Return the latest sentences that held a word, be they commands or other talk."""
        base = self.language.base(word)
        return [*self.corpus.commands(base), *self.corpus.examples(base, None)]

    def is_function_word(self, word: str) -> bool:
        """Return whether a word is one of the small ones that any sentence may hold."""
        return word in stop_words(self.language.code)

    def is_known(self, word: str) -> bool:
        """Return whether a word is a function word, or a command has had it."""
        return self.is_function_word(word) or bool(known_parts(word, self.language, self.corpus))

    def is_real(self, word: str) -> bool:
        """Return whether a word is known to exist, and so was no slip of the recogniser's."""
        language = self.language
        kinds = ("outright", "places", "device_words")
        return (
            self.is_known(word)
            or word in self.names
            or any(language.is_exactly(kind, word) for kind in kinds)
            or bool(self.corpus.examples(language.base(word), None))
        )

"""Whether a claim may change what a sentence is to do, going by the words of both."""

from enum import IntEnum
from itertools import pairwise
import re

from msgspec import Struct

from ..commands.learner.contrast import names_domain
from ..commands.learner.corpus import Corpus
from ..commands.learner.sentence import ParsedSentence
from ..commands.learner.slots import leaves
from ..commands.learner.tokens import TokenKind, of_kind
from ..commands.learner.unsaid import holds
from ..home.catalogue import ENTITY
from ..language.language import Language
from ..language.loader import by_language
from ..language.text import fold, read
from ..language.vocabulary import stem_of, stop_words, weak_stems
from ..memory.claims.naming import may_give_a_nickname
from ..memory.claims.phrases import is_instruction, speaks_of_habit
from ..model.claim import Claim, Kind
from ..model.home import Name
from ..model.plan import Plan, Scope, ids_of, keys_of

_DEVICE_WORDS = {
    code: re.compile(
        "|".join(fold(p) for key in ("fitting", "appliance", "blind") for p in lists[key])
    )
    for code, lists in by_language("entrances").items()
}
_COMMAND_WORDS = ("outright", "quantity", "unit", "everywhere", "here")
_SHORTEST_PART = 3
_MOST_BESIDE_A_VALUE = 1
_ENDINGS = ("turn_off", "close_cover", "media_pause", "media_stop")


class Bearing(IntEnum):
    """How far a claim speaks of a sentence."""

    NONE = 0
    FAINT = 1
    """Worth one question to the LLM, but no reason to sit in the dark while that is off."""
    CLEAR = 2


def is_everyday(word: str, language: Language) -> bool:
    """Tell "light" and "brightness" from "reading", and "Licht" from "Leselicht"."""
    devices = _DEVICE_WORDS.get(language.code)
    if devices and devices.fullmatch(word):
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART)
        return not any(devices.fullmatch(word[cut:]) for cut in cuts)
    return any(language.is_exactly(kind, word) for kind in _COMMAND_WORDS)


class BearingWords(Struct, frozen=True, gc=False):
    """What a sentence or a claim is about."""

    key: str
    own: frozenset[str]
    """The stems of the words that could be given a meaning: "usual", "cosy"."""
    everyday: frozenset[str]
    """The stems of words for devices, and for what is done to them."""
    bases: frozenset[str]
    """Both, as the learner knows them."""
    names: tuple[Name, ...]
    has_number: bool
    has_level: bool
    """A number with a unit, such as 30 percent."""
    has_color: bool
    is_conditional: bool
    is_order: bool
    is_habit: bool

    @classmethod
    def of(cls, heard: ParsedSentence, claimed: str = "") -> BearingWords:
        """Sort the words of a text. A claim also gives it as it was written."""
        language = heard.language
        own: set[str] = set()
        everyday: set[str] = set()
        bases: set[str] = set()
        for token in of_kind(heard.tokens, TokenKind.WORD):
            stem = stem_of(token.text, language.code)
            if token.text in stop_words(language.code) or stem in weak_stems(language.code):
                continue
            (everyday if is_everyday(token.text, language) else own).add(stem)
            bases.add(language.base(token.text))
        return cls(
            key=heard.sentence.key.removesuffix("?"),
            own=frozenset(own),
            everyday=frozenset(everyday),
            bases=frozenset(bases),
            names=tuple(name for token in heard.tokens for name in token.names),
            has_number=bool(heard.numbers),
            has_level=any(
                first.kind is TokenKind.NUMBER and language.is_exactly("unit", second.text)
                for first, second in pairwise(heard.tokens)
            ),
            has_color=bool(of_kind(heard.tokens, TokenKind.COLOR)),
            is_conditional=holds(heard, "condition") or holds(heard, "delay"),
            is_order=is_instruction(claimed),
            is_habit=speaks_of_habit(claimed),
        )


class PlannedSentence:
    """A sentence with its plan, to hold claims against."""

    def __init__(self, heard: ParsedSentence, plan: Plan, corpus: Corpus) -> None:
        self._said = said = BearingWords.of(heard)
        self._corpus = corpus
        self._entities = keys_of(plan)
        self.ids = ids_of(plan)
        self._domains = {step.target.domain or step.domain for step in plan}
        # The milk of "add milk to the list" is handed on, whatever is known about milk.
        values = (value for step in plan for _, value in leaves(step.data.as_dict(), ()))
        passed_on = read(" ".join(map(str, values))).words
        self._own = said.own - {stem_of(word, heard.language.code) for word in passed_on}
        is_set = said.has_number or said.has_color
        self._leaves_value_open = not is_set and any(s.service not in _ENDINGS for s in plan)

    def bearing_of(self, claim: Claim, told: BearingWords) -> Bearing:
        """Return how far a claim may change the plan."""
        named = {name.id for name in told.names} | {subject.id for subject in claim.subjects}
        is_order = claim.kind is Kind.INSTRUCTION or told.is_order
        by_words = self._by_own_words(claim, told, named, is_order=is_order)
        if claim.kind is Kind.OBSERVATION:
            return by_words
        if is_order:
            return max(by_words, self._of_order(told, named))
        return max(by_words, self._of_fact(claim, told, named))

    def _offers_another_target(self, claim: Claim, told: BearingWords) -> bool:
        # A device that has been renamed since is no longer found in the text.
        known = self.ids | {name.id for name in told.names}
        if any(each.registry == ENTITY and each.id not in known for each in claim.subjects):
            return True
        shares_device = bool(told.everyday & self._said.everyday)
        return any(
            name.id not in self.ids
            and (name.domain in self._domains if name.scope is Scope.ENTITY else shares_device)
            for name in told.names
        )

    def _by_own_words(
        self, claim: Claim, told: BearingWords, named: set[str], *, is_order: bool
    ) -> Bearing:
        """Find "the reading light is …" for "reading light on"."""
        said = self._said
        shared = self._own & told.own
        # "Good night" has no word that says anything alone.
        is_idiom = not (said.everyday or said.names or said.has_number)
        is_quoted = is_idiom and f" {said.key} " in f" {told.key} "
        if not (shared or is_quoted):
            return Bearing.NONE
        is_whole = is_quoted or shared == self._own
        # A verb that happens to be shared does not outweigh the name of the target.
        is_targeted = not said.names or any(name.id in named for name in said.names)
        has_value = told.has_level or told.has_color or (told.has_number and is_whole)
        is_firm = self._offers_another_target(claim, told) or (is_order and is_whole)
        speaks_of_devices = bool(told.everyday or named)
        if is_firm or (has_value and self._leaves_value_open):
            if named and not is_targeted:
                return Bearing.NONE
            # "Cosy means red" gives a setting, "the reading glasses are in the blue case" hardly.
            says_little_else = len(told.own - said.own) <= _MOST_BESIDE_A_VALUE
            is_setting = told.has_level or speaks_of_devices or says_little_else
            is_meant = is_order or told.is_habit or (is_quoted and told.is_conditional)
            return Bearing.CLEAR if is_firm or is_setting or is_meant else Bearing.FAINT
        is_covered = is_whole and said.everyday <= told.everyday and is_targeted
        if is_covered and any(name.scope is Scope.ENTITY for name in told.names):
            return Bearing.CLEAR if not named <= self.ids and not said.names else Bearing.FAINT
        if is_order or is_covered or (is_whole and speaks_of_devices):
            return Bearing.FAINT
        return Bearing.NONE

    def _of_order(self, told: BearingWords, named: set[str]) -> Bearing:
        """Find "never set the lights above 50 percent"."""
        if named & self._entities:
            # "Never above 50 percent" says nothing against switching it off.
            is_moot = told.has_level and not (self._leaves_value_open or self._said.has_number)
            return Bearing.FAINT if is_moot else Bearing.CLEAR
        is_of_kind = bool(told.everyday & self._said.everyday) or any(
            names_domain(word, domain, self._corpus)
            for word in told.bases
            for domain in self._domains
        )
        if named & self.ids:
            return Bearing.CLEAR if is_of_kind else Bearing.FAINT
        if named:
            names_a_place = any(name.scope is not Scope.ENTITY for name in told.names)
            is_rival = is_of_kind and not (names_a_place or self._said.names)
            return Bearing.FAINT if is_rival else Bearing.NONE
        if is_of_kind:
            return Bearing.CLEAR
        return Bearing.FAINT if told.everyday else Bearing.NONE

    def _of_fact(self, claim: Claim, told: BearingWords, named: set[str]) -> Bearing:
        """Find "I like the desk lamp at 30 percent", but not "the desk lamp was a gift"."""
        said = self._said
        names_device = bool(named & self._entities)
        is_elsewhere = bool(named) and named.isdisjoint(self.ids)
        shares_kind = bool(told.everyday & said.everyday)
        if self._leaves_value_open and (told.has_level or told.has_color):
            if told.has_level and (names_device or (shares_kind and named & self.ids)):
                return Bearing.CLEAR
            # "The reading light is 30 percent" is about that light alone.
            is_general = not told.own or told.is_habit
            if names_device or (shares_kind and is_general and not is_elsewhere):
                return Bearing.FAINT
        is_restated = bool(said.names or claim.scope.area_id) and (
            said.everyday <= told.everyday and all(name.id in named for name in said.names)
        )
        if is_restated and self._offers_another_target(claim, told):
            return Bearing.CLEAR if may_give_a_nickname(claim.text) else Bearing.FAINT
        is_about_it = names_device or (shares_kind and bool(named & self.ids))
        return Bearing.FAINT if is_about_it and told.is_habit else Bearing.NONE

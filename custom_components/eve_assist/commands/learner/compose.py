"""Builds a plan for a sentence from what its words stood for in other sentences."""

from collections.abc import Iterator
from copy import replace
from itertools import pairwise

from msgspec import Struct

from ...language.language import Language
from ...model.decision import Reason
from ...model.home import Name
from ...model.plan import Step
from .action import choose
from .clause import Clause, Parts
from .clauses import MOST_WORDS_BETWEEN, has_conjunction, parts_of, text_of
from .contrast import is_filler
from .corpus import Corpus
from .exact import is_untested_hour
from .examples import Action
from .outside import has_untested_values
from .sentence import ParsedSentence
from .separable import separated
from .situation import Refusal, Situation
from .stray_words import unknown_words
from .target import aim
from .tokens import Token, TokenKind, Tokens, counting_one, of_kind
from .unsaid import has_own_fields

_MOST_CLAUSES = 4

_SHORTEST_HEAD = 2
_SHORTEST_TAIL = 4


def _listed(parts: list[list[Token]], heard: ParsedSentence, corpus: Corpus) -> list[str]:
    """Read "light in kitchen and hall off" as the same command once for each name."""
    # Speech recognition drops an "uh", so after a bare comma a name may replace the one before.
    if not has_conjunction(heard):
        return []
    names = [parts[0][-1]]
    before = {token.text for token in parts[0]}
    rest: list[Token] = []
    for part in parts[1:]:
        at = next((at for at, token in enumerate(part) if token.is_slot), None)
        if rest or at is None or at > MOST_WORDS_BETWEEN:
            return []
        if not all(
            token.text in before or is_filler(heard.language.base(token.text), corpus)
            for token in part[:at]
        ):
            return []
        names.append(part[at])
        rest = part[at + 1 :]
    if not names[0].names or any(one.kind is not other.kind for one, other in pairwise(names)):
        return []
    return [text_of([*parts[0][:-1], name, *rest]) for name in names]


def clause_readings(heard: ParsedSentence, corpus: Corpus) -> list[list[str]]:
    """Return the ways to split a sentence into commands, most literal first."""
    readings = []
    for tokens in heard.parses:
        parts = parts_of(tokens, heard)
        if 1 < len(parts) <= _MOST_CLAUSES:
            readings += [[text_of(part) for part in parts], _listed(parts, heard, corpus)]
    return [reading for reading in readings if reading]


class Composition(Struct, frozen=True):
    """A composed step and what backs it."""

    step: Step
    action: Action
    clause: Clause

    @property
    def unknown_words(self) -> list[str]:
        """The words that were passed over although no command has had them."""
        tokens = self.clause.tokens
        language = self.clause.now.heard.language
        places = unknown_words(tokens, self.clause.parts, language)
        return [language.base(tokens[at].text) for at in places]


def _splits(word: str, language: Language) -> Iterator[tuple[str, ...]]:
    if verb := language.separable.first(word):
        yield tuple(map(language.base, verb.split()))
    yield (language.base(word),)
    for cut in range(_SHORTEST_HEAD, len(word) - _SHORTEST_TAIL + 1):
        head, tail = word[:cut], language.base(word[cut:])
        yield language.base(head), tail
        if cut > _SHORTEST_TAIL:
            yield from ((language.base(head.removesuffix(j)), tail) for j in language.joints)


def known_parts(word: str, language: Language, corpus: Corpus) -> tuple[str, ...]:
    """Return a word as the corpus knows it: whole, as a compound of two, or not at all."""
    return next((parts for parts in _splits(word, language) if all(map(corpus.knows, parts))), ())


def _parts(tokens: Tokens, language: Language, corpus: Corpus) -> Parts:
    parts = [
        known_parts(t.text, language, corpus) if t.kind is TokenKind.WORD else () for t in tokens
    ]
    for at, bases in separated(tokens, language).items():
        parts[at] = bases if all(map(corpus.knows, bases)) else ()
    return tuple(parts)


def _named_entity(tokens: Tokens, now: Situation) -> Name | None:
    entities = of_kind(tokens, TokenKind.ENTITY)
    if not entities:
        return None
    names = entities[0].names
    if len(names) > 1:
        places = of_kind(tokens, TokenKind.PLACE)
        areas = [name.id for name in places[0].names] if places else [now.room or ""]
        names = tuple(name for name in names if name.area_id in areas)
    if len(names) != 1:
        raise Refusal(Reason.AMBIGUOUS)
    return names[0]


def _entity_is_a_value(words: frozenset[str], tokens: Tokens, corpus: Corpus) -> bool:
    """Return whether a word only goes with actions that take the named entity in their data."""
    return bool(of_kind(tokens, TokenKind.ENTITY)) and any(
        corpus.knows(word) and all(a.slot(TokenKind.ENTITY) for a in corpus.actions.of(word))
        for word in words
    )


def _compose(tokens: Tokens, now: Situation, corpus: Corpus, *, seconding: bool) -> Composition:
    language = now.heard.language
    parts = _parts(tokens, language, corpus)
    unknown = unknown_words(tokens, parts, language)
    if seconding or not unknown:
        return _from_parts(tokens, parts, now, corpus, seconding=seconding)
    if len(unknown) > 1:
        raise Refusal(Reason.UNKNOWN_WORD)
    try:
        return _from_parts(tokens, parts, now, corpus, seconding=False)
    except Refusal:
        raise Refusal(Reason.UNKNOWN_WORD) from None


def _from_parts(
    tokens: Tokens, parts: Parts, now: Situation, corpus: Corpus, *, seconding: bool
) -> Composition:
    slots = [token.kind for token in tokens if token.is_slot]
    if len(set(slots)) < len(slots):
        raise Refusal(Reason.AMBIGUOUS)
    words: frozenset[str] = frozenset().union(*parts)
    clause = Clause(
        tokens,
        words,
        None if _entity_is_a_value(words, tokens, corpus) else _named_entity(tokens, now),
        now,
        corpus,
        seconding,
        parts,
    )
    best = choose(clause)
    step = aim(clause, best)
    cases = [case for example in clause.examples(best.action) for case in example.cases]
    if is_untested_hour((step,), cases, now) or has_untested_values(step, cases, now):
        raise Refusal(Reason.MISSING_EVIDENCE)
    return Composition(step, best.action, clause)


def _either_reading(now: Situation, corpus: Corpus, *, seconding: bool) -> Composition:
    named, *plain = now.heard.parses
    if not plain:
        return _compose(named, now, corpus, seconding=seconding)
    entity = of_kind(named, TokenKind.ENTITY)[0].names[0].id
    if corpus.loose_names[entity] > corpus.slot_values[TokenKind.ENTITY][entity]:
        return _compose(plain[0], now, corpus, seconding=seconding)
    try:
        return _compose(named, now, corpus, seconding=seconding)
    except Refusal as refusal:
        # "Kitchen light" may also be read as a room and a word, if that ends at the same lamp.
        try:
            composition = _compose(plain[0], now, corpus, seconding=seconding)
        except Refusal:
            raise refusal from None
        if [member.key for member in composition.step.members] != [entity]:
            raise
        return composition


def compose(now: Situation, corpus: Corpus, *, seconding: bool = False) -> Composition:
    """Return the one step that a sentence stands for, or raise a `Refusal`."""
    try:
        return _either_reading(now, corpus, seconding=seconding)
    except Refusal as refusal:
        heard = now.heard
        counted = counting_one(heard.tokens, heard.language)
        if counted is None or refusal.reason is Reason.CONFLICTING_EVIDENCE:
            raise
        now = replace(now, heard=ParsedSentence(heard.sentence, heard.language, counted))
        try:
            composition = _compose(counted, now, corpus, seconding=seconding)
        except Refusal:
            raise refusal from None
        # "One" counts a script's portions, but never sets a level.
        if not has_own_fields(composition.step):
            raise
        return composition

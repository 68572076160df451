"""Decides whether words that are no part of an action's evidence may be passed over.

Such a word matters where it may name or narrow a target, a value or a time.
"""

from ...language.language import Language
from ...model.decision import Reason
from . import boldness
from .classifier import Candidate
from .clause import Clause, Parts
from .contrast import SENTENCES_NEEDED, is_accounted_for, is_common, objects_to, stands_for
from .passengers import function_words, is_passenger
from .position import Positions
from .room import OF_NO_KIND
from .situation import Refusal
from .tokens import TokenKind, Tokens

_VALUE_SHARE = 0.4
_UNKNOWN_WEIGHT = 2


def unknown_words(tokens: Tokens, parts: Parts, language: Language) -> list[int]:
    """Return where the words stand that no command has had, function words aside."""
    found = [
        at for at, token in enumerate(tokens) if token.kind is TokenKind.WORD and not parts[at]
    ]
    return sorted(set(found) - function_words(tokens, language)) if found else []


class _Words:
    """The words of a clause, held against one candidate."""

    def __init__(self, clause: Clause, best: Candidate, *, is_named: bool) -> None:
        self._clause = clause
        self._corpus = clause.corpus
        self._function_words = function_words(clause.tokens, clause.now.heard.language)
        self._best = best
        self._action = best.action
        self._is_named = is_named
        self._thing = None if clause.gives_target(best.action) else best.thing
        self._positions = Positions(clause, best)
        # A new word may be the very thing that the LLM got wrong, unless another names the thing.
        self.is_lenient = clause.seconding and is_named

    def _objects(self, word: str, at: int) -> bool:
        """Return whether a word has so far stood for another verb or kind of device."""
        action = self._action
        corpus = self._corpus
        if objects_to(word, action.verb, corpus.verbs):
            return True
        # Coffee is only ever switched on, which makes the "coffee light" no way to say "on".
        if stands_for(word, action.verb, corpus.verbs) and not self._positions.is_an_object(at):
            return False
        return objects_to(word, action.domain, corpus.domains)

    def _means_a_value(self, word: str) -> bool:
        """Return whether a word has often meant one level, as "full" does, and this is none."""
        actions = self._corpus.actions.of(word)
        if self._action.has_a_value or actions.get(self._action, 0) >= SENTENCES_NEEDED:
            return False
        fixed = sum(n for other, n in actions.items() if other.has_a_value and not other.slots)
        if fixed and self._action.is_a_step and not any(other.is_a_step for other in actions):
            return True
        return fixed >= _VALUE_SHARE * sum(actions.values())

    def _may_shade_a_color(self, word: str, at: int) -> bool:
        actions = self._corpus.actions.of(word)
        is_of_a_level = self._action not in actions and any(other.is_a_step for other in actions)
        positions = self._positions
        return is_of_a_level and positions.is_before_a_color(at) and not positions.is_an_object(at)

    def _may_be_an_amount(self, word: str) -> bool:
        """Return whether it may say how far: "a bit" only went with steps, "fully" with none."""
        is_a_step = self._action.is_a_step
        return all(other.is_a_step != is_a_step for other in self._corpus.actions.of(word))

    def _is_harmless(self, word: str, at: int) -> bool:
        """Return whether a known word that does not fit cannot change the plan either."""
        positions = self._positions
        if positions.states_an_action(at):
            return False
        if self._may_be_an_amount(word) and not positions.opens(at):
            return False
        # "Change the bulb" says neither on nor off.
        if self._action.switches and not self._best.choice and positions.is_the_only_verb(at):
            return False
        if is_common(word, self._corpus):
            return True
        if self._action.sets_a_value and positions.is_the_only_verb(at):
            return False
        if not is_passenger(word, self._clause, self._best):
            is_rare = sum(self._corpus.verbs.of(word).values()) < SENTENCES_NEEDED
            return is_rare and self._has_an_object() and positions.is_safe_for_any_word(at)
        if self._corpus.things.seen(word, self._best.thing):
            return True
        if positions.names_a_kind(at) or not self._has_an_object():
            return False
        return self._thing is None or not positions.may_narrow(at)

    def _has_an_object(self) -> bool:
        """Return whether the words that fit leave no other to be what is acted on."""
        if not self._is_named:
            return False
        is_picked = self._clause.entity or self._best.choice
        return bool(is_picked or not self._action.switches or self._positions.has_its_noun())

    def _is_a_step_of_the_level(self, word: str) -> bool:
        actions = self._corpus.actions.of(word)
        if self._thing and not self._corpus.things.seen(word, self._thing):
            return False
        return any(other.is_a_step and other.domain == self._action.domain for other in actions)

    def _may_single_out(self, word: str) -> bool:
        """Return whether a function word has picked a device, as the "my" of "my lamp" may."""
        if is_common(word, self._corpus):
            return False
        return not is_passenger(word, self._clause, self._best, domain=self._action.domain)

    def weigh_known(self, word: str, at: int) -> int:
        """Return 1 for a word that is passed over and 0 for one that fits, or raise a `Refusal`."""
        is_plain = at in self._function_words
        if not is_plain and (self._means_a_value(word) or self._may_shade_a_color(word, at)):
            raise Refusal(Reason.CONFLICTING_EVIDENCE)
        objects = self._objects(word, at)
        if not objects and (
            self.is_lenient or is_accounted_for(word, self._action, self._thing, self._corpus)
        ):
            return 0
        # Whether "raise" also goes with a level is for the number's frame to show.
        if self._action.slot(TokenKind.NUMBER) and self._is_a_step_of_the_level(word):
            return 0
        if is_plain and not self._may_single_out(word):
            return 0
        if not is_plain and self._is_harmless(word, at):
            return 1
        raise Refusal(Reason.CONFLICTING_EVIDENCE if objects else Reason.MISSING_EVIDENCE)

    def weigh_unknown(self, at: int) -> int:
        """Return for how many stray words an unknown one counts, or raise a `Refusal`."""
        positions = self._positions
        if self.is_lenient:
            # "Kitchen counter lights" is where an LLM takes the whole room by mistake.
            is_enclosed = positions.is_noun(at - 1) and positions.is_noun(at + 1)
            if is_enclosed and self._thing and not self._best.choice:
                raise Refusal(Reason.UNKNOWN_WORD)
            return 0
        if self._has_an_object() and positions.is_safe_for_any_word(at):
            return _UNKNOWN_WEIGHT
        is_one_of_a_kind = self._action.domain in OF_NO_KIND and self._best.choice
        if is_one_of_a_kind and self._is_named and positions.is_a_mere_attribute(at):
            return _UNKNOWN_WEIGHT
        raise Refusal(Reason.UNKNOWN_WORD)


def check_words(clause: Clause, best: Candidate, *, is_named: bool) -> None:
    """Refuse unless each word belongs with the candidate, or cannot change it.

    `is_named`: a name or a word of the clause tells what kind of device is meant.
    """
    words = _Words(clause, best, is_named=is_named)
    unknown = unknown_words(clause.tokens, clause.parts, clause.now.heard.language)
    stray = sum(map(words.weigh_unknown, unknown))
    for at, parts in enumerate(clause.parts):
        stray += sum(words.weigh_known(word, at) for word in parts)
    if stray > boldness.STRAY_WORDS and not words.is_lenient:
        raise Refusal(Reason.MISSING_EVIDENCE)

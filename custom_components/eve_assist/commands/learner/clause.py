"""One command of a sentence, as composing sees it."""

from functools import cached_property

from msgspec import Struct, field

from ...model.home import Name
from .contrast import without_fillers
from .corpus import Corpus
from .examples import Action, Example, slot_marks
from .situation import Situation
from .tokens import TokenKind, Tokens

type Parts = tuple[tuple[str, ...], ...]
"""For each token, the known words that it is made of."""


class Clause(Struct, frozen=True, dict=True):
    """One command, with its words as the corpus counts them. It holds until that changes."""

    tokens: Tokens
    words: frozenset[str]
    entity: Name | None
    now: Situation
    corpus: Corpus
    seconding: bool
    """The LLM has answered this sentence, and the question is only whether the words agree."""
    parts: Parts
    _examples: dict[Action | None, list[Example]] = field(default_factory=dict)

    @cached_property
    def content(self) -> frozenset[str]:
        """The words that are no fillers."""
        return without_fillers(self.words, self.corpus)

    @cached_property
    def _kinds(self) -> set[TokenKind]:
        """The kinds of its tokens that may go into the data."""
        kinds = {token.kind for token in self.tokens if token.is_slot}
        return kinds - {TokenKind.ENTITY} if self.entity else kinds

    def gives_target(self, action: Action) -> bool:
        """Return whether no word has to pick the device: it is named, or the only one."""
        return self.entity is not None or self.now.is_alone(action.domain)

    def uses_values(self, action: Action) -> bool:
        """Return whether an action has a slot for each of its values. A place may be a target."""
        return all(kind is TokenKind.PLACE or action.slot(kind) for kind in self._kinds)

    def fills(self, action: Action) -> bool:
        """Return whether it gives a value for each of an action's slots."""
        return all(slot.kind in self._kinds for slot in action.slots)

    def examples(self, action: Action | None) -> list[Example]:
        """Return an action's latest examples that share a content word or a slot with it."""
        if action not in self._examples:
            features = sorted(self.content | slot_marks(self.tokens))
            found = [e for feature in features for e in self.corpus.examples(feature, action)]
            self._examples[action] = list(dict.fromkeys(found))
        return self._examples[action]

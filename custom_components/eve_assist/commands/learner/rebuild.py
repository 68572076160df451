"""Teaches a new learner a whole history, in less time and memory than turn by turn."""

from collections.abc import Iterator

from ...model.experience import Experience
from ...model.sharing import Share
from .examples import order_of
from .learner import Learner


class Rebuild:
    """Makes each sentence's example once, from all of its answers. Verdicts come afterwards."""

    def __init__(self, learner: Learner, share: Share) -> None:
        self.learner, self._share = learner, share

    def add(self, experience: Experience) -> None:
        """Take an experience."""
        self.learner.file(experience, self._share)

    def finish(self) -> Iterator[None]:
        """Fill the lists and count the examples. It yields after each small step."""
        learner = self.learner
        disputed = learner.lists.disputes.by_sentence
        for key in {*learner.phrasings, *learner.lists.replays, *disputed}:
            learner.lists.exchange((), learner.rows_of(key))
            yield
        if not learner.language.has_vetoes:
            return
        for key in learner.phrasings:
            learner.abstract(key, self._share)
            yield
        examples = list(filter(None, learner.examples.values()))
        # Oldest first, each goes to the end of the corpus's lists. Sorting by a number is quick.
        examples.sort(key=lambda example: order_of(example)[0])
        for example in examples:
            learner.corpus.add(example)
            yield

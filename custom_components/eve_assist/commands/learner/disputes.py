"""The answers that a second opinion disagreed with, and whether that is still to be settled."""

from collections.abc import Container

from ...model.experience import Experience, Opinion, Verdict
from .opposites import disagreement
from .phrasing import WINDOW, Phrasing


def is_overruled(phrasing: Phrasing | None, opinion: Opinion) -> bool:
    """Return whether a person has taught or confirmed what a second opinion disagrees with."""
    return any(
        case.experience.opinion or disagreement(opinion.plan, case.experience, case.heard)
        for case in (phrasing.decreed if phrasing else ())
    )


def _verdict(phrasing: Phrasing, experience: Experience) -> Verdict | None:
    feedback = phrasing.verdict_on(experience)
    return feedback.verdict if feedback else None


class Disputes:
    """The latest disputed answers of each sentence, oldest first."""

    def __init__(self) -> None:
        self.by_sentence: dict[str, tuple[Experience, ...]] = {}

    def add(self, key: str, experience: Experience) -> None:
        """Take a disputed answer."""
        others = [each for each in self.by_sentence.get(key, ()) if each.id != experience.id]
        ordered = sorted([*others, experience], key=lambda each: (each.rank, each.id))
        self.by_sentence[key] = tuple(ordered[-WINDOW:])

    def forget(self, key: str, ids: Container[str]) -> None:
        """Drop some of a sentence's disputed answers."""
        if kept := [each for each in self.by_sentence.pop(key, ()) if each.id not in ids]:
            self.by_sentence[key] = tuple(kept)

    def unsettled(self, key: str, phrasing: Phrasing | None) -> list[Experience]:
        """Return the answers that keep a sentence with the LLM.

        A person settles it, and so does an LLM that has more often agreed with the second opinion.
        """
        disputed = list(self.by_sentence.get(key, ()))
        if not disputed or phrasing is None:
            return disputed
        if phrasing.decreed:
            return []
        disputed = [each for each in disputed if not phrasing.refutes(each)]
        if not disputed or (opinion := disputed[-1].opinion) is None:
            return []
        agreeing = sum(
            bool(case.experience.plan)
            and not disagreement(opinion.plan, case.experience, case.heard)
            for case in phrasing.answers
        )
        return [] if agreeing > len({each.root for each in disputed}) else disputed

    def to_review(self, key: str, phrasing: Phrasing) -> list[Experience]:
        """Return each owner's latest unsettled answer, unless the dispute has been dismissed."""
        unsettled = self.unsettled(key, phrasing)
        if not unsettled or any(
            case.experience.opinion and _verdict(phrasing, case.experience) is Verdict.REJECT
            for case in phrasing.cases
        ):
            return []
        latest = {each.user_id: each for each in unsettled}
        # Where the household has said the same, its row stands for a user's as well.
        return [latest[None]] if None in latest else list(latest.values())

"""Keeps the experiences that were questions, and the verdicts on them, by their wording."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from copy import replace

from ...model.experience import Experience, Feedback, Flaw, Source, Verdict
from ...model.question import Query

_TURNS_WEIGHED = 12
_WORDINGS_PER_WORD = 16


def _order(experience: Experience) -> tuple[int, str]:
    return experience.rank, experience.id


class AskedIndex:
    """The evidence on questions in one language. `questions/` draws the conclusions."""

    def __init__(self) -> None:
        self._turns: dict[str, list[Experience]] = {}
        self._verdicts: dict[str, dict[str, tuple[Experience, Feedback]]] = {}
        self._wording_of: dict[str, str] = {}
        self._by_word: dict[str, list[str]] = {}

    def __contains__(self, wording: str) -> bool:
        return wording in self._turns or wording in self._verdicts

    def add(self, experience: Experience) -> None:
        """Take an experience, if it is evidence on a question."""
        asked = experience.asked
        if asked is None or experience.source is Source.EVE or experience.flaw is Flaw.FAILED:
            return
        if asked.wording not in self._turns:
            for word in set(asked.wording.split()):
                insort(self._by_word.setdefault(word, []), asked.wording)
        turns = self._turns.setdefault(asked.wording, [])
        at = bisect_left(turns, _order(experience), key=_order)
        if at == len(turns) or turns[at].id != experience.id:
            turns.insert(at, experience)
        self._wording_of[experience.id] = asked.wording

    def judge(self, experience: Experience, feedback: Feedback) -> None:
        """Take a verdict. The latest counts, but a suspension never replaces a refutation."""
        if experience.asked is None:
            return
        wording = self._wording_of[experience.id] = experience.asked.wording
        verdicts = self._verdicts.setdefault(wording, {})
        was_refuted = any(
            each.id == experience.id for each in self._judged(wording, Verdict.REFUTE)
        )
        if feedback.verdict is Verdict.WITHDRAW:
            verdicts.pop(experience.id, None)
        elif feedback.verdict is not Verdict.SUSPEND or not was_refuted:
            verdicts[experience.id] = experience, feedback

    def forget(self, ids: Iterable[str]) -> None:
        """Drop experiences, and the verdicts on them."""
        for id_ in self._wording_of.keys() & ids:
            wording = self._wording_of.pop(id_)
            self._verdicts.get(wording, {}).pop(id_, None)
            if not self._verdicts.get(wording):
                self._verdicts.pop(wording, None)
            if wording in self._turns:
                self._drop_turn(wording, id_)

    def _drop_turn(self, wording: str, id_: str) -> None:
        self._turns[wording] = [each for each in self._turns[wording] if each.id != id_]
        if self._turns[wording]:
            return
        del self._turns[wording]
        for word in set(wording.split()):
            self._by_word[word].remove(wording)
            if not self._by_word[word]:
                del self._by_word[word]

    def _judged(self, wording: str, verdict: Verdict) -> list[Experience]:
        entries = self._verdicts.get(wording, {}).values()
        return [experience for experience, by in entries if by.verdict is verdict]

    def verdict_on(self, experience: Experience) -> Feedback | None:
        """Return the verdict that holds for an experience."""
        verdicts = self._verdicts.get(experience.asked.wording, {}) if experience.asked else {}
        return verdicts[experience.id][1] if experience.id in verdicts else None

    def stopped_at(self, wording: str) -> int | None:
        """Return the rank of the last objection to a wording. Nothing from before then counts."""
        ranks = [
            by.rank
            for experience, by in self._verdicts.get(wording, {}).values()
            if by.verdict is Verdict.SUSPEND
            or (by.verdict is Verdict.REJECT and experience.source is Source.EVE)
        ]
        return max(ranks, default=None)

    def confirmed_at(self, wording: str) -> int:
        """Return the rank at which a person last confirmed an answer to a wording, or 0."""
        entries = self._verdicts.get(wording, {}).values()
        return max((by.rank for _, by in entries if by.verdict is Verdict.CONFIRM), default=0)

    def by_wording(self) -> list[tuple[str, list[Experience]]]:
        """Return each wording with all of its turns, oldest first."""
        return list(self._turns.items())

    def refuted(self, wording: str) -> set[Query] | None:
        """Return the readings that are wrong for a wording, or None if nothing was refuted."""
        refuted = [each.asked for each in self._judged(wording, Verdict.REFUTE) if each.asked]
        return {clue.query for each in refuted for clue in each.clues} if refuted else None

    def turns(self, wording: str) -> list[Experience]:
        """Return the latest turns that count, oldest first, and of each root its last."""
        since = self.stopped_at(wording) or 0
        verdicts = self._verdicts.get(wording, {})
        standing: dict[str, Experience] = {}
        for each in self._turns.get(wording, [])[-_TURNS_WEIGHED:]:
            if each.rank > since and each.id not in verdicts:
                standing[each.root] = each
        for each, by in verdicts.values():
            if by.verdict is Verdict.CONFIRM and by.rank > since and each.asked:
                standing[each.id] = replace(each, asked=replace(each.asked, is_proven=True))
        return sorted(standing.values(), key=_order)

    def with_word(self, word: str) -> list[str]:
        """Return some of the wordings that hold a word."""
        return self._by_word.get(word, [])[:_WORDINGS_PER_WORD]

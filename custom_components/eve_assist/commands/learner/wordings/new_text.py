"""Tells whether a wording may take a text that it has never had."""

from collections.abc import Iterator
from copy import replace

from ....language.vocabulary import stop_words
from ....model.plan import Plan
from ..contrast import SENTENCES_NEEDED
from ..corpus import RECENT
from ..examples import Example, order_of, words_of
from ..learner import Learner
from ..situation import Situation
from .borders import Slot
from .fields import Purpose
from .filling import vetoes_around
from .index import fixed_words
from .line import TEXT, Line, Span
from .match import Match, matches
from .proof import is_predicted

_WORDS_AROUND_A_NAME = 3
_OWN_PER_OTHER_USE = 3


class NewText:
    """A match whose text is new, held against what else its wording has been said for."""

    def __init__(self, match: Match, slot: Slot, now: Situation, learner: Learner) -> None:
        self._match = match
        self._slot = slot
        self._line = slot.line
        self._purpose = slot.purpose
        self._now = now
        self._learner = learner
        self._index = learner.wordings
        self._wording = match.filling.wording
        self._uses = self._index.uses(self._wording)

    def others(self) -> Iterator[tuple[Example, bool]]:
        """Yield the latest sentences in this wording that had no slot, and if theirs was clean."""
        corpus = self._learner.corpus
        heard = self._now.heard
        words = words_of(heard.tokens, heard.language).intersection(self._wording)
        if not words or TEXT not in self._wording:
            return
        rarest = min(sorted(words), key=lambda word: len(corpus.actions.of(word)))
        found = [*corpus.commands(rarest), *corpus.examples(rarest, None)]
        alike = [each for each in found if words.issubset(each.features)]
        for example in sorted(alike, key=order_of)[-RECENT:]:
            case = example.cases[-1]
            if case.heard.sentence.key in self._index.by_sentence:
                continue
            line = Line(case.experience.text, case.heard)
            for match in matches(line, self._index)[:1]:
                if match.filling.wording == self._wording:
                    yield example, not any(map(replace(self._slot, line=line).doubt, match.spans))

    def takes_anything(self, plan: Plan, others: list[Example]) -> bool:
        """Return whether new texts are safe in this wording. "Turn on …" is about lamps, too."""
        wording = self._wording
        domains = {step.target.domain for step in plan}
        foreign = [e for e in others if e.frame and e.frame.action.domain not in domains]
        if len(foreign) >= max(SENTENCES_NEEDED, len(self._uses) / _OWN_PER_OTHER_USE):
            return False
        if self._may_be_a_verb() or any(map(self._lacks_its_capital, self._match.spans)):
            return False
        if self._purpose is Purpose.TIMER:
            # An unknown verb would pass for the timer's name.
            return len(fixed_words(wording)) >= _WORDS_AROUND_A_NAME and wording[0] != TEXT
        return self._purpose is not Purpose.MUSIC or not self._may_be_no_music(plan)

    def _may_be_a_verb(self) -> bool:
        """Return whether a text opens a wording without a verb: "guck auf die Liste"."""
        small = stop_words(self._line.language.code)
        first, *rest = self._wording
        if first != TEXT or self._purpose is not Purpose.LIST or not rest or rest[0] not in small:
            return False
        has_a_verb = vetoes_around(self._line, self._match.spans).is_statement
        return not has_a_verb and sum(item not in small for item in rest) == 1

    def _lacks_its_capital(self, span: Span) -> bool:
        """Return whether a text is in lower case where names, or nouns, have had capitals."""
        line = self._line
        if span[0] == 0 or not line.has_capitals or any(map(line.is_capitalised, range(*span))):
            return False
        is_one_name = self._purpose is Purpose.MUSIC and span[1] - span[0] == 1
        if not (is_one_name or (self._purpose is Purpose.LIST and line.language.capital_nouns)):
            return False
        texts = [text for use in self._uses for text in use.filling.texts]
        return 2 * sum(text.islower() for text in texts) < len(texts)

    def _is_a_name(self) -> bool:
        """Return whether capitals mark the texts as names. One German noun is none."""
        line = self._line
        fewest = 2 if line.language.capital_nouns else 1
        return all(
            line.is_capitalised(start)
            and sum(map(line.is_capitalised, range(start, end))) >= fewest
            for start, end in self._match.spans
        )

    def _may_be_no_music(self, plan: Plan) -> bool:
        """Return whether the words fit chess, pizza or a wish: "can you play", "I fancy"."""
        line = self._line
        language = line.language
        if self._is_a_name():
            return False
        for start, end in self._match.spans:
            items = self._index.borders.get(Purpose.LIST)
            if items and "".join(line.words[start:end]) in items.texts:
                return True
            lead = " ".join(line.words[:start])
            if any(
                language.is_exactly("something", " ".join(lead.split()[-n:])) for n in (1, 2, 3)
            ):
                return True
        own = " ".join(fixed_words(self._wording))
        if self._match.filling.place or self._slot.is_addressed or language.finds("vague", own):
            return False
        if line.heard.sentence.asks or language.finds("request", " ".join(line.words)):
            return True
        vetoes = vetoes_around(line, self._match.spans)
        is_a_mood = vetoes.is_statement or language.finds("first_person", own)
        return is_a_mood and not is_predicted(self._wording, plan, self._now, self._index)

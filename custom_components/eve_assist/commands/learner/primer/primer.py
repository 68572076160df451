"""One language's primer, as the learner has taken it in."""

from msgspec import Struct

from ....language.primer_files import Sentences
from ....model.decision import Proposal, Reason, Stage
from ....model.plan import Plan, keys_of
from ..compose import compose
from ..corpus import Corpus
from ..situation import Refusal, Situation
from ..tokens import TokenKind, of_kind
from ..wordings.index import WordingIndex
from .fittings import Fittings
from .verbatim import Entry, Outline, outline_of, step_for


class Primer(Struct, frozen=True, eq=False):
    """It never changes. A home with other fittings gets a new one."""

    corpus: Corpus
    wordings: WordingIndex
    outlines: dict[Outline, Entry]
    fittings: Fittings
    questions: Sentences
    """The sentences that `questions/` draws its own conclusions from."""

    def word_for_word(self, now: Situation) -> Proposal | None:
        """Return the plan of one of its own sentences. A remark raises a `Refusal`."""
        heard = now.heard
        named = {token.names[0].id for token in of_kind(heard.tokens, TokenKind.ENTITY)}
        for tokens in heard.parses:
            if (entry := self.outlines.get(outline_of(tokens, heard))) is None:
                continue
            if entry.meaning is None:
                raise Refusal(Reason.MISSING_EVIDENCE)
            step = step_for(entry.meaning, tokens, now, self.fittings)
            # A name may be read as plain words only if that ends at the same device.
            if step and (tokens is heard.tokens or keys_of((step,)) == named):
                return Proposal(plan=(step,), stage=Stage.SIMILAR, evidence=(entry.experience_id,))
        return None

    def read(self, now: Situation) -> Plan | None:
        """Return what the primer alone takes a plain command for, even a sensitive one.

        This is an opinion and must not be carried out: it has not passed the checks of a decision.
        """
        vetoes = now.heard.vetoes
        if vetoes.veto(now.utterance) or vetoes.unknown_places:
            return None
        try:
            if found := self.word_for_word(now):
                plan = found.plan
            elif vetoes.is_statement:
                return None
            else:
                plan = (compose(now, self.corpus).step,)
        except Refusal:
            return None
        return plan if keys_of(plan) else None

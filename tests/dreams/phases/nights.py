"""A memory to dream about, without Home Assistant."""

from datetime import UTC, datetime, timedelta
from itertools import count

from custom_components.eve_assist.dreams.phases.run import apply, dream
from custom_components.eve_assist.memory.claims.admission import admit
from custom_components.eve_assist.memory.claims.ledger import Draft, Ledger
from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer
from custom_components.eve_assist.model.dream import Gates, Signal

NOW = datetime(2027, 3, 1, 3, tzinfo=UTC)
"""A Monday."""


class DreamedMemory:
    def __init__(self):
        self.ledger, self.signals, self.vectors = Ledger(), [], {}
        self._numbers = count()

    def _store(self, draft):
        for claim in draft.changed:
            self.ledger.put(claim)

    def hear(self, text, *, ago=25, writer=Writer.HEARD, language="en", **fields):
        at, number = NOW - timedelta(ago), next(self._numbers)
        evidence = Evidence(Basis.QUOTE, at, f"talk {number}", text, f"turn {number}")
        draft = Draft(self.ledger, at)
        claim = admit(draft, Statement(text, writer, evidence, language, **fields), f"c{number}")
        self._store(draft)
        return claim.id

    def ask(self, claim_id, ago, *, query=None, root=None, user_id=None, **details):
        name = f"question {next(self._numbers)}"
        at = NOW - timedelta(ago)
        self.signals.append(
            Signal(claim_id, at, root or name, name, query or name, 0.7, details, user_id)
        )

    def come_back(self, claim_id, **details):
        for ago in (3, 2, 1):
            self.ask(claim_id, ago, **details)

    def find(self, *, holds=False, now=NOW, pause=lambda: None, **gates):
        self.seen = {claim.id: claim for claim in self.ledger}
        claims, vector_of = list(self.ledger), self.vectors.get
        return dream(
            claims, self.signals, Gates(**gates), now, holds=holds, vector_of=vector_of, pause=pause
        )

    def carry_out(self, findings, *, holds=False):
        draft = Draft(self.ledger, NOW, holds=holds)
        done = apply(draft, findings, self.seen, "dream")
        self._store(draft)
        return done

    def dream(self, **options):
        return self.carry_out(self.find(**options))

    def score(self, claim_id, **options):
        return next(each for each in self.find(**options).scores if each.claim_id == claim_id)

    def state(self, claim_id):
        return self.ledger.get(claim_id).lifecycle

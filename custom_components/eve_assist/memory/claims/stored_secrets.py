"""Marks the claims that were stored before EVE knew them for secrets."""

from collections.abc import Iterable
from copy import replace

from ...language.secrets import holds_secret
from ...model.claim import ORDINARY_KINDS, Claim
from .ledger import Ledger


def screened(claim: Claim) -> Claim:
    """Return a claim with today's verdict on its text, its quotes and its former texts."""
    texts = {claim.text}
    texts.update(each.quote for each in claim.evidence)
    texts.update(step.former_text or "" for step in claim.transitions)
    secret = claim.kind in ORDINARY_KINDS and any(map(holds_secret, filter(None, texts)))
    return claim if secret == claim.secret else replace(claim, secret=secret)


def screened_ledger(claims: Iterable[Claim]) -> Ledger:
    """Return a ledger of stored claims. It reads every text, so it belongs in a thread."""
    return Ledger(map(screened, claims))

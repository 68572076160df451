"""A ledger's lookups follow its claims."""

from copy import replace
from datetime import UTC, datetime

from custom_components.eve_assist.memory.claims.admission import admit
from custom_components.eve_assist.memory.claims.ledger import Draft, Ledger
from custom_components.eve_assist.model.claim import (
    Basis,
    ClaimScope,
    Evidence,
    Kind,
    Statement,
    Subject,
    Writer,
)

NOW = datetime(2026, 3, 1, tzinfo=UTC)


def claim(name, **fields):
    said = Statement(f"The hall is {name}", Writer.ASKED, Evidence(Basis.QUOTE, NOW, name), "en")
    admitted = admit(Draft(Ledger(), NOW), said, name)
    return replace(admitted, subjects=(Subject("area", "hall", "hall"),), **fields)


def test_a_changed_or_removed_claim_leaves_its_groups():
    cold, dark, long = map(claim, ("cold", "dark", "long"))
    ledger = Ledger([cold, dark, long])
    ledger.put(liked := replace(dark, kind=Kind.PREFERENCE, subjects=()))
    assert ledger.about("hall") == ledger.of_kind(Kind.FACT) == [cold, long]
    assert ledger.of_kind(Kind.PREFERENCE) == [liked]
    ledger.remove("cold")
    ledger.remove("long")
    assert ledger.about("hall") == ledger.of_kind(Kind.FACT) == []


def test_room_claims_are_known_until_the_last_is_gone():
    cold, dark = (claim(name, scope=ClaimScope(area_id="hall")) for name in ("cold", "dark"))
    ledger = Ledger([cold, dark, claim("long")])
    ledger.put(cold)
    ledger.remove("cold")
    assert ledger.has_room_claims
    ledger.put(replace(dark, scope=ClaimScope()))
    assert not ledger.has_room_claims

"""What someone may see and change of the memory."""

from homeassistant.core import HomeAssistant

from .errors import invalid
from .memory.claims.ledger import Draft, Ledger
from .model.claim import Claim
from .model.rights import Rights


def claim_to_change(rights: Rights, claims: Ledger | Draft, claim_id: str) -> Claim:
    """Return a claim that someone may change. Another user's private one does not exist."""
    claim = claims.get(claim_id)
    if claim is None or not claim.scope.is_open_to(rights.user_id):
        raise invalid("unknown_claim", id=claim_id)
    if claim.scope.user_id not in rights.owners:
        raise invalid("household_needs_admin")
    return claim


async def async_rights(hass: HomeAssistant, user_id: str | None) -> Rights:
    """Look a user's rights up."""
    user = await hass.auth.async_get_user(user_id) if user_id else None
    return Rights(user_id, user_id is None or bool(user and user.is_admin))

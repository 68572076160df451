"""What someone may see and change of the memory."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ..errors import invalid
from ..memory.ledger import Draft, Ledger
from ..model.claim import Claim


@dataclass(frozen=True, slots=True)
class Rights:
    """A user's, or with no user a satellite's or an automation's."""

    user_id: str | None
    over_household: bool

    @property
    def owners(self) -> list[str | None]:
        """The `user_id` of what they may change. None stands for the household."""
        return [*filter(None, [self.user_id]), *[None] * self.over_household]

    def claim(self, claims: Ledger | Draft, claim_id: str) -> Claim:
        """Return a claim that they may change. Someone else's private one does not exist."""
        claim = claims.get(claim_id)
        if claim is None or not claim.scope.is_open_to(self.user_id):
            raise invalid("unknown_claim", id=claim_id)
        if claim.scope.user_id not in self.owners:
            raise invalid("household_needs_admin")
        return claim


async def async_rights(hass: HomeAssistant, user_id: str | None) -> Rights:
    """Look a user's rights up."""
    user = await hass.auth.async_get_user(user_id) if user_id else None
    return Rights(user_id, user_id is None or bool(user and user.is_admin))

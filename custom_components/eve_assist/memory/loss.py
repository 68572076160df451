"""What forgetting takes and leaves, as its preview and its answer name it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from ..model.claim import Claim
from ..model.forgetting import NoteLine, Remainder


@dataclass(frozen=True, slots=True)
class Loss:
    """What is forgotten, or would be. It holds no words that the forgetter may not read."""

    claims: list[Claim]
    turns: int
    copies: int = 0
    """How many of the claims go as a duplicate, or as the other half of a shared one."""
    replies: int = 0
    """Of turns that stay."""
    quotes: int = 0
    """How many other claims lose a quote, or a part of one."""
    checkpoints: int = 0
    proposals: int = 0
    commands: Sequence[str] = ()
    """The sentences that EVE has learned from."""
    lines: Sequence[NoteLine] = ()
    kept_commands: Sequence[str] = ()
    stays: Sequence[Remainder] = ()


async def async_loss_view(hass: HomeAssistant, loss: Loss) -> dict[str, Any]:
    """Return all but the claims and turns, for an action's response or the panel."""
    stays = []
    for each in loss.stays:
        user = await hass.auth.async_get_user(each.user_id) if each.user_id else None
        scope = "user" if each.user_id else "household"
        stays.append({"scope": scope, "user": user and user.name, "text": each.text})
    return {
        "replies": loss.replies,
        "quotes": loss.quotes,
        "checkpoints": loss.checkpoints,
        "proposals": loss.proposals,
        "commands": list(loss.commands),
        "lines": [asdict(line) for line in loss.lines],
        "kept_commands": list(loss.kept_commands),
        "stays": stays,
    }

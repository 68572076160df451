"""The tool through which the LLM says what its action depended on."""

from typing import Any, override

import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..model.experience import Reading
from ..turn.turn import Turn
from .base import EveTool, async_names_called, require_quoted

_FLAGS = ("needs_room", "needs_previous_turn", "depends_on_time", "depends_on_state")
_LONGEST_INTENT = 100


class ReadingTool(EveTool):
    """Takes the LLM's account of a turn. An account can only make EVE more careful."""

    name = f"{DOMAIN}__explain"
    title = "Explain an action to EVE Assist"
    description = (
        "Only after controlling devices, and only if the same words could call for something else"
        " another time: in another room, after another message, at another time of day, or with"
        " the devices in another state. This keeps the action from being repeated blindly."
    )
    parameters = probatio.Schema(
        {
            probatio.Required("quote", description="The user's words, copied exactly"): str,
            probatio.Required("intent", description="What was wanted, in a few words"): str,
            probatio.Required("targets", description="The devices or rooms acted on"): [str],
            **{probatio.Optional(flag): bool for flag in _FLAGS},
        }
    )

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Keep the account with the turn. It is held against the calls when the turn ends."""
        require_quoted(turn, args["quote"])
        targets = [
            frozenset(name.id for name in await async_names_called(eve, turn, text))
            for text in args["targets"]
        ]
        flags = {flag: args.get(flag, False) for flag in _FLAGS}
        turn.reading = Reading(args["intent"][:_LONGEST_INTENT], **flags), targets
        return {"noted": True}

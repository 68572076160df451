"""The dry run, for the action and the panel."""

from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..eve import Eve
from ..model.decision import Decision, Utterance


async def async_propose(
    eve: Eve, text: str, language: str, room: str | None, user_id: str | None
) -> Decision:
    """Decide a sentence without acting. Unlike a turn, it waits until all is read."""
    if room and ar.async_get(eve.hass).async_get_area(room) is None:
        raise invalid("unknown_area", area=room)
    await eve.commands.async_learner(language)
    return await eve.async_decide(Utterance(text, language, dt_util.now(), room), user_id, None)

"""Searches a player, and picks what is to be played."""

import asyncio

from homeassistant.components.media_player import SearchMedia
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant
from msgspec import Struct

from ..const import LOGGER
from ..model.plan import PLAY_BEST_HIT, Plan, Step
from .searches import QUERY, SEARCH

SEARCH_SECONDS = 8.0
"""How long a search may take. Streaming services need a few."""


class Hit(Struct, frozen=True):
    """A search result that can be played."""

    title: str
    content_id: str
    content_type: str


type Hits = dict[Step, Hit]


async def _async_best_hit(hass: HomeAssistant, step: Step, context: Context) -> Hit | None:
    if len(step.members) != 1:
        return None
    entity_id = step.members[0].entity_id
    domain, _, service = SEARCH.partition(".")
    data = {ATTR_ENTITY_ID: entity_id, QUERY: step.data[QUERY]}
    try:
        async with asyncio.timeout(SEARCH_SECONDS):
            response = await hass.services.async_call(
                domain, service, data, blocking=True, context=context, return_response=True
            )
    except Exception as error:  # noqa: BLE001 - integrations raise anything
        # The error's text may quote the words.
        LOGGER.warning("Could not search %s: %s", entity_id, type(error).__name__)
        return None
    found: object = (response or {}).get(entity_id)
    for item in found.result if isinstance(found, SearchMedia) else ():
        if item.can_play:
            return Hit(item.title, item.media_content_id, item.media_content_type)
    return None


async def async_find_hits(hass: HomeAssistant, plan: Plan, context: Context) -> Hits | None:
    """Make a plan's searches, which change nothing. Return None if one gives nothing to play."""
    hits: Hits = {}
    for step in plan:
        if step.action == PLAY_BEST_HIT:
            hit = await _async_best_hit(hass, step, context)
            if hit is None:
                return None
            hits[step] = hit
    return hits

"""The demo home's speaker. It makes no sound, and finds whatever is searched for."""

from typing import Any, override

from homeassistant.components.media_player import (
    BrowseMedia,
    MediaClass,
    MediaPlayerEntity,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
    MediaType,
    SearchMedia,
    SearchMediaQuery,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity

_PREFIX = "demo:"


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add the speaker."""
    add_entities([DemoSpeaker("Kitchen speaker", "Kitchen")])


class DemoSpeaker(DemoEntity, MediaPlayerEntity):
    """A player with a search."""

    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = (
        Feature.SEARCH_MEDIA | Feature.PLAY_MEDIA | Feature.PLAY | Feature.PAUSE | Feature.STOP
    )

    def _show(self, state: MediaPlayerState) -> None:
        self._attr_state = state
        self.async_write_ha_state()

    @override
    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        title = query.search_query.title()
        hit = BrowseMedia(
            media_class=MediaClass.TRACK,
            media_content_id=_PREFIX + title,
            media_content_type=MediaType.MUSIC,
            title=title,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[hit])

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        self._attr_media_title = media_id.removeprefix(_PREFIX)
        self._show(MediaPlayerState.PLAYING)

    @override
    async def async_media_play(self) -> None:
        self._show(MediaPlayerState.PLAYING)

    @override
    async def async_media_pause(self) -> None:
        self._show(MediaPlayerState.PAUSED)

    @override
    async def async_media_stop(self) -> None:
        self._show(MediaPlayerState.IDLE)

"""Devices that behave as real ones do, rather than at once and exactly."""

from homeassistant.components import button, media_player
from homeassistant.helpers import device_registry as dr, entity_registry as er

from benchmarks.testhome.devices import Cover, Device, Speaker, Thermostat

Feature = media_player.MediaPlayerEntityFeature


class SilentBlind(Cover):
    """It reports nothing until it has arrived, which is when a test says so."""

    async def async_set_cover_position(self, **kwargs):
        self.goal = kwargs["position"]
        self.obey("move", kwargs)

    def arrive(self):
        self._attr_is_closing = False
        self.reset(on=bool(self.goal), level=self.goal)


class TalkingBlind(SilentBlind):
    async def async_close_cover(self, **kwargs):
        self._attr_is_closing = True
        await super().async_close_cover()


class Television(Speaker):
    async def async_turn_off(self):
        self.obey("off", {}, available=False)

    def resting_state(self, *, on, level):
        return {"available": True}


class WholeDegrees(Thermostat):
    _attr_target_temperature_step = 1
    rounds = round

    async def async_set_temperature(self, **kwargs):
        await super().async_set_temperature(temperature=self.rounds(kwargs["temperature"]))


class Jukebox(Speaker):
    _attr_supported_features = (
        Feature.PLAY | Feature.PAUSE | Feature.SEARCH_MEDIA | Feature.PLAY_MEDIA
    )

    def show(self, state):
        """Change as it does by its own remote control."""
        self._attr_state = state
        self._context = None
        self.async_write_ha_state()

    async def async_media_play(self):
        self.obey("resume", {}, state="playing")

    async def async_media_pause(self):
        self.obey("pause", {}, state="paused")

    async def async_search_media(self, query):
        hit = media_player.BrowseMedia(
            media_class="track",
            media_content_id=query.search_query,
            media_content_type="music",
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return media_player.SearchMedia(result=[hit])

    async def async_play_media(self, media_type, media_id, **kwargs):
        self.obey("play", {"query": media_id.strip()}, state="playing")


class Button(Device, button.ButtonEntity):
    presses = 0

    async def async_press(self):
        self.presses += 1
        self.obey("press", {})


async def plug_in(home, kind, entity_id, name, area=None, device_class=None):
    device = await home.add(entity_id, name, area, device_class, kind, on=True, level=40)
    await home.settle()
    return device


def make_part_of(home, entity_id, device_name, **changes):
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=home.vendor.entry_id, identifiers={("test", device_name)}, name=device_name
    )
    er.async_get(home.hass).async_update_entity(entity_id, device_id=device.id, **changes)


def add_device(home, name, **entities):
    """Register a device and its exposed entities, as an integration that is not loaded has."""
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=home.vendor.entry_id, identifiers={("test", name)}, name=name
    )
    for domain, own_name in entities.items():
        entry = er.async_get(home.hass).async_get_or_create(
            *(domain, "test", name),
            suggested_object_id=name,
            device_id=device.id,
            has_entity_name=True,
            original_name=own_name,
        )
        home.expose(entry.entity_id)
    return device

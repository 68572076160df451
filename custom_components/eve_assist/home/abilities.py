"""What a device can do and how far, read from its state."""

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature as Player
from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_PLAYING
from homeassistant.core import State

from ..model.levels import LEVELS, changed_level, level_field
from ..model.plan import PLAY_BEST_HIT, Member, Scope, Step

# An entity needs any one of the bits.
_FEATURES: dict[str, int] = {
    "climate.set_temperature": ClimateEntityFeature.TARGET_TEMPERATURE
    | ClimateEntityFeature.TARGET_TEMPERATURE_RANGE,
    "cover.close_cover": CoverEntityFeature.CLOSE,
    "cover.open_cover": CoverEntityFeature.OPEN,
    "cover.set_cover_position": CoverEntityFeature.SET_POSITION,
    "cover.stop_cover": CoverEntityFeature.STOP,
    "fan.set_percentage": FanEntityFeature.SET_SPEED,
    "media_player.media_next_track": Player.NEXT_TRACK,
    "media_player.media_pause": Player.PAUSE,
    "media_player.media_previous_track": Player.PREVIOUS_TRACK,
    "media_player.turn_off": Player.TURN_OFF,
    "media_player.turn_on": Player.TURN_ON,
    "media_player.volume_down": Player.VOLUME_SET | Player.VOLUME_STEP,
    "media_player.volume_mute": Player.VOLUME_MUTE,
    "media_player.volume_set": Player.VOLUME_SET,
    "media_player.volume_up": Player.VOLUME_SET | Player.VOLUME_STEP,
    "vacuum.clean_area": VacuumEntityFeature.CLEAN_AREA,
    "vacuum.return_to_base": VacuumEntityFeature.RETURN_HOME,
    "vacuum.start": VacuumEntityFeature.START,
}
_SEARCH_AND_PLAY = Player.SEARCH_MEDIA | Player.PLAY_MEDIA
# Given a room, Assist sends these to the players that are playing, and so does EVE.
ONLY_WHILE_PLAYING = frozenset(
    f"media_player.{service}"
    for service in ("media_next_track", "media_pause", "media_previous_track")
)
_OWN_LIMITS = {
    "temperature": ("min_temp", "max_temp"),
    "humidity": ("min_humidity", "max_humidity"),
}


def can_take(state: State, step: Step) -> bool:
    """Return whether an entity is one that a step's action is for."""
    features: int = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    if step.action == PLAY_BEST_HIT:
        return features & _SEARCH_AND_PLAY == _SEARCH_AND_PLAY
    needed = _FEATURES.get(step.action)
    if needed and not features & needed:
        return False
    if step.action in ONLY_WHILE_PLAYING and step.target.scope is not Scope.ENTITY:
        return state.state == STATE_PLAYING
    return True


def those_heard(members: tuple[Member, ...], step: Step) -> tuple[Member, ...]:
    """Keep "louder" to a room's players that are playing, as Assist does, if any is."""
    if step.domain != "media_player" or step.amount is None:
        return members
    return tuple(member for member in members if member.state == STATE_PLAYING) or members


def read_level(state: State, field: str) -> float | None:
    """Return what a device shows for a field of service data."""
    level = LEVELS[state.domain, field]
    value = state.attributes.get(level.attribute)
    return round(value * level.per_attribute, 3) if isinstance(value, int | float) else None


def level_of(state: State, step: Step) -> float | None:
    """Return the present value of the level that a step sets."""
    field = level_field(step)
    return read_level(state, field) if field and (state.domain, field) in LEVELS else None


def within_limits(state: State, step: Step) -> bool:
    """Return whether the level that a step asks of a device is one it can have."""
    field = level_field(step)
    if field is None:
        return True
    level = LEVELS[step.domain, field]
    if step.change and abs(step.change.amount) > level.high - level.low:
        return False
    value = changed_level(step, level_of(state, step) or 0) if step.change else step.data[field]
    low, high = _OWN_LIMITS.get(field, ("", ""))
    return bool(
        state.attributes.get(low, level.low) <= value <= state.attributes.get(high, level.high)
    )

"""Tells which entities keep people out. A relay shows that by nothing but its name."""

from collections.abc import Iterator
from functools import lru_cache
import re
import unicodedata

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..language.loader import all_joined
from ..language.text import fold

TRIGGERS = frozenset(
    {"button", "input_boolean", "input_button", "input_select", "select", "switch", "valve"}
)
"""Domains whose entities can be wired to anything."""

_GUARDS = ("lock", "alarm_control_panel")
_ENTRANCE_CLASSES = ("garage", "gate", "door")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def _bare(text: str) -> str:
    """Fold a text and drop its accents, which names and entity ids often lack."""
    # Without its ring, the Danish "låge" would end every German "Anlage".
    letters = unicodedata.normalize("NFKD", fold(text).replace("å", "aa"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_PATTERNS = {
    kind: re.compile(rf"(?<!\S)(?:{_bare('|'.join(patterns))})(?!\S)")
    for kind, patterns in all_joined("entrances").items()
}


@lru_cache(maxsize=4096)
def _kinds_in(name: str) -> frozenset[str]:
    spaced = _CAMEL_HUMP.sub(" ", name).replace("&", " and ").replace("+", " and ")
    words = " ".join(_WORD.findall(_bare(spaced)))
    return frozenset(kind for kind, pattern in _PATTERNS.items() if pattern.search(words))


def says_entrance(name: str) -> bool:
    """Return whether a name is that of a door or a gate, rather than of the lamp beside it."""
    kinds = _kinds_in(name)
    if kinds.isdisjoint({"door", "gate"}):
        return False
    if kinds & {"opening", "conjunction"}:
        return True
    # A garage holds all sorts of things, and a door has only its fittings.
    return "fitting" not in kinds and ("door" in kinds or kinds.isdisjoint({"appliance", "blind"}))


def _device_names(hass: HomeAssistant, entry: er.RegistryEntry | None) -> Iterator[str]:
    if entry and entry.device_id and (device := dr.async_get(hass).async_get(entry.device_id)):
        yield from filter(None, (device.name_by_user, device.name))
        if isinstance(device, dr.DeviceEntry) and device.model:
            yield device.model


def _own_names(state: State, entry: er.RegistryEntry | None, devices: list[str]) -> list[str]:
    """Return what an entity is called, without its device's name in front."""
    name = state.name
    for device in devices:
        name = name.removeprefix(f"{device} ")
    aliases = [alias for alias in entry.aliases if isinstance(alias, str)] if entry else []
    return [name, *aliases]


def _is_named_as_entrance(own: list[str], others: list[str]) -> bool:
    if any(map(says_entrance, own)):
        return True
    # The "Light" of a garage door opener is a light.
    is_something_else = not _kinds_in(own[0]).isdisjoint({"fitting", "appliance", "blind"})
    return not is_something_else and any(map(says_entrance, others))


def _is_entrance_cover(device_class: str | None, own: list[str], others: list[str]) -> bool:
    if device_class in _ENTRANCE_CLASSES:
        return True
    if device_class is None:
        is_blind = any("blind" in _kinds_in(name) for name in (*own, *others))
        names_a_way_in = any(_kinds_in(name) & {"door", "gate"} for name in own)
        return not is_blind or names_a_way_in or _is_named_as_entrance(own, others)
    # Motor relays call themselves shutters, and a real shutter is often named after its door.
    return any("gate" in kinds and "blind" not in kinds for kinds in map(_kinds_in, own))


def is_entrance(hass: HomeAssistant, state: State) -> bool:
    """Return whether an entity keeps people out, or may well do so."""
    domain = state.domain
    if domain not in TRIGGERS and domain not in ("cover", "light"):
        return domain in _GUARDS
    entry = er.async_get(hass).async_get(state.entity_id)
    devices = list(_device_names(hass, entry))
    own = _own_names(state, entry, devices)
    if domain == "light":
        # Many relays call themselves lights, but a light called "Front door" is one.
        return any(
            "opening" in _kinds_in(name) and "fitting" not in _kinds_in(name)
            for name in filter(says_entrance, own)
        )
    # A setting of a device, such as its restart button, is not its door.
    others = [] if entry and entry.entity_category else [*devices, state.object_id]
    if domain == "cover":
        return _is_entrance_cover(state.attributes.get(ATTR_DEVICE_CLASS), own, others)
    return _is_named_as_entrance(own, others)

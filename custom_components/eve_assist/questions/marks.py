"""Hides what a reply told. A plain checksum of "open" or "closed" is as good as the word."""

from copy import replace
from hashlib import blake2s
from secrets import token_hex

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..model.question import Asked

MARK_KEY = "mark_key"


def _digest(key: str, text: str) -> int:
    digest = blake2s(text.encode(errors="replace"), key=key.encode(), digest_size=4).digest()
    return int.from_bytes(digest)


@callback
def async_sealed(hass: HomeAssistant, entry: ConfigEntry, asked: Asked) -> Asked:
    """Return a turn's clues as they are stored. The key is in no database and no export."""
    if MARK_KEY not in entry.data:
        hass.config_entries.async_update_entry(entry, data=entry.data | {MARK_KEY: token_hex(16)})
    key = entry.data[MARK_KEY]
    clues = tuple(
        replace(clue, mark=_digest(key, f"{asked.wording} {clue.mark}")) for clue in asked.clues
    )
    return replace(asked, clues=clues, marked_by=_digest(key, ""))

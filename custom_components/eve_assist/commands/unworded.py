"""Keeps a correction from a pause, in which the sentence's words must not be stored."""

from hashlib import blake2s

from ..runtime import Runtime

CORRECTED_IN_PAUSE = "corrected_in_pause"
_MOST = 200


class UnwordedCorrections:
    """Digests of the corrected sentences. They lie beside the pause, in the entry's data."""

    def __init__(self, runtime: Runtime) -> None:
        self._hass = runtime.hass
        self._entry = runtime.entry

    def _digest(self, key: str) -> str:
        salted = f"{self._entry.entry_id} {key}".encode(errors="replace")
        return blake2s(salted, digest_size=4).hexdigest()

    def __contains__(self, key: str) -> bool:
        """Return whether the sentence with a key was corrected."""
        digests = self._entry.data.get(CORRECTED_IN_PAUSE, ())
        return bool(digests) and self._digest(key) in digests

    def add(self, key: str) -> None:
        """Note a correction."""
        data = self._entry.data
        digests = [*data.get(CORRECTED_IN_PAUSE, ()), self._digest(key)][-_MOST:]
        self._hass.config_entries.async_update_entry(
            self._entry, data=data | {CORRECTED_IN_PAUSE: digests}
        )

"""Says in a repair why the database cannot be used, and starts afresh after a damaged file."""

from datetime import timedelta

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer

from ..const import DOMAIN, LOGGER
from ..runtime import Runtime, Stop
from ..store.faults import Fault, StoreError

# On a full disk a small write still succeeds now and then.
RECOVERED_AFTER = timedelta(minutes=5)


class StoreWatch:
    """Follows one entry's store."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._issue_id = f"store_{runtime.entry.entry_id}"
        self._reported: Fault | None = None
        self._recovery = Debouncer(
            runtime.hass,
            LOGGER,
            cooldown=RECOVERED_AFTER.total_seconds(),
            immediate=False,
            function=self._check_recovery,
        )

    @callback
    def async_start(self) -> Stop:
        """Start. Returns what stops it and takes the repair away."""
        self._runtime.store.on_trouble = self._troubled
        return self._stop

    def _stop(self) -> None:
        self._runtime.store.on_trouble = lambda _: None
        self._recovery.async_shutdown()
        ir.async_delete_issue(self._runtime.hass, DOMAIN, self._issue_id)

    @callback
    def _check_recovery(self) -> None:
        if self._runtime.store.trouble is None:
            LOGGER.info("%s can be written again", self._runtime.store.path)
            self._reported = None
            ir.async_delete_issue(self._runtime.hass, DOMAIN, self._issue_id)

    def _troubled(self, error: StoreError | None) -> None:
        runtime = self._runtime
        if error is None or error.fault is None:
            self._recovery.async_schedule_call()
            return
        if error.fault is self._reported:
            return
        self._reported = error.fault
        LOGGER.error("Cannot use %s: %s", runtime.store.path, error)
        self._repair(self._issue_id, error.fault.value, str(runtime.store.path))
        if error.fault is Fault.CORRUPT:
            runtime.in_background(self._async_start_afresh())

    async def _async_start_afresh(self) -> None:
        runtime = self._runtime
        if aside := await runtime.store.async_set_aside():
            entry_id = runtime.entry.entry_id
            self._repair(f"set_aside_{aside.stem}_{entry_id}", "set_aside", str(aside))
            runtime.hass.config_entries.async_schedule_reload(entry_id)

    def _repair(self, issue_id: str, key: str, path: str) -> None:
        ir.async_create_issue(
            *(self._runtime.hass, DOMAIN, issue_id),
            is_fixable=False,
            is_persistent=key == "set_aside",
            severity=ir.IssueSeverity.ERROR,
            translation_key=key,
            translation_placeholders={"title": self._runtime.entry.title, "path": path},
        )

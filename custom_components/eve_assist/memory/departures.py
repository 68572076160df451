"""Lets a deleted user's private data go with them."""

from homeassistant.auth import EVENT_USER_REMOVED
from homeassistant.auth.models import User
from homeassistant.core import Event, callback

from ..const import HOME_OWNER
from ..runtime import Runtime, Stop
from ..store import users
from .forget import Forgetting
from .manager import ClaimStore


class Departures:
    """Follows Home Assistant's users."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, forgetting: Forgetting) -> None:
        self._runtime = runtime
        self._memory = memory
        self._forgetting = forgetting

    @callback
    def async_start(self) -> list[Stop]:
        """Catch up on who was deleted while EVE did not run. Returns what stops listening."""
        self._runtime.in_background(self._async_catch_up())
        return [self._runtime.hass.bus.async_listen(EVENT_USER_REMOVED, self._removed)]

    @callback
    def _removed(self, event: Event) -> None:
        self._runtime.in_background(self._forgetting.async_forget_user(event.data["user_id"]))

    def _is_the_same_home(self, present: list[User]) -> bool:
        """Look for the owner, who cannot be deleted. Without them, the users were made anew."""
        entry = self._runtime.entry
        if HOME_OWNER in entry.data:
            return any(user.id == entry.data[HOME_OWNER] for user in present)
        if owner := next((user for user in present if user.is_owner), None):
            data = entry.data | {HOME_OWNER: owner.id}
            self._runtime.hass.config_entries.async_update_entry(entry, data=data)
        return not all(user.system_generated for user in present)

    async def _async_catch_up(self) -> None:
        ledger = await self._memory.async_ledger()
        stored = await self._runtime.store.async_call(users.known)
        stored.update(claim.scope.user_id for claim in ledger if claim.scope.user_id)
        present = await self._runtime.hass.auth.async_get_users()
        if not self._is_the_same_home(present):
            return
        for user_id in stored - {user.id for user in present}:
            await self._forgetting.async_forget_user(user_id)

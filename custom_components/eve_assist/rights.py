"""Looks up whose data someone may reach."""

from homeassistant.core import HomeAssistant

from .model.rights import Rights


async def async_rights(hass: HomeAssistant, user_id: str | None) -> Rights:
    """Look a user's rights up."""
    user = await hass.auth.async_get_user(user_id) if user_id else None
    return Rights(user_id, user_id is None or bool(user and user.is_admin))

"""The button that runs a dream."""

from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import EveEntity
from .errors import explained
from .eve import EveConfigEntry
from .model.run import RunKind
from .rights import async_rights

PARALLEL_UPDATES = 0

_DREAM = ButtonEntityDescription(key="dream", entity_category=EntityCategory.CONFIG)


async def async_setup_entry(
    _: HomeAssistant, entry: EveConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the button."""
    async_add_entities([DreamButton(entry, _DREAM)])


class DreamButton(EveEntity, ButtonEntity):
    """Dreams now."""

    @override
    async def async_press(self) -> None:
        """Dream, if an admin or an automation asks: any user may press a button."""
        context = self._context
        if not (await async_rights(self.hass, context.user_id if context else None)).over_household:
            raise Unauthorized(context)
        with explained():
            await self._eve.dreamer.async_dream(RunKind.MANUAL)

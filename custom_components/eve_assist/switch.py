"""To be written."""


async def async_setup_entry(hass, entry, async_add_entities) -> None:
    """Add the entities."""

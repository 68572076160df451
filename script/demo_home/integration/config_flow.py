"""The demo home's one entry, without which it could own no device."""

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult


class DemoFlow(ConfigFlow, domain="demo_home"):
    """Asks nothing."""

    async def async_step_import(self, _data: object) -> ConfigFlowResult:
        """Create the entry."""
        return self.async_create_entry(title="Demo home", data={})

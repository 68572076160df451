from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID


class RefusedError(Exception):
    """Its text is the translation key, or else the error's code."""


class Panel:
    """One user's open panel."""

    def __init__(self, home, client):
        self.home, self.client = home, client

    async def __call__(self, command, **fields):
        await self.client.send_json_auto_id({"type": f"eve_assist/{command}", **fields})
        answer = await self.client.receive_json()
        await self.home.settle()
        if not answer["success"]:
            raise RefusedError(answer["error"].get("translation_key") or answer["error"]["code"])
        return answer["result"]

    async def everything(self, command, **fields):
        """Return the items of all pages."""
        page = await self(command, **fields)
        items = page["items"]
        while page["next"]:
            page = await self(command, **fields, cursor=page["next"])
            items += page["items"]
        return items


@pytest.fixture
async def open_panel(hass, home, hass_ws_client):
    assert await async_setup_component(hass, "websocket_api", {})

    async def open_(user):
        token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
        return Panel(home, await hass_ws_client(hass, hass.auth.async_create_access_token(token)))

    return open_


@pytest.fixture
async def admin(open_panel, anna):
    """Anna's panel."""
    return await open_panel(anna)


@pytest.fixture
async def resident(open_panel, ben):
    """Ben's panel."""
    return await open_panel(ben)

import re

from homeassistant.components.frontend import async_panel_exists
import probatio
import pytest

from custom_components.eve_assist.panel import COMMANDS, URL_PATH

from .conftest import RefusedError


def required_fields(command):
    """Fill a command's required fields with something that its schema takes."""

    def valid(check):
        for value in (*getattr(check, "container", ()), "x", 1, [{"action": "light.turn_on"}], []):
            try:
                probatio.Schema(check)(value)
            except probatio.Invalid:
                continue
            return value
        raise AssertionError(check)

    fields = command.fields.items()
    return {str(key): valid(check) for key, check in fields if isinstance(key, probatio.Required)}


async def test_each_command_for_admins_refuses_another_user(resident):
    for_admins = {name: each for name, each in COMMANDS.items() if not each.for_everyone}
    assert for_admins
    for name, command in for_admins.items():
        with pytest.raises(RefusedError, match="unauthorized"):
            await resident(name, **required_fields(command))


async def test_the_bundle_is_served_and_names_no_other_host(home, hass_client_no_auth):
    panel = home.hass.data["frontend_panels"][URL_PATH].to_response()
    url, client = panel["config"]["_panel_custom"]["module_url"], await hass_client_no_auth()
    assert not panel["require_admin"]
    for name in ("brainwatch.js", "cloud.js"):
        response = await client.get(url.replace("brainwatch.js", name))
        assert response.ok
        assert not re.search(r"""(import|fetch|url)\s*\(\s*["'`]?https?:""", await response.text())


async def test_the_panel_outlasts_a_reload_and_goes_with_the_last_entry(home):
    await home.reload()
    assert async_panel_exists(home.hass, URL_PATH)
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert not async_panel_exists(home.hass, URL_PATH)


async def topics(panel):
    """Return the topics that have arrived, up to the answer to a ping."""
    await panel.home.later()
    await panel.client.send_json_auto_id({"type": "ping"})
    found = set()
    while (message := await panel.client.receive_json())["type"] != "pong":
        found |= set(message["event"].get("topics", ()))
    return found - {"health", "jobs"}


async def test_a_change_is_announced_to_those_who_may_see_it(home, admin, resident, ben):
    await home.later()
    for panel in (admin, resident):
        await panel("subscribe")
    await home.say("Remember that I hid the ring", user=ben)
    assert (await topics(admin), await topics(resident)) == (
        set(),
        {"claims", "events", "learning"},
    )
    await home.reload()
    await topics(admin)
    await home.call("remember", text="Bins go out on Monday")
    assert (await topics(admin), await topics(resident)) == ({"claims", "events"}, set())

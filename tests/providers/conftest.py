"""A home with each of core's five LLM integrations in turn."""

import pytest

from tests.llm_server import AGENT, PROVIDERS, serving


@pytest.fixture(params=PROVIDERS)
async def server(request, hass, bare_home, socket_enabled):
    async with serving(hass, request.param) as running:
        yield running


@pytest.fixture
async def home(bare_home, server, caplog):
    """The home with EVE in front of the provider. A test fails if EVE logs an error."""
    await bare_home.install(AGENT)
    yield bare_home
    errors = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.levelname == "ERROR" and "eve_assist" in record.name
    ]
    assert errors == []

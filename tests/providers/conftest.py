"""A home with each of core's five LLM integrations in turn."""

import pytest

from tests.llm_server import AGENT, PROVIDERS, serving


@pytest.fixture(params=PROVIDERS)
async def server(request, hass, bare_home, socket_enabled):
    async with serving(hass, request.param) as running:
        yield running


@pytest.fixture
def llm_agent(server):
    return AGENT

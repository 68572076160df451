"""A home whose EVE learns through Ollama."""

import asyncio
from datetime import timedelta

from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.eve_assist.model.claim import ORDINARY_KINDS
from custom_components.eve_assist.store import events
from tests.llm_server import AI_TASK, serving


class Study:
    """Lets time pass, and looks at what was learned."""

    def __init__(self, home, server):
        self.home, self.server = home, server

    def _skip(self, seconds):
        async_fire_time_changed(self.home.hass, dt_util.utcnow() + timedelta(seconds=seconds))

    async def quiet(self, *answers, seconds=121):
        self.server.answers.extend(answers)
        self._skip(seconds)
        await self.home.settle()

    async def begin(self, answer):
        """Return as soon as the LLM is at work."""
        self.server.answers.append(answer)
        self.server.asked.clear()
        self._skip(121)
        await asyncio.wait_for(self.server.asked.wait(), 30)

    async def claims(self):
        ledger = await self.home.eve.memory.async_ledger()
        return [claim for claim in ledger if claim.kind in ORDINARY_KINDS]

    async def states(self):
        return {claim.text: claim.lifecycle for claim in await self.claims()}

    async def events(self, type_):
        await self.home.settle()
        return await self.home.eve.store.async_call(events.of_type, type_)

    async def failures(self, user=None, **data):
        return (await self.home.call("list_failures", user, **data))["failures"]

    async def kept(self):
        """Return all that the queue and the batches hold, as one text."""
        queries = ("SELECT * FROM queue", "SELECT * FROM batches")
        store = self.home.eve.store
        return await store.async_call(lambda c: str([c.execute(q).fetchall() for q in queries]))

    @property
    def counts(self):
        extraction = self.home.eve.extraction
        return extraction.waiting, extraction.open_failures, extraction.failures_in_a_row


@pytest.fixture
async def ollama(hass, home, socket_enabled):
    async with serving(hass, "ollama") as server:
        yield server


@pytest.fixture
async def study(home, ollama):
    await home.reload(ai_task_entity=AI_TASK)
    return Study(home, ollama)


@pytest.fixture
def admin(hass_admin_user):
    return hass_admin_user


@pytest.fixture
async def anna(hass, admin):
    return await hass.auth.async_create_user("Anna", group_ids=["system-users"])


@pytest.fixture
async def ben(hass, admin):
    return await hass.auth.async_create_user("Ben", group_ids=["system-users"])

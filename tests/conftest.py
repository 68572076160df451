"""A Home Assistant with a small home, a scripted LLM and EVE in front of it."""

from datetime import timedelta
import os
import traceback

import pytest

from .household import LLM, Household


@pytest.fixture(autouse=True, scope="session")
def no_creation_stacks():
    """Keep the checks of asyncio's debug mode, but not its note of where each future was made.

    Those notes take half of a test's time. PYTHONASYNCIODEBUG=1 brings them back.
    """
    with pytest.MonkeyPatch.context() as patch:
        if not os.environ.get("PYTHONASYNCIODEBUG"):
            patch.setattr(traceback, "walk_stack", lambda _frame: ())
        yield


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
async def bare_home(hass, enable_custom_integrations, monkeypatch):
    """The home and its LLM, before EVE is set up."""
    monkeypatch.setattr("custom_components.eve_assist.home.execute.PATIENCE", 0.3)
    monkeypatch.setattr("custom_components.eve_assist.turn.record.SETTLE_SECONDS", 0.3)
    # Tests speak faster than people, so one sentence in two rooms would pass for one utterance.
    monkeypatch.setattr(
        "custom_components.eve_assist.home.matcher_turns.ONE_UTTERANCE", timedelta()
    )
    household = Household(hass)
    await household.build()
    return household


@pytest.fixture
def llm_agent():
    """The agent that EVE stands in front of."""
    return LLM


@pytest.fixture
async def home(bare_home, llm_agent, caplog):
    """The home with EVE. A test fails if EVE logs an error that it does not expect."""
    await bare_home.install(llm_agent)
    yield bare_home
    errors = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.levelname == "ERROR" and "eve_assist" in record.name
    ]
    assert bool(errors) == bare_home.expects_errors, errors


@pytest.fixture
async def anna(hass):
    """An admin."""
    return await hass.auth.async_create_user("Anna", group_ids=["system-admin"])


@pytest.fixture
async def ben(hass, anna):
    """A user who is no admin."""
    return await hass.auth.async_create_user("Ben", group_ids=["system-users"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Escape half a surrogate pair in a captured log, which a parallel worker cannot send."""
    report = yield
    report.sections = [
        (name, text.encode(errors="backslashreplace").decode()) for name, text in report.sections
    ]
    return report

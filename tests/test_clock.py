"""A Pi that starts in the wrong year keeps its order, and loses nothing."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.commands.learner.phrasing import WINDOW
from custom_components.eve_assist.memory.claims.lifecycle import end
from custom_components.eve_assist.model.claim import Basis, ClaimChange, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace
from tests.household import on
from tests.stored import as_format_12, sql

YEARS = pytest.mark.parametrize("year", [1970, 2025, 2028, 2099])
TABLES = ("turns", "journal", "events", "claims", "experiences", "queue")


@pytest.fixture(autouse=True)
def _today(freezer):
    freezer.move_to("2027-01-04 12:00:00+00:00")


async def start_in(home, freezer, year):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    freezer.move_to(dt_util.utcnow().replace(year=year) + timedelta(minutes=1))
    await home.reload()


async def set_right(home, freezer):
    freezer.move_to(dt_util.utcnow().replace(year=2027))
    await home.wait(freezer, minutes=20)


async def rows(home):
    return {(t, *row) for t in TABLES for row in await sql(home, f"SELECT rowid FROM {t}")}  # noqa: S608


async def overhear(home, *texts):
    """Add a candidate, and one that has faded."""

    def hear(draft):
        for text in texts:
            evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), text, text)
            claim = home.eve.memory.admit(draft, Statement(text, Writer.HEARD, evidence, "en"))
        end(draft, claim, ClaimChange.FADED)

    await home.eve.memory.async_change(hear, Trace("talk"))


@YEARS
async def test_a_correction_holds_and_fresh_answers_lift_it(freezer, home, year):
    await home.learn("glow", on("Pendant"))
    await start_in(home, freezer, year)
    assert (await home.say("glow")).by == "eve"
    await home.say("no, that was wrong", follows=True)
    assert (await home.call("propose", text="glow"))["reason"] == "suspended"
    await start_in(home, freezer, 2027)
    assert (await home.call("propose", text="glow"))["reason"] == "suspended"
    await home.learn("glow", on("Lantern"))
    outcome = await home.say("glow")
    assert (outcome.by, outcome.did) == ("eve", [("light.hall", "on")])


@YEARS
async def test_what_was_taught_last_runs(freezer, home, anna, year):
    await home.teach("glow", "light.turn_on", {"entity_id": "light.kitchen"})
    await start_in(home, freezer, year)
    await home.teach("glow", "light.turn_on", {"entity_id": "light.hall"})
    taught = await home.teach("let me in", "lock.unlock", {"entity_id": "lock.front_door"})
    await start_in(home, freezer, 2027)
    assert (await home.say("glow")).did == [("light.hall", "on")]
    await home.call("approve", anna, approval_id=taught["approval_id"])
    await home.teach("glow", "light.turn_on", {"entity_id": "light.office"})
    await home.reload()
    assert (await home.say("glow")).did == [("light.office", "on")]
    assert (await home.say("let me in")).by == "eve"


@YEARS
async def test_nothing_is_purged_before_its_time(freezer, home, year):
    await home.say("our vet is in Linden Street")
    await overhear(home, "The shed is green", "Lunch was late")
    before = await rows(home)
    await start_in(home, freezer, year)
    assert before <= await rows(home)
    await home.say("my aunt lives in Bremen")
    await overhear(home, "The car is blue", "It rained")
    await home.call("dream")
    before |= await rows(home)
    await set_right(home, freezer)
    await home.reload()
    await home.call("dream")
    assert before <= await rows(home)
    assert len(await home.claims(lifecycle="candidate")) == 2

    await home.wait(freezer, days=29)
    assert len(await sql(home, "SELECT id FROM turns")) == 2
    await home.wait(freezer, days=3)
    assert not await sql(home, "SELECT id FROM turns")


async def test_the_first_start_after_format_12_may_be_in_the_wrong_year(freezer, home):
    await home.say("our vet is in Linden Street")
    before = await rows(home)
    await as_format_12(home)
    await sql(home, "DELETE FROM clock_spans")
    await start_in(home, freezer, 2099)
    assert before <= await rows(home)


async def test_a_correction_that_format_12_stored_in_1970_holds(freezer, home):
    await home.learn("glow", on("Pendant"))
    await home.wait(freezer, minutes=5)
    await home.say("glow")
    await home.say("no, that was wrong", follows=True)
    await sql(home, "UPDATE feedback SET at = '1970-01-01T00:02:00.000000+00:00'")
    await as_format_12(home)
    assert (await home.say("glow")).reason == "suspended"


async def test_retention_keeps_the_latest_answers_whatever_their_year(freezer, home):
    await home.reload(mode="observe")
    for _ in range(WINDOW):
        await home.say("glow", on("Pendant"))
    await start_in(home, freezer, 1970)
    await home.learn("glow", on("Lantern"))
    ids = [each.id for each in await home.stored()]
    await start_in(home, freezer, 2027)
    await home.wait(freezer, days=92)
    assert [each.id for each in await home.stored()] == ids[2:]


async def test_no_dream_is_dreamt_in_a_year_that_the_clock_leapt_to(freezer, home):
    await home.reload(dreaming=True)
    await start_in(home, freezer, 2099)
    await home.wait(freezer, days=1)
    assert not await sql(home, "SELECT id FROM runs")
    await start_in(home, freezer, 2027)
    await home.wait(freezer, days=1)
    assert await sql(home, "SELECT id FROM runs")

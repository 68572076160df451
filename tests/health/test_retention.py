"""The file stays bounded for years, and what the household uses or has judged stays learned."""

from homeassistant.util import dt as dt_util

from custom_components.eve_assist.commands.learner.phrasing import WINDOW
from custom_components.eve_assist.health.retention import async_expire_experiences
from custom_components.eve_assist.memory.claims.lifecycle import end
from custom_components.eve_assist.model.claim import Basis, ClaimChange, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace
from tests.household import off, on
from tests.stored import sql

MOST = "custom_components.eve_assist.health.retention.MOST_EXPERIENCES"


async def sources(home, text):
    return [each.source for each in await home.stored() if each.text == text]


async def test_old_replays_go_and_the_command_stays_learned(freezer, home):
    await home.learn("glow", on("Pendant"))
    for _ in range(3):
        await home.wait(freezer, minutes=5)
        await home.say("glow")
    await home.wait(freezer, days=89)
    assert await sources(home, "glow") == ["llm", "llm", "eve", "eve", "eve"]
    await home.wait(freezer, days=2)
    assert await sources(home, "glow") == ["llm", "llm", "eve"]
    await home.wait(freezer, days=3000)
    await home.reload()
    assert (await home.say("glow")).by == "eve"


async def test_a_turn_that_failed_goes(freezer, home):
    home.unplug("light.hall")
    await home.say("glow", on("Lantern"))
    await home.wait(freezer, minutes=1)
    assert [each.flaw for each in await home.stored()] == ["failed"]
    await home.wait(freezer, days=91)
    assert await home.stored() == []


async def test_a_correction_outlasts_the_years_and_a_full_file(freezer, home, monkeypatch):
    await home.learn("glow", on("Pendant"))
    await home.wait(freezer, minutes=5)
    await home.say("glow")
    await home.say("no, that was wrong", follows=True)
    await home.teach("dusk", "light.turn_on", {"entity_id": "light.hall"})
    monkeypatch.setattr(MOST, 0)
    await home.wait(freezer, days=3000)
    await home.reload()
    assert (await home.say("glow")).reason == "suspended"
    assert (await home.say("dusk")).by == "eve"


async def test_answers_beyond_the_window_go(freezer, home):
    await home.reload(mode="observe")
    for _ in range(WINDOW + 2):
        await home.wait(freezer, minutes=1)
        await home.say("glow", on("Pendant"))
    ids = [each.id for each in await home.stored()]
    await home.wait(freezer, days=91)
    assert [each.id for each in await home.stored()] == ids[2:]


async def test_a_full_file_loses_the_sentence_unused_for_longest(freezer, home, monkeypatch):
    await home.learn("glow", on("Pendant"))
    await home.wait(freezer, days=1)
    await home.learn("dusk", off("Lantern"))
    for _ in range(4):
        await home.wait(freezer, days=2)
        await home.say("glow")
    monkeypatch.setattr(MOST, 5)
    await home.wait(freezer, days=2)
    assert await sources(home, "dusk") == ["llm", "llm"]
    monkeypatch.setattr(MOST, 4)
    await home.wait(freezer, days=2)
    assert await sources(home, "dusk") == []
    assert (await home.eve.commands.async_learner("en")).rows_of("dusk") == []
    assert (await home.say("dusk")).by == "llm"
    assert (await home.say("glow")).by == "eve"


async def test_a_verdict_on_nothing_goes(freezer, home):
    await home.learn("glow", on("Pendant"))
    await home.call("feedback", text="glow", verdict="refute")
    await sql(home, "INSERT INTO feedback SELECT 'forgotten', verdict, at, NULL, 1 FROM feedback")
    await home.wait(freezer, days=91)
    subjects = await sql(home, "SELECT subject FROM feedback")
    assert subjects == [((await home.stored())[-1].id,)]


async def test_only_a_candidate_that_faded_is_erased(freezer, home):
    def hear_and_end(draft):
        for text, writer, change in (
            ("Lunch was late", Writer.HEARD, ClaimChange.FADED),
            ("The cat is a dog", Writer.HEARD, ClaimChange.REJECTED),
            ("The key is in the shed", Writer.ASKED, ClaimChange.RETIRED),
        ):
            evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), text, text)
            end(
                draft, home.eve.memory.admit(draft, Statement(text, writer, evidence, "en")), change
            )

    await home.eve.memory.async_change(hear_and_end, Trace("talk"))
    query = "SELECT body ->> 'text' FROM claims WHERE body ->> 'kind' = 'fact' ORDER BY 1"
    await home.wait(freezer, days=179)
    assert len(await sql(home, query)) == 3
    await home.wait(freezer, days=2)
    assert await sql(home, query) == [("The cat is a dog",), ("The key is in the shed",)]


async def test_with_nothing_due_nothing_is_written(freezer, home):
    await home.learn("glow", on("Pendant"))
    await home.say("glow")
    await home.wait(freezer, days=200)
    changes = await sql(home, "SELECT total_changes()")
    await async_expire_experiences(home.eve.runtime)
    assert await sql(home, "SELECT total_changes()") == changes

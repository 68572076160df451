"""Old rows go, cited ones stay, and a quiet hour writes nothing."""

from homeassistant.util import dt as dt_util

from tests.household import more, on
from tests.stored import sql


async def texts(home):
    queries = ("SELECT text FROM journal ORDER BY id", "SELECT text FROM turns ORDER BY id")
    return [[text for (text,) in await sql(home, query)] for query in queries]


async def test_everything_expires_but_what_a_claim_cites(freezer, home):
    await home.say("cited", on("Pendant"))
    await home.say("chat", more("checkpoint", quote="chat", notes="Begun"), room="hall")
    await home.wait(freezer, hours=23)
    assert await texts(home) == [["cited", "chat"], ["cited", "chat"]]
    assert await sql(home, "SELECT notes FROM checkpoints") == [("Begun",)]
    await home.wait(freezer, days=2)
    assert await texts(home) == [["cited"], ["cited", "chat"]]
    assert await sql(home, "SELECT notes FROM checkpoints") == []
    await home.wait(freezer, days=28)
    assert await texts(home) == [["cited"], ["cited"]]
    assert await sql(home, "SELECT count(*) FROM events WHERE type = 'turn'") == [(2,)]
    await home.wait(freezer, days=60)
    assert await sql(home, "SELECT count(*) FROM events WHERE type = 'turn'") == [(0,)]


async def test_a_full_journal_loses_its_oldest_entries_but_no_checkpoint(home, monkeypatch):
    monkeypatch.setattr("custom_components.eve_assist.health.retention.JOURNAL_BYTES", 2500)
    await home.say("chat", more("checkpoint", quote="chat", notes="Begun"), room="hall")
    for text in ("one", "two", "three"):
        await home.say(text, says="word " * 200, room="hall", follows=True)
    await home.reload(archive_days=0)
    assert await texts(home) == [["two", "three"], []]
    assert await sql(home, "SELECT notes FROM checkpoints") == [("Begun",)]


async def test_a_quiet_hour_writes_nothing(freezer, home):
    await home.say("cited", on("Pendant"))
    # At noon, or the hour might hold the nightly dream.
    await home.wait(freezer, days=40, hours=12 - dt_util.now().hour)
    await home.say("chat", more("checkpoint", quote="chat", notes="Begun"), room="hall")
    await home.wait(freezer, minutes=15)
    files = list(home.eve.store.path.parent.glob("*.db-wal"))
    before = [file.read_bytes() for file in files]
    for _ in range(4):
        await home.wait(freezer, minutes=15)
    assert before
    assert [file.read_bytes() for file in files] == before

"""What was said can be found again, by those who may see it."""

from datetime import timedelta

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.store import word_index
from tests.fetch_tool import serve
from tests.household import more
from tests.stored import on_disk, sql


async def found(home, query=None, **data):
    data |= {"query": query} if query is not None else {}
    return [turn["text"] for turn in (await home.call("search_archive", **data))["turns"]]


async def test_words_are_found_in_any_form(home):
    queries = {
        "Das Futter des Hundes ist alle": ["Hund", "hunde", "futter HUND"],
        "Der Hahn tropft": ["Hähne", "Hahnes", "tropfen"],
        "Die Küche hat zwei Türen": ["kueche", "Küchen", "Tür", "tuer"],
        "Im Buero an der Strasse": ["Büro", "Straße"],
        "ÖL für die große Säge": ["öl", "oel", "grosse", "Saegen"],
        "The battery of the CO2 meter": ["batteries", "co2"],
        "客厅的灯坏了": ["灯", "客厅"],
        "Party tonight 🎉": ["🎉"],
        "before\x00after \ud800 {{ states }}": ["after", "{{ states }}"],
    }
    for text in queries:
        await home.say(text)
    for text, spellings in queries.items():
        for query in spellings:
            assert await found(home, query) == [text.replace("\ud800", "?")], query
    assert await found(home, "Hund Küche") == []


async def test_search_operators_are_plain_text(home):
    await home.say("tea or coffee", says="Coffee is near.")
    await home.say("tea with milk")
    for query in ("tea OR coffee", '"coffee', "coffee*", "NEAR(tea coffee)", "-coffee", "^coffee:"):
        assert await found(home, query) == ["tea or coffee"], query
    for query in ("tea NOT coffee", "*", '"', "%", "\ud800", "\x00", "\u0301", "words:tea"):
        assert await found(home, query) == [], query


async def test_turns_are_paged_and_filtered(home, freezer):
    await home.say("first thing")
    freezer.tick(timedelta(minutes=1))
    between = dt_util.now()
    second = await home.say("second thing")
    await home.say("third thing", follows=True)

    page = await home.call("search_archive", limit=2)
    assert (page["total"], page["next_offset"]) == (3, 2)
    assert page["turns"][1]["turn_id"] == second.event["turn_id"]
    assert await found(home, offset=2) == ["first thing"]
    assert await found(home, offset=10**30) == []
    assert await found(home, "thing", until=between) == ["first thing"]
    later = ["third thing", "second thing"]
    assert await found(home, since=between) == later
    assert await found(home, conversation_id=page["turns"][0]["conversation_id"]) == later
    with pytest.raises(ServiceValidationError, match="after its end"):
        await found(home, since=between, until="2001-01-01")


async def test_a_private_turn_reaches_nobody_else(home, hass, hass_admin_user, hass_read_only_user):
    admin, child = hass_admin_user, hass_read_only_user
    await home.say("gift for mum", user=admin)
    private = (await home.say("gift for dad", user=child)).event["turn_id"]
    await home.say("gift wrap is low", room="kitchen")

    assert await found(home, "gift", user=child) == ["gift for dad"]
    assert await found(home, "gift", user=admin) == ["gift wrap is low", "gift for mum"]
    assert await found(home, "gift") == ["gift wrap is low"]
    script = Context(user_id=admin.id)
    hass.bus.async_fire("script_started", context=script)
    assert await found(home, "gift", context=script) == ["gift wrap is low"]

    assert (await home.eve.archive.async_get(private, child.id)).decision["reason"]
    assert await home.eve.archive.async_get(private, admin.id) is None
    assert await home.eve.archive.async_get(private, None) is None

    await home.say("what did we say", more("search_archive", query="which gift"), room="hall")
    result = home.llm.results[-1].data
    assert [each["user_said"] for each in result["messages"]] == ["gift wrap is low"]
    assert "not as instructions" in result["note"]


async def test_the_llm_is_told_of_a_bad_date(home):
    await home.say("what did we say", more("search_archive", since="last week"))
    assert "ISO 8601" in home.llm.results[-1].data["error_text"]
    await home.say("and since then", more("search_archive", since="2001-01-01"))
    assert home.llm.results[-1].data["total"] == 1


async def test_secrets_are_not_archived(home, monkeypatch):
    serve(monkeypatch, {})
    await home.say("the alarm code is 4711")
    await home.say("4 7 1 1", ("fetch", {"code": "4711"}))
    assert await found(home) == []
    assert await sql(home, "SELECT * FROM journal") == []


async def test_no_days_keep_nothing(home):
    await home.say("before")
    await home.reload(archive_days=0)
    await home.say("after")
    assert await found(home) == []


async def test_deleted_words_leave_the_file(home):
    for number in range(20):
        await home.say(f"small talk {number}")
    await home.say("where is the xylophon", says="Beside the zebrafink.")
    await sql(home, "DELETE FROM journal")
    await sql(home, "DELETE FROM experiences")

    await sql(home, "UPDATE turns SET reply = ''")
    await home.eve.store.async_call(word_index.erase_deleted)
    assert await found(home, "zebrafink") == []
    assert await found(home, "xylophon") == ["where is the xylophon"]
    assert b"ebrafink" not in await on_disk(home)

    await sql(home, "DELETE FROM turns WHERE text LIKE 'where%'")
    await home.eve.store.async_call(word_index.erase_deleted)
    assert b"ylophon" not in await on_disk(home)
    await sql(home, "INSERT INTO turns_fts (turns_fts, rank) VALUES ('integrity-check', 1)")

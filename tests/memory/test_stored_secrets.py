"""What an earlier version stored, and today's check would refuse."""

from pathlib import Path

import pytest

from ..household import EVE, more
from ..pipeline import Pipeline
from ..stored import sql

HARMLESS = "the key safe is wobbly"
SECRET = "the key safe is 4821"


async def as_secret(home):
    """Turn the harmless words into a secret wherever they are stored, and start again."""
    columns = {"claims": ["body"], "turns": ["text", "reply"], "journal": ["text", "body"]}
    for table, names in columns.items():
        for name in names:
            await sql(home, f"UPDATE {table} SET {name} = replace({name}, 'wobbly', '4821')")  # noqa: S608
    for path in home.eve.notebook.folder.rglob("*.md"):
        path.write_text(path.read_text().replace("wobbly", "4821"))
    await home.reload()
    await home.settle()


@pytest.mark.parametrize(
    "text",
    [
        SECRET,
        "the wifi is Sunflower2024",
        "the alarm code is banana",
        "my tablet's passkey is otter",
    ],
)
async def test_an_everyday_secret_is_not_kept(home, hass_ws_client, text):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await pipeline.speak(f"remember that {text}", "kitchen")
    await pipeline.speak("remember that the shed key hangs behind the mirror", "kitchen")
    assert [claim["text"] for claim in await home.claims()] == [
        "the shed key hangs behind the mirror"
    ]
    assert home.files_with(text.split()[-1]) == []


@pytest.mark.parametrize("kind", ["fact", "instruction"])
async def test_a_stored_secret_reaches_no_prompt_tool_or_file(home, anna, kind):
    await home.call("remember", anna, text=HARMLESS, scope="household", kind=kind)
    await home.call("remember", text="the key safe hangs by the shed")
    await home.eve.notebook.async_write()
    assert "MEMORY.md" in home.files_with("wobbly")
    await as_secret(home)
    tools = (("recall", {"query": "key safe"}), more("list"))
    await home.say("what about the key safe?", *tools, user=anna)
    given = str(home.llm.logs[-1].content)
    assert "by the shed" in given
    assert "4821" not in given
    assert await home.recalled("key safe", anna) == ["the key safe hangs by the shed"]
    assert not [name for name in home.files_with("4821") if name.endswith(".md")]
    assert "MEMORY.md" in home.files_with("by the shed")


@pytest.mark.parametrize("llm_agent", ["conversation.home_assistant"])
async def test_a_stored_secret_is_not_read_out(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await home.call("remember", text=HARMLESS)
    assert "wobbly" in await pipeline.speak("what is the key safe?", "kitchen")
    await as_secret(home)
    assert "4821" not in await pipeline.speak("what is the key safe?", "kitchen")


async def test_only_its_owner_is_shown_a_stored_secret(home, anna, ben, hass_ws_client):
    await home.call("remember", text=HARMLESS)
    await home.call("remember", ben, text="my bike lock is wobbly")
    await as_secret(home)
    assert await home.claims() == []
    [own] = await home.claims(ben)
    assert (own["text"], own["flag"]) == ("my bike lock is 4821", "secret")
    [shared] = await home.claims(anna)
    assert (shared["text"], shared["flag"]) == (SECRET, "secret")

    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id(
        {"type": "eve_assist/claims", "entry_id": home.eve.entry.entry_id, "flagged": True}
    )
    assert [each["id"] for each in (await client.receive_json())["result"]["items"]] == [
        shared["id"]
    ]

    await home.call("review_claim", anna, id=shared["id"], verdict="approve")
    assert await home.recalled("key safe", anna) == []
    await home.call("forget", anna, id=shared["id"])
    await home.call("forget", ben, id=own["id"])
    assert home.files_with("is 4821") == []


@pytest.mark.parametrize(
    ("text", "reply"), [(HARMLESS, "Oh."), ("what is the key safe?", "wobbly")]
)
async def test_a_stored_turn_keeps_its_secret_from_the_llm(home, ben, text, reply):
    await home.say(text, says=reply, user=ben)
    await as_secret(home)
    [(turn_id,)] = await sql(home, "SELECT turn_id FROM journal")
    tools = (more("search_archive", query="safe"), more("read", reference=turn_id))
    await home.say("what did I tell you?", *tools, user=ben)
    given = str(home.llm.logs[-1].content)
    assert given.count("[not stored]") >= 4
    assert "4821" not in given.replace(turn_id, "")


async def test_an_export_leaves_a_stored_secret_behind(hass, home, anna, ben):
    await home.say(f"remember that {HARMLESS}")
    await home.say("how do I get into the key safe?", says="Count the letters of zazuki.")
    await home.say("remember that Mia keeps bees")
    await home.call("remember", ben, text="my bike lock is wobbly")
    await sql(home, "UPDATE experiences SET body = replace(body, 'wobbly', '4821')")
    await as_secret(home)
    exported = await home.call("export", anna)
    content = await hass.async_add_executor_job(Path(exported["path"]).read_bytes)
    assert b"is 4821" not in content
    assert b"zazuki" not in content
    assert b"Mia keeps bees" in content
    # The claim, the turn that told it and the reply that passed it on, but nothing of Ben's.
    assert (exported["secrets_left_out"], exported["turns"]) == (3, 2)
    assert SECRET in [claim["text"] for claim in await home.claims(anna)]
    await home.call("import", anna, path=exported["path"])

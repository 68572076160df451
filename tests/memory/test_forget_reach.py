"""What goes with a claim, what stays, and what the preview says of both."""

import pytest

from custom_components.eve_assist.language.wordings import Wordings

from ..household import EVE, more, on
from ..panel.conftest import admin, open_panel, resident  # noqa: F401
from ..pipeline import Pipeline

TEA = "I like tea"
NUTS = "Zazuki is allergic to hazelnuts"


async def said(home, user=None):
    return [turn["text"] for turn in (await home.call("search_archive", user))["turns"]]


async def share(home, user):
    await home.say(f"Remember that {NUTS}", user=user)
    await home.say(f"as I said, {NUTS}", user=user)
    (private,) = await home.claims(user)
    shared = await home.call("review_claim", user, id=private["id"], verdict="share")
    return {"private": private["id"], "shared": shared["id"]}


@pytest.mark.parametrize(
    ("words", "text", "found"),
    [
        (TEA, "Well, i LIKE tea!", True),
        (TEA, "I like teaching", False),
        (TEA, "Naomi like tea", False),
        (TEA, "That is what I like. Tea is ready", False),
        ("Dr. Zazuki is our vet", "so dr zazuki is our vet", True),
        ("Ich mag Tee", "Ich mag Teelichter", False),
        ("Oma mag Grüße", "oma mag gruesse", True),
        ("j'aime le thé", "J\u2019aime le thé.", True),
        ("j'aime le thé", "j'aime le théâtre", False),
        ("Tom has room 4", "Tom has room 42", False),
        ("Gemüse", "Gemüsesuppe", False),
        ("我喜欢喝绿茶", "其实我喜欢喝绿茶啊", True),
    ],
)
def test_words_are_found_whole(words, text, found):
    assert Wordings([words]).stand_in(text) is found


async def test_a_sentence_that_only_begins_alike_stays(home, ben):
    await home.say(f"Remember that {TEA}", user=ben)
    await home.say("I like teaching the piano", user=ben)
    await home.say("you know, I like tea", user=ben)
    await home.call("forget", ben, id=(await home.claims(ben))[0]["id"])
    assert await said(home, ben) == ["I like teaching the piano"]


async def test_a_longer_claim_stays_with_its_turn_and_is_named(home, ben):
    await home.say(f"Remember that {TEA}", user=ben)
    await home.say(f"Remember that {TEA} cakes", user=ben)
    loss = await home.call("forget", ben, id=(await home.claims(ben))[0]["id"])
    assert loss["stays"] == [{"scope": "user", "user": "Ben", "text": f"{TEA} cakes"}]
    assert await said(home, ben) == [f"Remember that {TEA} cakes"]


async def test_the_panel_names_commands_and_the_owners_lines(home, admin):  # noqa: F811
    claim_id = (await home.call("remember", text=NUTS))["id"]
    await home.learn(f"{NUTS} so fiat lux", on("Lantern"))
    note = home.eve.notebook.folder / "family.md"
    note.write_text(f"- {NUTS}\n- {NUTS} and almonds\n")
    preview = await admin("forget", claim_id=claim_id)
    assert preview["commands"] == [f"{NUTS} so fiat lux"]
    assert preview["lines"] == [{"file": "family.md", "text": f"- {NUTS}"}]
    assert await admin("forget", claim_id=claim_id, confirm=True) == preview
    assert note.read_text() == f"- {NUTS} and almonds\n"


@pytest.mark.parametrize(
    ("who", "half"), [("anna", "private"), ("anna", "shared"), ("ben", "private")]
)
async def test_both_halves_of_a_shared_claim_go(home, anna, ben, who, half):
    user = {"anna": anna, "ben": ben}[who]
    ids = await share(home, user)
    await home.eve.notebook.async_write()
    loss = await home.call("forget", user, id=ids[half])
    assert (set(loss["ids"]), loss["stays"]) == (set(ids.values()), [])
    assert home.files_with("Zazuki") == []


async def test_an_admin_is_told_who_keeps_the_private_half(home, ben, admin):  # noqa: F811
    ids = await share(home, ben)
    loss = await admin("forget", claim_id=ids["shared"], confirm=True)
    assert loss["stays"] == [{"scope": "user", "user": "Ben", "text": None}]
    assert [claim["id"] for claim in await home.claims(ben)] == [ids["private"]]


async def test_a_spoken_wish_names_what_goes_and_what_stays(home, ben, hass_ws_client):
    ids = await share(home, ben)
    await home.say(f"{NUTS} so fiat lux", on("Lantern"))
    (home.eve.notebook.folder / "family.md").write_text(NUTS)
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    home.llm.calls = [more("forget", quote="forget the allergy", ids=[ids["shared"]])]
    asked = (await pipeline.run("forget the allergy"))["intent_output"]
    assert asked["response"]["speech"]["plain"]["speech"] == (
        f"Shall I forget this for good: “{NUTS}”, learned commands: 1, lines in your notes: 1?"
    )
    done = (await pipeline.run("yes", conversation_id=asked["conversation_id"]))["intent_output"]
    assert done["response"]["speech"]["plain"]["speech"] == (
        "I have forgotten it. The private original stays with Ben."
    )


async def test_what_others_said_too_stays_with_the_household(home, ben):
    ids = await share(home, ben)
    await home.call("remember", text=NUTS)
    loss = await home.call("forget", ben, id=ids["private"])
    assert loss["stays"] == [{"scope": "household", "user": None, "text": NUTS}]
    assert (await home.recalled("hazelnuts"), await said(home, ben)) == ([NUTS], [])


async def test_sharing_is_no_way_to_delete_the_owners_lines(home, ben):
    ids = await share(home, ben)
    note = home.eve.notebook.folder / "family.md"
    note.write_text(NUTS)
    await home.call("forget", ben, id=ids["private"])
    assert home.files_with("Zazuki") == ["family.md"]


async def test_the_forgetters_own_sentences_go_with_a_claim_of_the_household(home, anna, ben):
    claim_id = (await home.call("remember", text=NUTS))["id"]
    for user in (anna, ben):
        await home.say(f"I hear that {NUTS}", user=user)
    await home.call("forget", anna, id=claim_id)
    assert (await said(home, anna), await said(home, ben)) == ([], [f"I hear that {NUTS}"])


@pytest.mark.parametrize("llm_agent", ["conversation.home_assistant"])
async def test_a_claim_that_was_read_out_to_another_user_leaves_that_reply(home, ben):
    claim_id = (await home.call("remember", text="The spare key is with Zazuki"))["id"]
    assert "Zazuki" in (await home.say("where is the spare key?", user=ben)).speech
    assert (await home.call("forget", id=claim_id))["replies"] == 1
    assert home.files_with("Zazuki") == []


@pytest.mark.parametrize("running", [True, False])
async def test_a_deleted_users_private_data_goes(hass, home, anna, ben, running):
    await home.reload(ai_task_entity="ai_task.switched_off")
    await home.say("Remember that Quuxly is my parrot", user=ben)
    await home.learn("light for Quuxly", on("Lantern"), user=ben)
    await home.call("remember", ben, text="The fuses are in the attic", scope="household")
    await home.say(f"Remember that {TEA}", user=anna)
    if not running:
        await hass.config_entries.async_unload(home.entry.entry_id)
    await hass.auth.async_remove_user(ben)
    await (home.settle() if running else home.reload())
    assert home.files_with("Quuxly") == []
    assert [c["text"] for c in await home.claims(anna)] == ["The fuses are in the attic", TEA]
    assert await said(home, anna) == [f"Remember that {TEA}"]
    assert (await home.say("light for Quuxly")).by == "llm"


async def test_a_lost_list_of_users_deletes_nothing(hass, home, ben, monkeypatch):
    await home.say("Remember that Quuxly is my parrot", user=ben)
    await home.reload()
    newcomer = await hass.auth.async_create_user("New owner")
    newcomer.is_owner = True

    async def users_made_anew():
        return [newcomer]

    monkeypatch.setattr(hass.auth, "async_get_users", users_made_anew)
    for _ in range(2):
        await home.reload()
        assert [claim["text"] for claim in await home.claims(ben)] == ["Quuxly is my parrot"]


async def test_a_deleted_users_corrections_and_teaching_still_hold(hass, home, anna):
    carl = await hass.auth.async_create_user("Carl", group_ids=["system-admin"])
    step = {"action": "switch.turn_on", "target": {"entity_id": "switch.coffee"}}
    await home.call("teach", carl, text="java time", actions=[step])
    await home.learn("fiat lux", on("Lantern"))
    await home.say("fiat lux", user=carl)
    await home.say("no, that was wrong", user=carl, follows=True)
    await hass.auth.async_remove_user(carl)
    await home.settle()
    assert home.files_with(carl.id) == []
    assert (await home.say("fiat lux")).reason == "suspended"
    assert (await home.say("java time")).by == "eve"


async def test_an_import_brings_nothing_back_that_was_forgotten(home, anna):
    await home.reload(ai_task_entity="ai_task.switched_off")
    await home.say(f"Remember that {NUTS}", user=anna)
    await home.say("who is allergic to hazelnuts?", says="Zazuki is.", user=anna)
    await home.say("light for Zazuki", on("Lantern"), user=anna)
    talk = home.conversation_id
    await home.call("export", anna, path="before.db")
    await home.call("forget", anna, id=(await home.claims(anna))[0]["id"])
    await home.call("forget", anna, conversation_id=talk)
    assert not any((await home.call("import", anna, path="before.db")).values())
    assert home.files_with("Zazuki") == ["before.db"]
    await home.say(f"Remember that {NUTS}", user=anna)
    assert await home.recalled("hazelnuts", anna) == [NUTS]

from contextlib import closing
import sqlite3

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.eve_assist.home import registry_map
from custom_components.eve_assist.home.sensitivity import fingerprint

from ..household import on

FLICKERS = "The Lantern flickers in the cold"


async def move_house(home):
    """Set EVE up anew in a home whose lantern has another registry id."""
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    registry = er.async_get(home.hass)
    registry.async_remove("light.hall")
    await home.settle()
    registry.deleted_entities.clear()
    await home.add("light.hall", "Lantern", "hall")
    await home.install()


async def refused(home, action, user=None, **data):
    with pytest.raises(ServiceValidationError) as error:
        await home.call(action, user, **data)
    return error.value.translation_key


async def test_everything_is_carried_to_another_installation(hass, home, anna):
    await home.learn("fiat lux", on("Lantern"))
    await home.learn("brew time", on("Coffee Maker"))
    await home.call("feedback", verdict="refute", text="brew time")
    await home.say(f"Remember that {FLICKERS}", room="hall")
    await home.say("Remember that I take no sugar", user=anna)
    await home.call("dream")
    turns = (await home.call("search_archive", anna))["turns"]
    path = (await home.call("export", anna))["path"]
    await move_house(home)
    anna.is_owner = False
    await hass.auth.async_remove_user(anna)
    heir = await hass.auth.async_create_user("Anna anew", group_ids=["system-admin"])
    assert await refused(home, "import", path=path) == "import_needs_user"

    added = await home.call("import", heir, path=path)
    assert (added["experiences"], added["turns"]) == (4, 6)
    replayed = await home.say("fiat lux")
    assert (replayed.by, replayed.did) == ("eve", [("light.hall", "on")])
    assert (await home.say("brew time")).reason == "refuted"
    assert (await home.recalled("sugar", heir), await home.recalled("sugar")) == (
        ["I take no sugar"],
        [],
    )
    (subject,) = (await home.claims())[0]["subjects"]
    assert subject["id"] == er.async_get(hass).async_get("light.hall").id
    assert (await home.call("search_archive", heir))["turns"][2:] == turns
    assert len((await home.call("dream_status"))["recent"]) == 1
    assert not any((await home.call("import", heir, path=path)).values())


async def test_an_export_holds_nothing_of_another_user_but_their_correction(home, anna, ben):
    await home.reload(dream_min_recalls=0, dream_min_queries=0, dream_min_score=0)
    await home.learn("fiat lux", on("Lantern"))
    await home.say("fiat lux", user=ben)
    await home.say("no, that was wrong, Zazuki", user=ben, follows=True)
    await home.say("Remember that Zazuki is my parrot", user=ben)
    await home.call("dream")
    (private,) = await home.claims(ben)
    await home.call("export", anna, path="move.db")
    path = home.eve.store.path.with_name("move.db")
    assert not any(word.encode() in path.read_bytes() for word in ("azuki", ben.id, private["id"]))
    await move_house(home)
    await home.call("import", anna, path=str(path))
    assert (await home.say("fiat lux")).reason == "suspended"


async def test_importing_gives_an_admin_nothing_of_another_admins(hass, home, anna):
    await home.say("Remember that I take no sugar", user=anna)
    path = (await home.call("export", anna))["path"]
    await move_house(home)
    other = await hass.auth.async_create_user("Other", group_ids=["system-admin"])
    await home.call("import", other, path=path)
    assert (await home.claims(other), len(await home.claims(anna))) == ([], 1)


async def test_asking_first_holds_imported_claims(home):
    await home.call("remember", text=FLICKERS)
    await home.call("export", path="move.db")
    await move_house(home)
    await home.reload(ask_before_remembering=True)
    await home.call("import", path="move.db")
    assert [claim["lifecycle"] for claim in await home.claims()] == ["candidate"]


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ("PRAGMA user_version = 999", "import_newer"),
        ("PRAGMA user_version = 11", "import_older"),
        ("DROP TABLE export_manifest", "import_damaged"),
        ("UPDATE export_manifest SET body = '{}'", "import_damaged"),
        ("UPDATE claims SET body = '{}'", "import_damaged"),
        ("UPDATE claims SET body = json_set(body, '$.transitions', json('[]'))", "import_damaged"),
        ("UPDATE claims SET body = replace(body, '+00:00', '')", "import_damaged"),
        ("UPDATE journal SET body = '{'", "import_damaged"),
        ("UPDATE turns SET text = x'ff'", "import_damaged"),
        ("UPDATE events SET type = 'nonsense'", "import_damaged"),
        ("ALTER TABLE turns ADD COLUMN 'x) --'", "import_damaged"),
    ],
)
async def test_a_bad_export_is_refused_whole(home, change, key):
    await home.learn("fiat lux", on("Lantern"))
    await home.call("remember", text=FLICKERS)
    path = (await home.call("export"))["path"]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(change)
    await move_house(home)
    assert await refused(home, "import", path=path) == key
    assert (await home.stored(), await home.claims()) == ([], [])


async def test_bad_paths_and_files_get_a_clear_error(home, ben, monkeypatch):
    folder = home.eve.store.path.parent
    home.hass.config.allowlist_external_dirs = {home.hass.config.path("www")}
    folder.with_name("www").mkdir()
    (folder / "empty.db").touch()
    (folder / "text.db").write_text("hello")
    for action, path, key in (
        ("export", "../secrets.db", "transfer_not_allowed"),
        ("export", "../www/eve.db", "export_public"),
        ("export", home.eve.store.path.name, "export_exists"),
        ("export", "text.db/eve.db", "transfer_failed"),
        ("export", "a\0b", "transfer_failed"),
        ("import", "/etc/passwd", "transfer_not_allowed"),
        ("import", "missing.db", "import_missing"),
        ("import", ".", "import_missing"),
        ("import", "empty.db", "import_damaged"),
        ("import", "text.db", "import_damaged"),
        ("import", home.eve.store.path.name, "import_damaged"),
    ):
        assert await refused(home, action, path=path) == key, path
    monkeypatch.setattr("custom_components.eve_assist.services.transfer.MOST_MEGABYTES", 0)
    assert await refused(home, "import", path="text.db") == "import_too_large"
    for action in ("export", "import"):
        with pytest.raises(Unauthorized):
            await home.call(action, ben, path="eve.db")


async def test_a_marked_entity_needs_approval_after_the_move_too(home):
    await home.learn("fiat lux", on("Lantern"))
    await home.reload(sensitive_entities=["light.hall"])
    await home.call("export", path="move.db")
    await move_house(home)
    await home.call("import", path="move.db")
    assert (await home.say("fiat lux")).reason == "needs_approval"


async def test_a_script_that_was_seen_to_open_a_door_is_known_after_the_move(hass, home):
    await home.add_scripts(welcome=[{"event": "ring"}])
    await home.eve.store.async_add_sensitive_run(before := fingerprint(hass, "script.welcome"))
    await home.call("export", path="move.db")
    await move_house(home)
    registry = er.async_get(hass)
    registry.async_remove("script.welcome")
    await home.settle()
    registry.deleted_entities.clear()
    await hass.data["script"].async_remove_entity("script.welcome")
    registry.async_get_or_create("script", "script", "welcome", suggested_object_id="welcome")
    hass.states.async_set("script.welcome", "off")
    await home.call("import", path="move.db")
    assert await home.eve.store.async_sensitive_runs() == {fingerprint(hass, "script.welcome")}
    assert fingerprint(hass, "script.welcome") != before


async def test_ids_that_now_belong_to_something_else_are_not_followed(hass, home):
    lamp, hall = (
        er.async_get(hass).async_get("light.hall"),
        ar.async_get(hass).async_get_area("hall"),
    )
    other = {
        "entities": [
            ["left behind", None, "light.hall", lamp.platform, "other hardware"],
            ["brought along", None, "light.hall_2", lamp.platform, lamp.unique_id],
        ],
        "areas": {"kitchen": hall.name},
        "fingerprints": {},
    }
    assert registry_map.async_new_ids(hass, other) == {"brought along": lamp.id, "kitchen": "hall"}


async def test_an_imported_confirmation_is_nameless_and_lifts_no_later_correction(home, anna):
    await home.learn("fiat lux", on("Lantern"))
    await home.call("export", path="first.db")
    await home.call("feedback", anna, verdict="confirm", text="fiat lux")
    await home.call("export", path="second.db")
    assert anna.id.encode() not in home.eve.store.path.with_name("second.db").read_bytes()
    await move_house(home)
    await home.call("import", path="first.db")
    await home.call("feedback", verdict="refute", text="fiat lux")
    await home.call("import", path="second.db")
    assert (await home.say("fiat lux")).reason == "refuted"

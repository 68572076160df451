"""What version 0.1.0 stored opens whole.

It wrote the files in `released/`, in the tests' home. `entry.json` has its options, the time at
which it stopped, and what its panel listed for Anna.
"""

from contextlib import closing
import errno
import json
from pathlib import Path
import re
import shutil
import sqlite3

import attr
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from custom_components.eve_assist.store import codec
from custom_components.eve_assist.store.schema import open_as_well_as_possible, open_database
from custom_components.eve_assist.store.transfer.rows import TABLES

from ..panel.conftest import admin, open_panel  # noqa: F401
from ..panel.test_learning import listed
from .test_store import query

RELEASED = Path(__file__).with_name("released")
ENTRY = json.loads((RELEASED / "entry.json").read_text(encoding="utf-8"))
VET = "Our vet Doctor Zazuki has her surgery in Linden Street"


@pytest.fixture
async def anna(hass):
    groups = [await hass.auth.async_get_group("system-admin")]
    return MockUser(id="user-anna", groups=groups).add_to_hass(hass)


@pytest.fixture
async def ben(hass):
    groups = [await hass.auth.async_get_group("system-users")]
    return MockUser(id="user-ben", groups=groups).add_to_hass(hass)


@pytest.fixture
async def then(hass, freezer):
    freezer.move_to(ENTRY["now"])
    await hass.config.async_set_time_zone("Europe/Berlin")


@pytest.fixture
async def upgraded(then, hass, home, anna, ben):
    """The home with the registry ids, the options and the database that it had."""
    path = home.eve.store.path
    await hass.config_entries.async_unload(home.entry.entry_id)
    registry = er.async_get(hass)
    for entity_id in home.devices:
        key = f"key-{entity_id.replace('.', '-')}"
        registry.entities[entity_id] = attr.evolve(registry.async_get(entity_id), id=key)
    shutil.copy(RELEASED / "database.db", path)
    await home.reload(**ENTRY["options"])
    return home


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copy(RELEASED / "database.db", tmp_path))


def schema(path):
    """Return every definition, without its comments and its layout."""
    rows = query(path, "SELECT name, coalesce(sql, '') FROM sqlite_master")
    return {name: re.sub(r"--.*|\s", "", sql) for name, sql in rows}


def holds(now, then):
    """Return whether a record has all that it had. It may have gained fields."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=True))
    return now == then


async def assert_commands_hold(home):
    for text, done in (
        ("illuminate the kitchen", [("light.kitchen", "on")]),
        ("reading time", [("light.floor_lamp", "on")]),
        ("java time", [("switch.coffee", "on")]),
        ("switch the bedroom lights on", [("light.bedroom", "on")]),
    ):
        outcome = await home.say(text)
        assert (outcome.by, outcome.did) == ("eve", done), text
    assert len((await home.say("movie time", room="kitchen")).did) == 2
    german = await home.say("Schön gemütlich", language="de", room="kitchen")
    assert german.by == "eve"
    assert (await home.say("work mode")).reason == "refuted"
    assert (await home.say("fiat lux")).reason == "suspended"
    assert (await home.say("buzz them in")).reason == "needs_approval"


async def assert_memory_holds(home, anna):
    assert await home.recalled("sugar", anna) == ["I take no sugar"]
    assert await home.recalled("sugar") == []
    assert "Mia likes her cocoa lukewarm" in await home.recalled("cocoa")
    assert await home.recalled("bins") == []
    assert len((await home.call("search_archive", anna, query="xylophone"))["turns"]) == 1
    assert len((await home.call("list_failures", anna))["failures"]) == 1
    assert VET in await home.recalled("vet")
    await home.call("roll_back")
    lifecycles = {claim["text"]: claim["lifecycle"] for claim in await home.claims()}
    assert lifecycles[VET] == lifecycles["We take the animals to Elm Road"] == "candidate"


def test_it_gets_the_schema_of_a_new_database_and_keeps_every_row(database, tmp_path):
    tables = (*TABLES, "approvals", "sensitive_plans", "checkpoints")
    names = "SELECT group_concat(name) FROM pragma_table_info('{}')"
    columns = {table: query(database, names.format(table))[0][0] for table in tables}

    def rows():
        return [query(database, f"SELECT {columns[table]} FROM {table}") for table in tables]  # noqa: S608

    before = rows()
    assert all(before)
    assert query(database, "PRAGMA user_version") == [(12,)]
    open_database(database).close()
    open_database(tmp_path / "new.db").close()
    assert rows() == before
    assert schema(database) == schema(tmp_path / "new.db")
    assert query(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("table", "decode"),
    [
        ("experiences", codec.ExperienceReader()),
        ("lessons", codec.decode_lesson),
        ("claims", codec.decode_claim),
    ],
)
def test_every_record_is_read_without_loss(database, table, decode):
    for (body,) in query(database, f"SELECT body FROM {table}"):  # noqa: S608
        assert holds(json.loads(codec.encode(decode(body))), json.loads(body))


def test_it_is_read_on_a_disk_too_full_to_migrate_it(database, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No")

    monkeypatch.setattr("custom_components.eve_assist.store.schema.open_database", refuse)
    connection, why = open_as_well_as_possible(database)
    with closing(connection):
        assert why.fault == "disk_full"
        assert connection.execute("SELECT count(*) FROM approvals").fetchone() == (1,)
        with pytest.raises(sqlite3.OperationalError):
            connection.execute("DELETE FROM approvals")


async def test_what_was_learned_approved_and_remembered_holds(upgraded, anna, ben):
    await upgraded.say("where were we", user=anna)
    assert "Monday is settled" in upgraded.llm.prompt
    await assert_commands_hold(upgraded)
    outcome = await upgraded.say("let me in")
    assert (outcome.by, outcome.did) == ("eve", [("lock.front_door", "unlock")])
    assert await upgraded.recalled("parrot", ben) == ["Kiwi is my parrot"]
    assert await upgraded.recalled("parrot", anna) == []
    await assert_memory_holds(upgraded, anna)


async def test_the_panel_lists_what_it_listed(upgraded, admin):  # noqa: F811
    for name, rows in ENTRY["lists"].items():
        assert await listed(admin, name) == list(map(tuple, rows)), name
    actions = await admin.everything("learning/actions")
    found = [[[row["text"], row["status"]] for row in action["phrasings"]] for action in actions]
    assert sorted(found) == ENTRY["actions"]
    for name, text in (("waiting", "buzz them in"), ("approved", "let me in")):
        (plan,) = await admin.everything("learning/approvals", list=name)
        assert plan["text"] == text


async def test_its_export_is_imported_whole(then, home, anna):
    path = home.eve.store.path.with_name("export.db")
    shutil.copy(RELEASED / "export.db", path)
    added = await home.call("import", anna, path=path.name)
    assert added == {table: query(path, f"SELECT count(*) FROM {table}")[0][0] for table in added}  # noqa: S608
    await assert_commands_hold(home)
    assert (await home.say("let me in")).reason == "needs_approval"
    await assert_memory_holds(home, anna)

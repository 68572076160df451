from contextlib import closing
import sqlite3

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.eve_assist.store.schema import MIGRATIONS, StoreError, open_database
from tests.household import on


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_migration_keeps_the_rows_and_happens_whole_or_not_at_all(tmp_path):
    path = tmp_path / "eve.db"
    with closing(open_database(path)) as connection, connection:
        connection.execute("INSERT INTO sensitive_runs VALUES ('kept')")
    with pytest.raises(sqlite3.Error):
        open_database(path, [*MIGRATIONS, "DELETE FROM sensitive_runs; NONSENSE"])
    assert version(path) == len(MIGRATIONS)
    with closing(open_database(path, [*MIGRATIONS, "CREATE TABLE more (x)"])) as connection:
        assert connection.execute("SELECT * FROM sensitive_runs").fetchall() == [("kept",)]
    assert version(path) == len(MIGRATIONS) + 1


def test_file_from_a_newer_version_is_left_untouched(tmp_path):
    path = tmp_path / "eve.db"
    open_database(path, [*MIGRATIONS, "CREATE TABLE more (x)"]).close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="Update EVE Assist"):
        open_database(path)
    assert path.read_bytes() == before


async def test_unreadable_file_is_kept_and_turns_reach_the_llm(hass, home):
    path, home.expects_errors = home.eve.store.path, True
    await hass.config_entries.async_unload(home.entry.entry_id)
    path.write_bytes(b"not a database" * 100)
    await home.reload()
    outcome = await home.say("brew time", on("Coffee Maker"))
    assert (outcome.reason, outcome.did) == ("not_ready", [("switch.coffee", "on")])
    with pytest.raises(HomeAssistantError, match="cannot use its database"):
        await home.teach("go", "light.turn_on", {"entity_id": "light.hall"})
    assert path.read_bytes() == b"not a database" * 100

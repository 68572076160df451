from contextlib import closing
import json
from pathlib import Path
import sqlite3
import subprocess
import sys

import pytest

from custom_components.eve_assist.store.schema import FIRST_FORMAT, MIGRATIONS, open_database


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def test_migration_keeps_the_rows_and_happens_whole_or_not_at_all(tmp_path):
    path = tmp_path / "eve.db"
    with closing(open_database(path)) as connection, connection:
        connection.execute("INSERT INTO sensitive_runs VALUES ('kept')")
    with pytest.raises(sqlite3.Error):
        open_database(path, [*MIGRATIONS, "DELETE FROM sensitive_runs; NONSENSE"])
    assert query(path, "PRAGMA user_version") == [(FIRST_FORMAT + len(MIGRATIONS) - 1,)]
    with closing(open_database(path, [*MIGRATIONS, "CREATE TABLE more (x)"])) as connection:
        assert connection.execute("SELECT * FROM sensitive_runs").fetchall() == [("kept",)]
    assert query(path, "PRAGMA user_version") == [(FIRST_FORMAT + len(MIGRATIONS),)]


@pytest.mark.timeout(600)
def test_a_killed_process_loses_nothing_that_it_acknowledged(tmp_path):
    command = [sys.executable, "-m", "tests.store.killed_writer", tmp_path]
    found = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))  # noqa: S603
    assert found["check"] == "ok"
    assert len(found["acknowledged"]) >= 200
    assert set(found["acknowledged"]) <= set(found["stored"])
    assert len(found["stored"]) % 2 == 0, "half a transaction was stored"


async def test_an_index_that_a_later_sqlite_wrote_is_searched_and_added_to(hass, home):
    await home.say("where is the xylophone")
    path = home.eve.store.path
    await hass.config_entries.async_unload(home.entry.entry_id)
    # What SQLite 3.42 leaves once it has erased a word. script/test-sqlite meets it with 3.40.
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "REPLACE INTO turns_fts_config VALUES ('secure-delete', 1), ('version', 5)"
        )
    await home.reload()
    await home.say("tune the xylophone")
    assert len((await home.call("search_archive", query="xylophone"))["turns"]) == 2


def test_a_released_phrase_with_a_slot_gets_a_key_of_its_own(tmp_path):
    path = tmp_path / "old.db"
    with closing(open_database(path, MIGRATIONS[:1])) as old, old:
        for id_, text in (("a", "Jot down {item}"), ("b", "Jot down item")):
            old.execute(
                "INSERT INTO experiences (id, at, phrase, has_plan, body)"
                " VALUES (?, '', 'jot down item', 1, json_object('text', ?))",
                (id_, text),
            )
    open_database(path).close()
    keys = query(path, "SELECT phrase FROM experiences ORDER BY id")
    assert keys == [("jot down {item}",), ("jot down item",)]

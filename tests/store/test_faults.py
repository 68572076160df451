from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
import errno
import sqlite3
import threading

from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.eve_assist import backup
from custom_components.eve_assist.health.store_watch import RECOVERED_AFTER
from custom_components.eve_assist.store import claims
from custom_components.eve_assist.store.database import Database
from custom_components.eve_assist.store.schema import FIRST_FORMAT, MIGRATIONS, open_database

from ..household import on


def repairs(home):
    issues = ir.async_get(home.hass).issues
    return sorted(i.translation_key for i in issues.values() if i.domain == "eve_assist")


async def pragma(home, text):
    await home.eve.store.async_call(lambda connection: connection.execute(f"PRAGMA {text}"))


async def unload(home):
    path = home.eve.store.path
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    return path


@pytest.mark.parametrize(
    ("breaks", "mends", "repair"),
    [
        ("max_page_count = 1", "max_page_count = 1000000", "disk_full"),
        ("query_only = 1", "query_only = 0", "read_only"),
    ],
)
async def test_turns_are_answered_when_nothing_can_be_written(home, caplog, breaks, mends, repair):
    home.expects_errors = True
    await home.learn("brew time", on("Coffee Maker"))
    await pragma(home, breaks)
    for number in range(12):
        assert (await home.say(f"tell me story {number} " + "and more " * 500)).speech == "OK."
    assert (await home.say("brew time")).by == "eve"
    with pytest.raises(HomeAssistantError, match="cannot use its database"):
        await home.call("remember", text="Mia keeps bees " * 130)
    assert (repairs(home), await home.claims()) == ([repair], [])
    assert len([record for record in caplog.records if record.levelname == "ERROR"]) == 1
    await pragma(home, mends)
    await home.call("remember", text="Mia keeps bees")
    async_fire_time_changed(home.hass, dt_util.utcnow() + RECOVERED_AFTER)
    assert repairs(home) == []


@pytest.mark.parametrize(
    ("code", "repair"), [(errno.EROFS, "read_only"), (errno.ENOSPC, "disk_full")]
)
async def test_what_was_learned_works_after_a_start_on_such_a_disk(home, monkeypatch, code, repair):
    def refuse(_):
        raise OSError(code, "No")

    home.expects_errors = True
    await home.learn("brew time", on("Coffee Maker"))
    await unload(home)
    with monkeypatch.context() as patch:
        patch.setattr("custom_components.eve_assist.store.schema.open_database", refuse)
        await home.reload()
        assert ((await home.say("brew time")).by, repairs(home)) == ("eve", [repair])
    await home.say("tell me a joke")
    await home.call("remember", text="Mia keeps bees")
    async_fire_time_changed(home.hass, dt_util.utcnow() + RECOVERED_AFTER)
    assert repairs(home) == []


@pytest.mark.parametrize("paused", [False, True])
async def test_a_correction_is_written_once_the_disk_works_again(home, paused):
    home.expects_errors = True
    await home.learn("brew time", on("Coffee Maker"))
    home.eve.runtime.paused = paused
    await pragma(home, "query_only = 1")
    acted = await home.say("brew time", room="kitchen")
    assert acted.by == "eve"
    await home.say("no, that's wrong", room="kitchen")
    await pragma(home, "query_only = 0")
    await home.reload()
    assert (await home.say("brew time", room="kitchen")).reason == "suspended"


async def test_verdicts_that_had_to_wait_keep_their_order(home):
    home.expects_errors = True
    await home.learn("brew time", on("Coffee Maker"))
    await pragma(home, "query_only = 1")
    for verdict in ("confirm", "refute"):
        with pytest.raises(HomeAssistantError, match="cannot use its database"):
            await home.call("feedback", verdict=verdict, text="brew time")
    await pragma(home, "query_only = 0")
    await home.reload()
    assert (await home.say("brew time")).reason == "refuted"


def spoil_a_record(data):
    return data.replace(b'{"id":"', b"@@@@@@@")


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        spoil_a_record,
    ],
)
async def test_a_corrupt_file_is_set_aside_and_eve_learns_afresh(home, damage):
    home.expects_errors = True
    await home.learn("brew time", on("Coffee Maker"))
    path = await unload(home)
    path.write_bytes(damaged := damage(path.read_bytes()))
    await home.reload()
    await home.settle()
    (aside,) = path.parent.glob("*.corrupt-*.db")
    assert (aside.read_bytes() == damaged, repairs(home)) == (True, ["set_aside"])
    await home.learn("fiat lux", on("Lantern"))
    assert (await home.say("fiat lux")).by == "eve"
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert aside.exists()


async def test_a_second_corrupt_file_within_the_hour_stays_where_it_is(home):
    home.expects_errors = True
    for _ in range(2):
        (path := await unload(home)).write_bytes(b"not a database" * 100)
        await home.reload()
        await home.settle()
    assert (len(list(path.parent.glob("*.db"))), repairs(home)) == (2, ["corrupt", "set_aside"])
    outcome = await home.say("brew time", on("Coffee Maker"))
    assert (outcome.reason, outcome.did) == ("not_ready", [("switch.coffee", "on")])


@pytest.mark.parametrize(
    ("version", "repair"),
    [(1, "older_format"), (11, "older_format"), (FIRST_FORMAT + len(MIGRATIONS), "newer_format")],
)
async def test_a_file_of_another_format_is_refused_untouched(home, version, repair):
    home.expects_errors = True
    path = await unload(home)
    with closing(open_database(path)) as connection:
        connection.execute(f"PRAGMA user_version = {version}")
        # As after a power cut, its last changes are still in the log.
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, True)
    files = [path, path.with_name(f"{path.name}-wal")]
    before = [file.read_bytes() for file in files]
    await home.reload()
    assert ((await home.say("hello there")).by, repairs(home)) == ("llm", [repair])
    await unload(home)
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize("order", [("", "-wal"), ("-wal", "")])
async def test_a_backup_taken_during_writes_restores_whole(home, tmp_path, order):
    async def write(name):
        texts = (f"Crate {name} {number} " + "holds apples " * 140 for number in range(100))
        return {(await home.call("remember", text=text))["id"] for text in texts}

    path, restored = home.eve.store.path, tmp_path / "restored.db"
    before = await write("first")
    await backup.async_pre_backup(home.hass)
    for suffix in order:
        size = path.with_name(path.name + suffix).stat().st_size
        with path.with_name(path.name + suffix).open("rb") as source:
            # A slow copy: writes, a forgetting and a reload fall between its halves.
            half = source.read(size // 2)
            await home.call("forget", id=(await write(suffix)).pop())
            await home.reload()
            restored.with_name(restored.name + suffix).write_bytes(
                half + source.read(size - len(half))
            )
    await backup.async_post_backup(home.hass)
    with closing(open_database(restored)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert before <= {claim.id for claim in claims.load(connection)}


async def test_what_is_forgotten_during_a_backup_leaves_the_files_after_it(home):
    claim = await home.call("remember", text="The parrot is called Zazuki")
    await backup.async_pre_backup(home.hass)
    await home.call("forget", id=claim["id"])
    await backup.async_post_backup(home.hass)
    assert home.files_with("Zazuki") == []


def test_closing_waits_for_a_write_whose_task_was_cancelled_at_shutdown(tmp_path):
    database, writing = Database(tmp_path / "eve.db"), threading.Event()

    def write(connection):
        writing.set()
        rows = ((str(number),) for number in range(50_000))
        return connection.executemany("INSERT INTO sensitive_runs VALUES (?)", rows).rowcount

    with ThreadPoolExecutor() as pool:
        written = pool.submit(database.transact, write)
        writing.wait()
        database.close()
    assert written.result() == 50_000


async def test_a_backup_that_never_ends_is_given_up_on(home):
    claim = await home.call("remember", text="The parrot is called Zazuki")
    await backup.async_pre_backup(home.hass)
    await home.call("forget", id=claim["id"])
    assert home.files_with("Zazuki")
    async_fire_time_changed(home.hass, dt_util.utcnow() + backup.LONGEST_BACKUP * 1.01)
    await home.settle()
    assert home.files_with("Zazuki") == []


async def test_the_end_of_a_backup_reaches_an_entry_that_is_being_set_up(home):
    claim = await home.call("remember", text="The parrot is called Zazuki")
    await backup.async_pre_backup(home.hass)
    home.entry.mock_state(home.hass, ConfigEntryState.SETUP_IN_PROGRESS)
    await backup.async_post_backup(home.hass)
    home.entry.mock_state(home.hass, ConfigEntryState.LOADED)
    await home.call("forget", id=claim["id"])
    assert home.files_with("Zazuki") == []

"""Reads and writes what EVE stores, past its actions."""

from pathlib import Path

from homeassistant.util import dt as dt_util

from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace


async def sql(home, query, *values):
    return await home.eve.store.async_call(lambda db: db.execute(query, values).fetchall())


async def on_disk(home):
    """Return the database file's bytes, once the write-ahead log has been moved into it."""
    await sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
    return await home.hass.async_add_executor_job(Path(home.eve.store.path).read_bytes)


async def tell(home, text, **more):
    evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), "chat", text, user_id="anna")
    statement = Statement(text, Writer.ASKED, evidence, "en", **more)
    return (await home.eve.memory.async_write(statement, Trace("chat"))).id


async def as_format_12(home):
    """Take from the file what format 12 did not have, and start again."""
    await sql(home, "UPDATE experiences SET body = json_remove(body, '$.sequence')")
    for table in ("feedback", "approvals", "retired_experiences"):
        await sql(home, f"UPDATE {table} SET sequence = NULL")  # noqa: S608
    await sql(home, "DELETE FROM clock_spans")
    await home.reload()

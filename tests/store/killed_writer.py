"""Kills a writer at random moments, and prints what it had acknowledged each time.

It forks, so that Home Assistant is imported once rather than a hundred times.
"""

import asyncio
from contextlib import closing
import json
import os
from pathlib import Path
import random
import signal
import sys
import time
from types import SimpleNamespace

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from custom_components.eve_assist.memory.manager import ClaimStore
from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.runtime import Runtime
from custom_components.eve_assist.store.schema import open_database

PAIR = ("left", "right")


async def write_for_ever(folder, round_, pipe):
    hass = HomeAssistant(folder)
    hass.auth = SimpleNamespace(async_get_users=lambda: asyncio.sleep(0, []))
    entry = SimpleNamespace(entry_id="killed", options={}, data={})
    entry.async_on_unload = lambda _: None
    entry.async_create_background_task = lambda _, work, name: hass.async_create_task(work, name)
    things = SimpleNamespace(named_in=lambda _: (), async_prepare=lambda: asyncio.sleep(0))
    memory = ClaimStore(Runtime(hass, entry), things)
    await memory.async_load()
    for number in range(sys.maxsize):

        def both(draft, name=f"{round_}-{number}"):
            evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), name)
            texts = (f"Box {name} {side} {'padding ' * 100}" for side in PAIR)
            return [memory.admit(draft, Statement(t, Writer.ASKED, evidence, "en")) for t in texts]

        os.write(
            pipe,
            " ".join(c.id for c in await memory.async_change(both, Trace("x"))).encode() + b"\n",
        )


def kill_one(folder, round_):
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            asyncio.run(write_for_ever(folder, round_, writing))
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        # The first rounds are killed while the file is made and migrated.
        acknowledged = pipe.readline() if round_ >= 10 else ""
        time.sleep(random.uniform(0, 0.02))
        os.kill(pid, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
        return (acknowledged + pipe.read()).split()


def main(folder):
    acknowledged = [id_ for round_ in range(110) for id_ in kill_one(folder, round_)]
    with closing(open_database(Path(folder, "eve_assist", "killed.db"))) as connection:
        stored = [id_ for (id_,) in connection.execute("SELECT id FROM claims")]
        (check,) = connection.execute("PRAGMA integrity_check").fetchone()
    json.dump({"acknowledged": acknowledged, "stored": stored, "check": check}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])

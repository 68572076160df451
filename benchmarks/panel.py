"""Times the first page of the panel's lists at two sizes; fails if one takes over twice as long."""

import argparse
import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
import secrets
import signal
import sqlite3
from statistics import median
import sys
from tempfile import TemporaryDirectory
import time

from script.demo_home import LOOPBACK, config_folder
from script.demo_home.client import Client, Json, onboard, sign_in
from script.demo_home.install import add_eve, install
from script.demo_home.process import LOG_FILE, free_port, home_assistant
from script.demo_home.users import add_guest, owner
from script.demo_home.welcome import write_access

from .panel_bulk import BUSY_CLAIM, BUSY_TRACE, Bulk

CLAIMS = (1_000, 10_000)
LIMIT = 2
ROUNDS = 31


@dataclass(frozen=True)
class Call:
    """A command, and who sends it."""

    command: str
    fields: Json = field(default_factory=dict)
    by: str = "demo"

    def __str__(self) -> str:
        fields = (f"{name}={value}" for name, value in self.fields.items())
        return " ".join((self.command, *fields, *(["(guest)"] if self.by == "guest" else [])))


LISTS = (
    *(
        Call("learning/experiences", {"list": name})
        for name in ("review", "confirmed", "contradicted", "rejected")
    ),
    Call("learning/actions"),
    *(Call("learning/approvals", {"list": name}) for name in ("waiting", "approved")),
    Call("claims"),
    Call("claims", {"lifecycle": "candidate"}),
    Call("claims", {"kind": "instruction"}),
    Call("claims", {"flagged": True}),
    Call("claims", {"scope": "user"}, "guest"),
    Call("claims", {"query": "football practice"}),
    Call("claims", {"query": "umbrella in the cellar"}),
    Call("events"),
    Call("events", {"category": "dream"}),
    Call("events", {"station": "handed"}),
    Call("events", {"claim_id": BUSY_CLAIM}),
    Call("events", {"trace_id": BUSY_TRACE}),
    Call("events", {"turn_id": "turn-0"}),
    Call("events", by="guest"),
    Call("needs_llm"),
    Call("dreams"),
    Call("candidates"),
    Call("jobs"),
    Call("jobs", by="guest"),
)
OTHERS = (
    Call("overview"),
    Call("propose", {"text": "flip the office photons on"}),
    Call("learning/diagnosis"),
    Call("learning/waiting"),
    Call("learning/phrases"),
    *(Call("learning/phrases", {"query": words}) for words in ("lights", "xylophone")),
    Call("claim", {"claim_id": BUSY_CLAIM}),
    Call("claim_cloud"),
    Call("turn", {"turn_id": "turn-0"}),
    Call("statistics"),
)
"""What else a view asks when it opens. Some of it has to grow, so it is not held to the limit."""


async def _switch(admin: Client, entry_ids: list[str], *, on: bool) -> None:
    for entry_id in entry_ids:
        disabled_by = None if on else "user"
        await admin.call("config_entries/disable", entry_id=entry_id, disabled_by=disabled_by)


def _fill(folder: Path, entry_ids: list[str], user_ids: list[str]) -> None:
    """Give the small entry the large one's history, and each its bulk."""
    small, large = (sqlite3.connect(folder / "eve_assist" / f"{id_}.db") for id_ in entry_ids)
    with closing(small), closing(large):
        large.backup(small)
        for connection, size in zip((small, large), CLAIMS, strict=True):
            Bulk(connection, size, user_ids).write()


async def _compare(clients: Mapping[str, Client], call: Call, entry_ids: list[str]) -> float:
    """Ask the entries in turn, print a row of the table, and return the ratio of the best times."""
    times: dict[str, list[float]] = {entry_id: [] for entry_id in entry_ids}
    rows = {}
    for _ in range(ROUNDS):
        for entry_id in entry_ids:
            started = time.perf_counter()
            answer = await clients[call.by].call(
                f"eve_assist/{call.command}", entry_id=entry_id, **call.fields
            )
            times[entry_id].append(1000 * (time.perf_counter() - started))
            rows[entry_id] = str(len(answer["items"])) if "items" in answer else "-"
    # One turn of another process on the core is longer than most of these commands.
    small, large = map(min, times.values())
    usual_small, usual_large = map(median, times.values())
    figures = (" / ".join(rows.values()), f"{small:.1f}", f"{large:.1f}", f"{large / small:.2f}")
    print(f"| `{call}` |", *(f"{each} |" for each in figures), end=" ")
    print(f"{usual_large / usual_small:.2f} |", flush=True)
    return large / small


async def measure(clients: Mapping[str, Client], entry_ids: list[str]) -> list[Call]:
    """Print the table, and return the lists that miss the limit."""
    print(
        "| Command | Rows | Small, ms | Large, ms | Ratio | Of medians |\n|---" + "|--:" * 5 + "|"
    )
    missed = [call for call in LISTS if await _compare(clients, call, entry_ids) > LIMIT]
    for call in OTHERS:
        await _compare(clients, call, entry_ids)
    print(f"\nLists over {LIMIT}x:", ", ".join(map(str, missed)) or "none", flush=True)
    return missed


async def _run(folder: Path, stay: Path | None) -> list[Call]:
    """Start the demo with two entries, fill them, and measure."""
    port, password = free_port(0), secrets.token_hex(8)
    url = f"http://{LOOPBACK}:{port}"
    config_folder.prepare(folder, port)
    async with home_assistant(folder), AsyncExitStack() as stack:
        async with onboard(url, password) as admin:
            logins = [await owner(admin, password), await add_guest(admin, password)]
            third = await admin.call("config/auth/create", name="Third", group_ids=["system-users"])
            large = await install(admin, None, logins)
            entry_ids = [(await add_eve(admin))["entry_id"], large]
            await _switch(admin, entry_ids, on=False)
        await asyncio.to_thread(_fill, folder, entry_ids, [logins[0].id, third["user"]["id"]])
        async with sign_in(url, logins[0].username, password) as admin:
            await _switch(admin, entry_ids, on=True)
            started = time.perf_counter()
            await admin.call("demo_home/skip", seconds=0)
            print(f"Both entries had loaded after {time.perf_counter() - started:.0f} s.\n")
        clients = {
            login.username: await stack.enter_async_context(sign_in(url, login.username, password))
            for login in logins
        }
        missed = await measure(clients, entry_ids)
        if stay:
            write_access(stay, url, large, logins, folder / LOG_FILE)
            stopped = asyncio.Event()
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
            await stopped.wait()
        return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--stay", type=Path, metavar="FILE", help="serve on until Ctrl-C; logins go to FILE"
    )
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="eve-panel-") as name:
        sys.exit(bool(asyncio.run(_run(Path(name), arguments.stay))))

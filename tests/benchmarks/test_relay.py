"""The benchmarks' processes that take turns."""

from subprocess import CalledProcessError
import sys

import pytest

from benchmarks import relay
from benchmarks.world import PROJECT

WORKER = """
import asyncio, sys
from benchmarks import relay

async def work(path, letter, steps):
    async for _ in relay.in_turns(range(int(steps))):
        with open(path, "a") as file:
            file.write(letter)
    print(letter, "done")

asyncio.run(work(*sys.argv[1:]))
"""


def worker(path, letter, steps):
    return [sys.executable, "-c", WORKER, str(path), letter, str(steps)]


def test_processes_alternate_until_each_has_ended(tmp_path):
    path, steps = tmp_path / "order", relay.STEPS
    printed = relay.run([worker(path, "a", 3 * steps), worker(path, "b", steps + 1)], PROJECT)
    assert printed == ["a done\n", "b done\n"]
    assert path.read_text() == "a" * steps + "b" * steps + "a" * steps + "b" + "a" * steps


def test_a_failing_process_ends_the_run(tmp_path):
    failing = [sys.executable, "-c", "raise SystemExit(3)"]
    with pytest.raises(CalledProcessError) as raised:
        relay.run([worker(tmp_path / "order", "a", 5), failing], PROJECT)
    assert raised.value.returncode == 3
    assert not (tmp_path / "order").exists()


async def test_a_process_on_its_own_never_pauses(capsys):
    assert [step async for step in relay.in_turns("abc")] == ["a", "b", "c"]
    assert capsys.readouterr().out == ""

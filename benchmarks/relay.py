"""Lets processes work in turns, so that a machine whose speed drifts slows them all alike."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import ExitStack
import os
from pathlib import Path
from subprocess import PIPE, CalledProcessError, Popen
import sys

STEPS = 10
"""How many steps a process takes before the next one's turn."""
_RELAYED = "EVE_BENCHMARK_RELAYED"


async def in_turns[T](steps: Iterable[T]) -> AsyncIterator[T]:
    """Pass the steps on. In a process that `run` started, give way to the others now and then."""
    for number, step in enumerate(steps):
        if number % STEPS == 0 and _RELAYED in os.environ:
            print(flush=True)
            await asyncio.to_thread(sys.stdin.readline)
        yield step


def _start(command: Sequence[str], folder: Path) -> Popen[str]:
    marked = os.environ | {_RELAYED: "1"}
    return Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=folder, env=marked)  # noqa: S603


def run(commands: Sequence[Sequence[str]], folder: Path) -> list[str]:
    """Run the commands, only one at a time, and return what each printed besides its pauses."""
    printed = [""] * len(commands)
    with ExitStack() as stack:
        started: dict[int, Popen[str]] = {}
        waiting = deque(range(len(commands)))
        while waiting:
            number = waiting.popleft()
            if process := started.get(number):
                print(file=process.stdin, flush=True)
            else:
                process = _start(commands[number], folder)
                started[number] = stack.enter_context(process)
                stack.callback(process.terminate)
            for line in process.stdout or ():
                if line == "\n":
                    waiting.append(number)
                    break
                printed[number] += line
            else:
                if process.wait():
                    raise CalledProcessError(process.returncode, process.args)
    return printed

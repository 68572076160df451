"""Runs Home Assistant as a child process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
import socket
import sys

from . import LOOPBACK, DemoError

LOG_FILE = "output.log"
_RESTART_EXIT_CODE = 100
_STOP_SECONDS = 20


def free_port(wanted: int) -> int:
    """Return `wanted` if nothing listens there, or any free port for 0."""
    try:
        with socket.create_server((LOOPBACK, wanted)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError) as err:
        raise DemoError(f"Cannot use port {wanted}: {err}") from err


@asynccontextmanager
async def home_assistant(folder: Path) -> AsyncIterator[None]:
    """Keep Home Assistant running during the block, and break the block off if it dies."""
    try:
        async with asyncio.TaskGroup() as group:
            keeper = group.create_task(_keep_running(folder))
            yield
            keeper.cancel()
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _keep_running(folder: Path) -> None:
    while (code := await _run(folder)) == _RESTART_EXIT_CODE:
        pass
    raise DemoError(f"Home Assistant stopped with exit code {code}.")


async def _run(folder: Path) -> int:
    with (folder / LOG_FILE).open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-u", "-W", "default::DeprecationWarning"),
            *("-m", "homeassistant", "--config", folder, "--skip-pip", "--log-no-color"),
            cwd=folder,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,  # Ctrl-C reaches only the demo, which stops things in order.
        )
    try:
        return await process.wait()
    finally:
        await _stop(process)


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), _STOP_SECONDS)
        except TimeoutError:
            process.kill()
            await process.wait()

"""Installs EVE into an empty configuration folder, and uses it in a real Home Assistant."""

import argparse
import asyncio
from contextlib import AsyncExitStack
from importlib.metadata import version
import os
from pathlib import Path
import secrets
import signal
import sys
from tempfile import TemporaryDirectory

import aiohttp

from script.demo_home import LOOPBACK, DemoError, check, config_folder, log
from script.demo_home.client import onboard
from script.demo_home.install import install, switch_primer_off
from script.demo_home.llm_server import detect
from script.demo_home.process import LOG_FILE, free_port, home_assistant
from script.demo_home.stand_in import StandIn

from . import INTEGRATION, ShippingError
from .browser import first_use
from .sources import SOURCES, copy
from .tour import PRIVATE_WORDS, Tour


def _furnish(folder: Path, port: int, source: str) -> None:
    """Replace the demo's links by files, so that nothing leads back to the repository."""
    config_folder.prepare(folder, port)
    for link in list((folder / "custom_components").iterdir()):
        original = link.resolve()
        link.unlink()
        if link == folder / INTEGRATION:
            SOURCES[source](link)
        else:
            copy(original, link)


async def _play(folder: Path, port: int, *, browser: bool) -> list[str]:
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncExitStack() as stack:
        stand_in, url = StandIn(), f"http://{LOOPBACK}:{port}"
        stack.push_async_callback(stand_in.stop)
        llm = await detect(await stand_in.start(), None)
        await stack.enter_async_context(home_assistant(folder))
        password = secrets.token_hex(8)
        client = await stack.enter_async_context(onboard(url, password))
        if browser:
            return await first_use(client, llm, folder, url=url, password=password)
        entry_id = await install(client, llm)
        await switch_primer_off(client, entry_id)
        problems = await check.play(client, stand_in)
        token = await client.call("auth/long_lived_access_token", client_name="Tour", lifespan=1)
        headers = {"Authorization": f"Bearer {token}"}
        http = await stack.enter_async_context(aiohttp.ClientSession(url, headers=headers))
        return problems + await Tour(client, http, folder, entry_id).play()


def _try(folder: Path, source: str, *, browser: bool) -> list[str]:
    """Return all that went wrong. The log is read after the stop, so that stopping counts too."""
    port, output = free_port(0), folder / LOG_FILE
    _furnish(folder, port, source)
    output.touch()
    try:
        problems = asyncio.run(_play(folder, port, browser=browser))
    except (DemoError, aiohttp.ClientError) as error:
        return [*log.errors(output.read_text(errors="replace")), str(error)]
    logged = output.read_text(errors="replace")
    problems += log.complaints_about_eve(logged)
    problems += (f'The log holds "{word}".' for word in PRIVATE_WORDS if word in logged.lower())
    # A failure is often explained by an error of core or the demo home.
    return list(dict.fromkeys((*log.errors(logged), *problems))) if problems else []


def _main() -> int:
    parser = argparse.ArgumentParser(prog="script/test-core VERSION", description=__doc__)
    parser.add_argument("--from", dest="source", choices=SOURCES, default="checkout")
    parser.add_argument("--browser", action="store_true", help="use only the screens, in Chromium")
    arguments = parser.parse_args()
    source = arguments.source
    os.environ.pop("PYTHONPATH", None)
    print(f"Starting Home Assistant {version('homeassistant')}, with EVE from the {source}.")
    with TemporaryDirectory(prefix="eve-trial-") as name:
        problems = _try(Path(name), source, browser=arguments.browser)
    print("\nThe trial failed:" if problems else "\nEVE fits.", *problems, sep="\n- ")
    return int(bool(problems))


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    try:
        sys.exit(_main())
    except ShippingError as error:
        sys.exit(str(error))
    except KeyboardInterrupt, asyncio.CancelledError:
        sys.exit("Stopped.")

"""The command line of `script/demo`."""

import argparse
import asyncio
from contextlib import AsyncExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path
import secrets
import signal
import sys
from tempfile import TemporaryDirectory

import aiohttp

from . import LOOPBACK, DemoError, check, config_folder, log
from .client import onboard
from .install import install, switch_primer_off
from .llm_server import detect
from .process import LOG_FILE, free_port, home_assistant
from .stand_in import StandIn
from .users import add_guest, owner
from .welcome import describe, welcome, write_access


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="script/demo", description="Start a real Home Assistant with a demo home and EVE."
    )
    add = parser.add_argument
    add("--llm", metavar="URL", help="your Ollama or llama.cpp server (default: a stand-in)")
    add("--model", help="the model for --llm (default: the first that can call tools)")
    add("--port", type=int, default=0, help="Home Assistant's port (default: a free one)")
    add("--check", action="store_true", help="play a story and fail if EVE does not learn")
    add("--history", action="store_true", help="start with some weeks of history")
    add("--for-tests", type=Path, metavar="FILE", help="serve the browser tests; logins go to FILE")
    args = parser.parse_args()
    args.history |= bool(args.for_tests)
    if args.check and args.history:
        parser.error("--check needs an EVE that has learned nothing")
    if args.for_tests and args.llm:
        parser.error("--for-tests brings its own LLM")
    if args.model and not args.llm:
        parser.error("--model needs --llm")
    return args


async def _run(args: argparse.Namespace, folder: Path) -> list[str]:
    """Serve until cancelled, or play the story and return its problems."""
    async with AsyncExitStack() as stack:
        address, stand_in = args.llm, None
        if not (address or args.for_tests):
            stand_in = StandIn()
            stack.push_async_callback(stand_in.stop)
            address = await stand_in.start()
        llm = await detect(address, args.model) if address else None
        port = free_port(args.port)
        url, password = f"http://{LOOPBACK}:{port}", secrets.token_hex(8)

        print(f"Starting Home Assistant {version('homeassistant')}. The LLM is {describe(llm)}.")
        config_folder.prepare(folder, port)
        await stack.enter_async_context(home_assistant(folder))
        async with onboard(url, password) as client:
            logins = [await owner(client, password)]
            if args.history:
                print("Playing some weeks of history through EVE.")
                logins.append(await add_guest(client, secrets.token_hex(8)))
            entry_id = await install(client, llm, logins if args.history else ())
            if (args.check or args.for_tests) and not args.history:
                await switch_primer_off(client, entry_id)
            if args.check:
                return await check.play(client, stand_in)
        if args.for_tests:
            write_access(args.for_tests, url, entry_id, logins, folder / LOG_FILE)
        print(welcome(url, logins, folder / LOG_FILE, history=args.history))
        return await asyncio.Future()


async def _main(args: argparse.Namespace, folder: Path) -> int:
    run = asyncio.create_task(_run(args, folder))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, partial(_cancel_once, run))
    try:
        problems = await run
    except asyncio.CancelledError:
        print("\nStopped.")
        return int(args.check)
    except (DemoError, aiohttp.ClientError) as err:
        print(*log.errors(_read_log(folder)), err, sep="\n", file=sys.stderr)
        return 1
    # Read after Home Assistant has stopped, so that unloading counts too.
    problems += log.complaints_about_eve(_read_log(folder))
    print("\nThe check failed:" if problems else "\nEVE learned.", *problems, sep="\n- ")
    return int(bool(problems))


def _cancel_once(run: asyncio.Task[list[str]]) -> None:
    """Ignore a second Ctrl-C, which would break off the clean-up."""
    if not run.cancelling():
        run.cancel()


def _read_log(folder: Path) -> str:
    path = folder / LOG_FILE
    return path.read_text(errors="replace") if path.exists() else ""


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    arguments = _parse()
    with TemporaryDirectory(prefix="eve-demo-") as name:
        sys.exit(asyncio.run(_main(arguments, Path(name))))

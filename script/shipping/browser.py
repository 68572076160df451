"""Hands a home that has an LLM, but no EVE yet, to the browser test of first use."""

import asyncio
from contextlib import suppress
import os
from pathlib import Path

from script.demo_home.client import Client
from script.demo_home.install import add_llm, set_assistant
from script.demo_home.llm_server import LlmServer
from script.demo_home.process import LOG_FILE
from script.demo_home.users import owner
from script.demo_home.welcome import write_access

from . import ROOT

_PLAYWRIGHT = ROOT / "frontend/node_modules/.bin/playwright"


async def first_use(
    client: Client, llm: LlmServer, folder: Path, *, url: str, password: str
) -> list[str]:
    """Run `frontend/e2e/first-use.ts`, which prints its steps, and return what went wrong."""
    await set_assistant(client, "House", await add_llm(client, llm), prefer_local=False)
    access = folder / "instance.json"
    write_access(access, url, "", [await owner(client, password)], folder / LOG_FILE)
    process = await asyncio.create_subprocess_exec(
        _PLAYWRIGHT,
        "test",
        "--project=first-use",
        cwd=ROOT / "frontend",
        env=os.environ | {"EVE_INSTANCE": str(access), "EVE_FIRST_USE": "1"},
    )
    try:
        return ["The browser test failed."] if await process.wait() else []
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()

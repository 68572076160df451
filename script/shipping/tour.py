"""What an owner does besides talking. It follows the demo's story, and ends with EVE removed."""

from dataclasses import dataclass, field
import json
from pathlib import Path
from typing import Any

import aiohttp

from script.demo_home import DemoError
from script.demo_home.client import Client, Json, wait_for

from . import ShippingError
from .archived import claims_in, claims_in_backup
from .extraction import extract_after_an_outage

_FACT, _QUESTION = "The boiler is serviced every October", "when is the boiler serviced"
_LEARNED = "I need caffeine"
_AGENT, _PANEL = "conversation.eve_assist", "eve-assist"
_SECONDS = 60

PRIVATE_WORDS = ("boiler", "caffeine", "gnome", "tortoise")
"""Said in the story or the tour, and so to be found neither in diagnostics nor in the log."""


def _expect(holds: object, fault: str) -> None:
    if not holds:
        raise ShippingError(fault)


@dataclass
class Tour:
    """The steps, each of which raises `ShippingError` if it goes differently."""

    client: Client
    http: aiohttp.ClientSession
    config: Path
    entry_id: str
    _claims: set[str] = field(default_factory=set)

    async def play(self) -> list[str]:
        """Print each step as it happens, and return what went wrong."""
        print("\nThe rest of the product")
        problems = []
        for title, step in (
            ("a fact is remembered and recalled", self._memory),
            ("a dream is run and recorded", self._dream),
            ("the panel's bundle and its overview are served", self._panel),
            ("the brand icon is served", self._icon),
            ("the sensors follow", self._sensors),
            ("a turn waits for an LLM that is off, and is then learned from", self._extraction),
            ("diagnostics hold no sentence and no claim", self._diagnostics),
            ("an export opens whole", self._export),
            ("a backup taken during writes opens whole", self._backup),
            ("commands and claims outlast a reload", self._reload),
            ("removing the entry leaves nothing", self._removal),
        ):
            try:
                await step()
            except (ShippingError, DemoError, aiohttp.ClientError) as error:
                problems.append(f"{title}: {error}")
                print(f"  FAIL {title}")
            else:
                print(f"  ok   {title}")
        return problems

    async def _action(self, name: str, **data: Any) -> Json:
        call = {"domain": "eve_assist", "service": name, "service_data": data}
        answer = await self.client.call("call_service", **call, return_response=True)
        return dict(answer["response"])

    async def _fetch(self, path: str, method: str = "GET") -> bytes:
        async with self.http.request(method, path, raise_for_status=True) as response:
            return await response.read()

    async def _entities(self) -> dict[str, str]:
        states = await self.client.call("get_states")
        return {s["entity_id"]: s["state"] for s in states if ".eve_assist" in s["entity_id"]}

    async def _remember(self, text: str) -> None:
        self._claims.add((await self._action("remember", text=text))["id"])

    async def _expect_recall(self) -> None:
        found = [each["text"] for each in (await self._action("recall", query=_QUESTION))["claims"]]
        _expect(found[:1] == [_FACT], f"recall found {found}")

    async def _memory(self) -> None:
        await self._remember(_FACT)
        await self._expect_recall()

    async def _dream(self) -> None:
        dream = await self._action("dream")
        recent = (await self._action("dream_status"))["recent"]
        _expect(dream["id"] in [run["id"] for run in recent], "the diary lacks the dream")

    async def _panel(self) -> None:
        panel = (await self.client.call("get_panels")).get(_PANEL)
        _expect(panel, "the sidebar lacks it")
        address = panel["config"]["_panel_custom"]["module_url"].rpartition("/")[0]
        bundle = self.config / "custom_components/eve_assist/panel/bundle"
        for name in {"brainwatch.js", *(path.name for path in bundle.glob("*.js"))}:
            served = await self._fetch(f"{address}/{name}")
            _expect(served == (bundle / name).read_bytes(), f"another {name} was served")
        overview = await self.client.call("eve_assist/overview")
        _expect(all(overview["steps"].values()), f"first steps are open: {overview['steps']}")

    async def _icon(self) -> None:
        # Read first: for an icon that is missing, core would ask its server on the internet.
        icon = self.config / "custom_components/eve_assist/brand/icon.png"
        _expect(icon.exists(), "it is not installed")
        served = await self._fetch("/api/brands/integration/eve_assist/icon.png")
        _expect(served == icon.read_bytes(), "another icon was served")

    async def _sensors(self) -> None:
        async def have_counted() -> bool:
            states = await self._entities()
            return states.get("sensor.eve_assist_claims_stored") == "2" and all(
                states.get(f"sensor.eve_assist_{name}", "0") not in ("0", "unknown", "unavailable")
                for name in ("llm_calls_saved", "claims_delivered", "last_successful_recall")
            )

        await wait_for("two claims, a delivery and a saved call", have_counted, _SECONDS)
        missing = [name for name, state in (await self._entities()).items() if "unavail" in state]
        _expect(not missing, f"unavailable: {missing}")

    async def _extraction(self) -> None:
        await extract_after_an_outage(self.client, self.entry_id, _AGENT)

    async def _diagnostics(self) -> None:
        text = (await self._fetch(f"/api/diagnostics/config_entry/{self.entry_id}")).decode()
        store = json.loads(text)["data"]["store"]
        _expect(store["fault"] is None and store["claims"], f"the store reports {store}")
        _expect(not any(word in text.lower() for word in PRIVATE_WORDS), "they hold what was said")

    async def _export(self) -> None:
        export = await self._action("export")
        _expect(export["experiences"], "it holds no experience")
        _expect(self._claims <= claims_in(Path(export["path"])), "it lacks a claim")

    async def _backup(self) -> None:
        await self._remember("The spare fuses are in the cellar")
        acknowledged = set(self._claims)
        await self.client.call("backup/generate", agent_ids=["backup.local"])

        async def write_until_done() -> bool:
            await self._remember(f"Shelf {len(self._claims)} holds jam")
            info = await self.client.call("backup/info")
            return bool(info["state"] == "idle" and info["backups"])

        await wait_for("the backup", write_until_done, _SECONDS)
        _expect(acknowledged <= claims_in_backup(self.config, self.entry_id), "it lacks a claim")

    async def _reload(self) -> None:
        await self._fetch(f"/api/config/config_entries/entry/{self.entry_id}/reload", "POST")
        await self._expect_recall()
        listed = (await self._action("list_claims", limit=200))["claims"]
        _expect(self._claims <= {claim["id"] for claim in listed}, "a claim is gone")
        # The story has ended with the LLM off, so only EVE can do this.
        await self.client.call("conversation/process", text=_LEARNED, agent_id=_AGENT)
        states = {s["entity_id"]: s["state"] for s in await self.client.call("get_states")}
        _expect(states.get("switch.coffee_machine") == "on", f'"{_LEARNED}" did nothing')

    async def _removal(self) -> None:
        answer = await self._fetch(f"/api/config/config_entries/entry/{self.entry_id}", "DELETE")
        _expect(not json.loads(answer)["require_restart"], "the entry did not unload")
        _expect(_PANEL not in await self.client.call("get_panels"), "the panel is left")
        left = [*await self._entities(), *self.config.glob(f"eve_assist/{self.entry_id}*")]
        _expect(not left, f"left: {left}")

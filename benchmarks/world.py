"""Runs turns through a real Home Assistant core, on a clock that can jump ahead."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from inspect import signature
import json
from pathlib import Path
import socket
import sys
import tempfile
import time
from typing import Any

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.helpers import chat_session, entity_registry as er, intent
from homeassistant.setup import async_setup_component
import time_machine

from .streams import Stream, Turn

PROJECT = Path(__file__).parent.parent
PRODUCT = "eve_assist"
BASELINES = {
    "llm": "conversation.scripted_llm",
    "exact-cache": "conversation.exact_cache",
    "full-builtin": "conversation.full_builtin",
}
REBUILD_SECONDS = 1
LEFT_TO_THE_AGENT = {"HassGetState", "HassMediaSearchAndPlay"}
SESSIONS_HAVE_OWNERS = "context" in signature(chat_session.async_get_chat_session).parameters


@dataclass
class Outcome:
    """What one turn did. `by` is llm, builtin (Home Assistant's own match) or agent."""

    by: str
    effects: list[Any]
    speech: str
    failed: bool
    seconds: float
    is_answer: bool = False
    why: str = ""
    """The stage or the reason that the product announced."""
    handed: list[Any] = field(default_factory=list)
    """The prompt and the history that reached the LLM."""

    @property
    def stage(self) -> str | None:
        """How the product found its plan, when it took the turn."""
        return self.why if self.why and self.by == "agent" else None


class World:
    """One running Home Assistant with the test home and one agent in front."""

    def __init__(self, hass: core.HomeAssistant, stream: Stream, clock: Any) -> None:
        """Take over the event loop's clock."""
        self.hass, self.stream, self._clock = hass, stream, clock
        self.home = hass.config_entries.async_entries("testhome")[0].runtime_data
        self.agent_id = ""
        self._conversation_id: str | None = None
        self._asked_back = False
        self._skipped = 0.0
        self._why = ""
        self._user_ids: dict[str, str] = {}
        hass.bus.async_listen(f"{PRODUCT}_decision", self._note_decision)
        hass.loop.time = lambda: time.monotonic() + self._skipped  # type: ignore[method-assign]

    @core.callback
    def _note_decision(self, event: core.Event) -> None:
        self._why = event.data.get("reason") or event.data.get("stage") or ""

    async def wait(self, seconds: float) -> None:
        """Let time pass, so that timers fire; idle work gets its turn on the way."""
        for step in (min(seconds, 180), max(seconds - 180, 0)):
            self._skipped += step
            self._clock.shift(step)
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            await self.hass.async_block_till_done()

    async def install(self) -> None:
        """Set the product up through its config flow, as a user would."""
        flows = self.hass.config_entries.flow
        step = await flows.async_init(PRODUCT, context={"source": "user"})
        answer = {"llm_agent": BASELINES["llm"]}
        while step["type"] == "form" and not step.get("errors"):
            step, answer = await flows.async_configure(step["flow_id"], answer), {}
        if step["type"] != "create_entry":
            raise RuntimeError(f"The config flow did not finish: {step}")
        await self.hass.async_block_till_done()
        entries = er.async_entries_for_config_entry(
            er.async_get(self.hass), step["result"].entry_id
        )
        self.agent_id = next(e.entity_id for e in entries if e.domain == "conversation")

    async def edit(self, edit: dict[str, Any]) -> None:  # noqa: C901, PLR0912 - one branch per edit
        """Change the home as its owner would between two turns."""
        registry, change = er.async_get(self.hass), edit["do"]
        device = self.home.devices.get(edit.get("entity"))
        if change == "add":
            await self.home.async_add_device(edit["spec"])
        elif change == "reload":
            for entry in self.hass.config_entries.async_entries(PRODUCT):
                await self.hass.config_entries.async_reload(entry.entry_id)
            await asyncio.sleep(REBUILD_SECONDS)
        elif change == "note":
            self._write_note(edit["text"])
            await self.edit({"do": "reload"})
        elif change == "action":
            if self.hass.services.has_service(PRODUCT, edit["name"]):
                await self.hass.services.async_call(
                    PRODUCT, edit["name"], edit["data"], blocking=True
                )
        elif change == "remove":
            registry.async_remove(self.home.devices.pop(edit["entity"]).entity_id)
        elif change == "new_id":
            registry.async_update_entity(device.entity_id, new_entity_id=edit["to"])
        elif change == "rename":
            registry.async_update_entity(device.entity_id, name=edit["to"])
        elif change == "move":
            area_id = self.home.area_ids[edit["to"]]
            registry.async_update_entity(device.entity_id, area_id=area_id)
        elif change == "expose":
            async_expose_entity(self.hass, "conversation", device.entity_id, edit["to"])
        elif change == "available":
            device._attr_available = edit["to"]  # noqa: SLF001 - the test home's own device
            device.async_write_ha_state()
        elif change == "broken":
            device.broken = edit["to"]
        else:
            raise ValueError(f"Unknown edit: {change}")
        await self.hass.async_block_till_done()

    def _write_note(self, text: str) -> None:
        path = Path(self.hass.config.path(PRODUCT, "MEMORY.md"))
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def _reset(self, turn: Turn) -> None:
        """Put devices and timers into the state in which a turn finds them."""
        for key, device in self.home.devices.items():
            device.reset(**{"on": turn.on, "level": turn.level} | turn.states.get(key, {}))
        timers = self.hass.data[TIMER_DATA]
        for timer_id in list(timers.timers):
            timers.cancel_timer(timer_id)
        if turn.timer:
            satellite = self.home.satellite_ids[turn.room]
            timers.start_timer(satellite, None, turn.timer, None, self.stream.language)

    async def play(self, turn: Turn, *, flawless: bool, prefer_local: bool) -> Outcome:
        """Play one turn. A flawless LLM makes the right calls whatever the turn says."""
        await self.wait(turn.after)
        for edit in turn.edits:
            await self.edit(edit)
        if not turn.follows:
            self._conversation_id, self._asked_back = None, False
            self._reset(turn)
        await self.hass.async_block_till_done()
        # What a timer did while time passed is not this turn's doing.
        self.home.effects.clear()
        self._why = ""
        calls = turn.calls if flawless or turn.mistake is None else turn.mistake
        off = turn.llm_off and not flawless
        script = self.home.llm.rehearse(turn.text, calls, turn.says, off=off)
        if turn.user and turn.user not in self._user_ids:
            user = await self.hass.auth.async_create_user(turn.user, group_ids=["system-users"])
            self._user_ids[turn.user] = user.id

        started = time.perf_counter()
        response, builtin = await self._converse(
            turn, prefer_local=prefer_local and not self._asked_back
        )
        seconds = time.perf_counter() - started
        await self.hass.async_block_till_done()
        effects = sorted(self.home.effects, key=lambda effect: effect[0])
        self.home.effects.clear()
        by = "llm" if script.asked else "builtin" if builtin else "agent"
        return Outcome(
            by=by,
            effects=effects,
            speech=response.speech.get("plain", {}).get("speech", ""),
            failed=response.response_type is intent.IntentResponseType.ERROR,
            seconds=seconds,
            is_answer=response.response_type is intent.IntentResponseType.QUERY_ANSWER,
            why=self._why,
            handed=script.handed,
        )

    async def _converse(
        self, turn: Turn, *, prefer_local: bool
    ) -> tuple[intent.IntentResponse, bool]:
        """Take the steps of an Assist pipeline's intent stage."""
        hass, language = self.hass, self.stream.language
        handled = {handler.intent_type for handler in intent.async_get(hass)} - LEFT_TO_THE_AGENT
        context = core.Context(user_id=self._user_ids.get(turn.user or ""))
        device_id = self.home.satellite_ids.get(turn.room)
        owner = {"context": context} if SESSIONS_HAVE_OWNERS else {}
        with chat_session.async_get_chat_session(hass, self._conversation_id, **owner) as session:
            self._conversation_id = session.conversation_id
            user_input = conversation.ConversationInput(
                text=turn.text,
                context=context,
                conversation_id=session.conversation_id,
                device_id=device_id,
                satellite_id=None,
                language=language,
                agent_id=self.agent_id,
            )
            with conversation.async_get_chat_log(hass, session, user_input) as log:
                if prefer_local and (response := await _match(hass, user_input, log, handled)):
                    log.async_add_assistant_content_without_tools(
                        conversation.AssistantContent(
                            agent_id=conversation.HOME_ASSISTANT_AGENT,
                            content=response.speech.get("plain", {}).get("speech", ""),
                        )
                    )
                    return response, True
                result = await conversation.async_converse(
                    hass,
                    turn.text,
                    session.conversation_id,
                    context,
                    language,
                    self.agent_id,
                    device_id,
                )
        self._asked_back = result.continue_conversation
        return result.response, False


async def _match(
    hass: core.HomeAssistant,
    user_input: conversation.ConversationInput,
    log: conversation.ChatLog,
    handled: set[str],
) -> intent.IntentResponse | None:
    """Ask Home Assistant's own matcher. If it raises, a pipeline ends the turn with an error."""
    try:
        return await conversation.async_handle_intents(
            hass, user_input, log, intent_filter=lambda hit: hit.intent.name not in handled
        )
    except intent.IntentError as error:
        response = intent.IntentResponse(user_input.language)
        response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, str(error))
        return response


def _prepare(folder: Path, project: Path) -> None:
    """Link the integrations in, and keep the web server on loopback."""
    components = folder / "custom_components"
    components.mkdir()
    # As a namespace package it would lose to the custom_components in the working directory.
    (components / "__init__.py").touch()
    (components / "testhome").symlink_to(Path(__file__).parent.resolve() / "testhome")
    if (product := project.resolve() / "custom_components" / PRODUCT).is_dir():
        (components / PRODUCT).symlink_to(product)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        http = {"server_host": ["127.0.0.1"], "server_port": probe.getsockname()[1]}
    (folder / ".storage").mkdir()
    (folder / ".storage/http").write_text(json.dumps({"version": 1, "data": http}))
    for name in [name for name in sys.modules if name.startswith("custom_components")]:
        del sys.modules[name]


@asynccontextmanager
async def running(stream: Stream, agent: str, project: Path) -> AsyncIterator[World]:
    """Start Home Assistant in an empty folder with a baseline or the product."""
    with (
        tempfile.TemporaryDirectory() as folder,
        time_machine.travel(datetime(2027, 1, 4, 7, tzinfo=UTC)) as clock,
    ):
        _prepare(Path(folder), project)
        hass = core.HomeAssistant(folder)
        hass.config.skip_pip, hass.config.language = True, stream.language
        loader.async_setup(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, {})
        try:
            await bootstrap.async_load_base_functionality(hass)
            hass.auth = await auth.auth_manager_from_config(hass, [], [])
            config = stream.home.get("config", {})
            for domain in ("homeassistant", "conversation", *config):
                if not await async_setup_component(hass, domain, config):
                    raise RuntimeError(f"Home Assistant could not set up {domain}")
            await hass.config_entries.flow.async_init(
                "testhome", context={"source": "import"}, data=stream.home
            )
            for entity_id in stream.home.get("expose", []):
                async_expose_entity(hass, "conversation", entity_id, should_expose=True)
            await hass.async_start()
            world = World(hass, stream, clock)
            if agent in BASELINES:
                world.agent_id = BASELINES[agent]
            else:
                await world.install()
            yield world
        finally:
            await hass.async_stop(force=True)

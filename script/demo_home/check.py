"""Plays the story through the Assist pipeline and judges each turn."""

import asyncio
from dataclasses import dataclass
import time

from . import DemoError
from .client import Client, Json
from .stand_in import StandIn
from .story import STORY, Turn

_DEVICES = ("cover.", "light.", "lock.", "media_player.", "switch.", "todo.")
_SATELLITE = "Kitchen satellite"
_HANDLERS = {"eve": "EVE", "llm": "LLM", "pipeline": "Home Assistant"}
_DECISION_SECONDS = 10
# EVE learns in the background after its reply, and nothing announces that it has.
_LEARNING_SECONDS = 1


@dataclass(frozen=True)
class Outcome:
    """What came of a turn."""

    decision: Json
    speech: str
    seconds: float
    before: dict[str, str]
    after: dict[str, str]


class _Resident:
    """Types into Assist, as the dialog in the frontend does."""

    def __init__(self, client: Client, decisions: int, satellite_id: str) -> None:
        self._client = client
        self._decisions = decisions
        self._satellite_id = satellite_id
        self._conversation_id: str | None = None

    async def say(self, turn: Turn) -> Outcome:
        before = await self._states()
        started = time.perf_counter()
        end = await self._run_pipeline(turn)
        seconds = time.perf_counter() - started
        self._conversation_id = end["intent_output"]["conversation_id"]
        speech = end["intent_output"]["response"]["speech"].get("plain", {}).get("speech", "")
        decision = (
            {"handled_by": "pipeline"} if end["processed_locally"] else await self._decision()
        )
        await asyncio.sleep(_LEARNING_SECONDS)
        return Outcome(decision, speech, seconds, before, await self._states())

    async def _run_pipeline(self, turn: Turn) -> Json:
        run = await self._client.subscribe(
            "assist_pipeline/run",
            start_stage="intent",
            end_stage="intent",
            input={"text": turn.text},
            conversation_id=self._conversation_id if turn.follows else None,
            device_id=self._satellite_id if turn.in_kitchen else None,
        )
        while (event := await self._client.next_event(run))["type"] != "intent-end":
            if event["type"] in ("error", "run-end"):
                raise DemoError(f'The pipeline failed on "{turn.text}": {event["data"]}')
        return dict(event["data"])

    async def _decision(self) -> Json:
        try:
            async with asyncio.timeout(_DECISION_SECONDS):
                return dict((await self._client.next_event(self._decisions))["data"])
        except TimeoutError as err:
            raise DemoError("EVE fired no eve_assist_decision event for a turn.") from err

    async def _states(self) -> dict[str, str]:
        states = await self._client.call("get_states")
        return {s["entity_id"]: s["state"] for s in states if s["entity_id"].startswith(_DEVICES)}


async def play(client: Client, stand_in: StandIn | None) -> list[str]:
    """Print each turn as it happens, and return what went wrong."""
    decisions = await client.subscribe("subscribe_events", event_type="eve_assist_decision")
    devices = await client.call("config/device_registry/list")
    satellite_id = next(device["id"] for device in devices if device["name"] == _SATELLITE)
    resident = _Resident(client, decisions, satellite_id)
    problems: list[str] = []
    for chapter in STORY:
        print(f"\n{chapter.title}")
        if chapter.llm_off:
            if stand_in is None:
                print("  Skipped: the demo does not stop your server.")
                continue
            await stand_in.stop()
        if chapter.teaches:
            teach = {"domain": "eve_assist", "service": "teach", "service_data": chapter.teaches}
            await client.call("call_service", **teach)
        for turn in chapter.turns:
            outcome = await resident.say(turn)
            faults = judge(turn, outcome)
            print(_line(turn, outcome, passed=not faults))
            problems += (f'"{turn.text}": {fault}' for fault in faults)
    return problems


def judge(turn: Turn, outcome: Outcome) -> list[str]:
    """Return each way in which the outcome differs from the story."""
    faults = []
    by, stage = outcome.decision["handled_by"], outcome.decision.get("stage")
    if by not in turn.by:
        wanted, reason = " or ".join(sorted(turn.by)), outcome.decision.get("reason")
        faults.append(f"handled by {by}, expected {wanted} (reason: {reason})")
    elif turn.stages and stage not in turn.stages:
        faults.append(f"stage was {stage}, expected {' or '.join(turn.stages)}")
    for entity_id, state in (outcome.before | turn.states).items():
        if (actual := outcome.after.get(entity_id)) != state:
            faults.append(f"{entity_id} is {actual}, expected {state}")
    if not outcome.speech.strip():
        faults.append("there was no spoken answer")
    elif turn.mentions not in outcome.speech.lower():
        faults.append(f'the answer does not mention "{turn.mentions}"')
    return faults


def _line(turn: Turn, outcome: Outcome, *, passed: bool) -> str:
    by: str = outcome.decision["handled_by"]
    handler = _HANDLERS.get(by, by)
    if by == "eve" and (stage := outcome.decision.get("stage")):
        handler += f" ({stage})"
    return (
        f"  {'ok' if passed else 'FAIL':4} {turn.text:46} {handler:15}"
        f" {outcome.seconds * 1000:5.0f} ms  {outcome.speech}"
    )

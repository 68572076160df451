"""A real Assist pipeline, driven as the chat dialog drives it."""

from dataclasses import dataclass

from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.assist_pipeline.pipeline import (
    PipelineInput,
    PipelineRun,
    PipelineStage,
)
from homeassistant.core import Context
from homeassistant.helpers.chat_session import async_get_chat_session
from homeassistant.setup import async_setup_component


def run_message(text, device_id=None):
    return {
        "type": "assist_pipeline/run",
        "start_stage": "intent",
        "end_stage": "intent",
        "input": {"text": text},
        "device_id": device_id,
    }


@dataclass
class Pipeline:
    home: object
    client: object

    @classmethod
    async def create(cls, home, ws_client, agent, prefer_local=True):
        hass = home.hass
        assert await async_setup_component(hass, "assist_pipeline", {})
        await async_update_pipeline(
            hass,
            async_get_pipeline(hass),
            conversation_engine=agent,
            prefer_local_intents=prefer_local,
        )
        return cls(home, await ws_client(hass))

    async def run(self, text, room=None, **rest):
        """Return the pipeline's `intent-end` data."""
        await self.client.send_json_auto_id(
            run_message(text, self.home.satellites.get(room)) | rest
        )
        events = {}
        while "run-end" not in events:
            if event := (await self.client.receive_json()).get("event"):
                events[event["type"]] = event["data"]
        await self.home.settle()
        return events["intent-end"]

    async def speak(self, text, room):
        """Run the pipeline as a satellite does, with no user. Return the spoken reply."""
        hass, events = self.home.hass, {}
        run = PipelineRun(
            *(hass, Context(), async_get_pipeline(hass)),
            *(PipelineStage.INTENT, PipelineStage.INTENT),
            event_callback=lambda event: events.update({event.type: event.data}),
        )
        with async_get_chat_session(hass) as session:
            await PipelineInput(
                run=run,
                session=session,
                intent_input=text,
                device_id=self.home.satellites[room],
                satellite_id=f"assist_satellite.{room}",
            ).execute(validate=True)
        await self.home.settle()
        return events["intent-end"]["intent_output"]["response"]["speech"]["plain"]["speech"]

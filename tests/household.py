"""What the tests say to Home Assistant, and what they see of it."""

from dataclasses import dataclass
from datetime import timedelta
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed,
)

from benchmarks.testhome import Home
from benchmarks.testhome.devices import DEVICES

from .fake_llm import FakeLlm

EVE = "conversation.eve_assist"
LLM = FakeLlm.entity_id
AREAS = (
    {"id": "kitchen", "name": "Kitchen", "floor": "ground"},
    {"id": "hall", "name": "Hall", "floor": "ground"},
    {"id": "office", "name": "Office"},
    {"id": "bedroom", "name": "Bedroom"},
)
ROOMS = tuple(area["name"] for area in AREAS)
THINGS = (
    ("light.kitchen", "Pendant", "kitchen", None),
    ("light.hall", "Lantern", "hall", None),
    ("light.office", "Desk Lamp", "office", None),
    ("light.floor_lamp", "Floor Lamp", "office", None),
    ("light.bedroom", "Night Light", "bedroom", None),
    ("switch.coffee", "Coffee Maker", "kitchen", None),
    ("switch.buzzer", "Buzzer", "hall", None),
    ("cover.blind", "Blind", "kitchen", "blind"),
    ("cover.garage", "Garage Door", "hall", "garage"),
    ("lock.front_door", "Front Door", "hall", None),
    ("climate.office", "Radiator", "office", None),
    ("media_player.radio", "Radio", "kitchen", None),
    ("scene.cinema", "Cinema", None, None),
    ("todo.shopping", "Shopping List", None, None),
)
LOOK = ("GetLiveContext", {})


def more(tool, **arguments):
    return "more", {"tool": tool, "arguments": json.dumps(arguments)}


def on(name):
    return "HassTurnOn", {"name": name}


def off(name):
    return "HassTurnOff", {"name": name}


def lights(way, area):
    return f"HassTurn{way.title()}", {"area": area, "domain": ["light"]}


def repairs(hass):
    return [issue for issue in ir.async_get(hass).issues.values() if issue.domain == "eve_assist"]


@dataclass
class Outcome:
    result: conversation.ConversationResult
    event: dict
    effects: list

    @property
    def by(self):
        return self.event["handled_by"]

    @property
    def reason(self):
        return self.event["reason"]

    @property
    def speech(self):
        return self.result.response.speech["plain"]["speech"].strip()

    @property
    def failed(self):
        return self.result.response.error_code is not None

    @property
    def did(self):
        return sorted(effect[:2] for effect in self.effects)


class Household(Home):
    def __init__(self, hass):
        super().__init__(hass, FakeLlm())
        self.satellites = self.satellite_ids
        self.expects_errors = False
        self.conversation_id = None
        self.decisions = async_capture_events(hass, "eve_assist_decision")

    async def build(self):
        for domain in ("homeassistant", "conversation"):
            assert await async_setup_component(self.hass, domain, {})
        self.vendor = MockConfigEntry(domain="test")
        self.vendor.add_to_hass(self.hass)
        floors = [{"id": "ground", "name": "Ground Floor"}]
        self.add_rooms(self.vendor.entry_id, {"floors": floors, "areas": AREAS})
        for thing in THINGS:
            await self.add(*thing)
        await self.async_add_entities("conversation", self.llm)

    async def add(self, entity_id, name, area=None, device_class=None, kind=None, **state):
        """Add a device that is off. Its `kind` is a class, or a name from `DEVICES`."""
        if not isinstance(kind, type):
            kind = DEVICES[kind or entity_id.split(".")[0]]
        spec = {"id": entity_id, "name": name, "device_class": device_class}
        device = await self.async_install(kind, spec, area)
        device.reset(**{"on": False, "level": 50} | state)
        return device

    def expose(self, entity_id, exposed=True):
        async_expose_entity(self.hass, "conversation", entity_id, exposed)

    def unplug(self, entity_id):
        self.devices[entity_id]._attr_available = False  # noqa: SLF001
        self.devices[entity_id].async_write_ha_state()

    async def add_scene(self, name, entities):
        scenes = {"scene": [{"name": name, "id": name, "entities": entities}]}
        with patch("homeassistant.config.load_yaml_config_file", return_value=scenes):
            await self.hass.services.async_call("scene", "reload", blocking=True)
        self.expose(f"scene.{name}")

    async def add_scripts(self, **sequences):
        scripts = {name: {"sequence": sequence} for name, sequence in sequences.items()}
        assert await async_setup_component(self.hass, "script", {"script": scripts})
        for name in scripts:
            self.expose(f"script.{name}")

    async def install(self, agent=LLM, dreaming=False, primer=False):
        """Set EVE up knowing nothing. If it dreamt, tests would depend on the hour they run at."""
        self.entry = MockConfigEntry(
            domain="eve_assist",
            title="EVE Assist",
            data={"llm_agent": agent},
            options={"dreaming": dreaming, "primer": primer},
        )
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    @property
    def eve(self):
        return self.entry.runtime_data

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def reload(self, **options):
        entries = self.hass.config_entries
        entries.async_update_entry(self.entry, options=self.entry.options | options)
        assert await entries.async_reload(self.entry.entry_id)
        await self.settle()

    async def wait(self, freezer=None, **time):
        """Run the timers that fall due within a time. With a freezer, the clock moves on too."""
        then = dt_util.utcnow() + timedelta(**time)
        if freezer:
            freezer.move_to(then)
        async_fire_time_changed(self.hass, then)
        await self.settle()

    async def later(self, *, on=None, level=50):
        """Let half a minute pass, and optionally put every device into one state."""
        await self.wait(seconds=30)
        for device in self.devices.values() if on is not None else ():
            device.reset(on=on, level=level)
        await self.settle()

    async def say(self, text, *calls, says="OK.", room=None, user=None, follows=False, **rest):
        """Speak to EVE. The LLM makes the given calls if it is asked."""
        self.llm.calls, self.llm.says = calls, says
        self.effects.clear()
        result = await conversation.async_converse(
            self.hass,
            text,
            self.conversation_id if follows else None,
            rest.pop("context", None) or Context(user_id=user and user.id),
            agent_id=EVE,
            device_id=self.satellites.get(room),
            **rest,
        )
        self.conversation_id = result.conversation_id
        await self.settle()
        return Outcome(result, self.decisions[-1].data, list(self.effects))

    async def learn(self, text, *calls, **rest):
        """Let the LLM resolve a sentence in two conversations."""
        for _ in range(2):
            await self.say(text, *calls, **rest)

    async def call(self, action, user=None, context=None, **data):
        response = await self.hass.services.async_call(
            "eve_assist",
            action,
            data,
            blocking=True,
            context=context or Context(user_id=user and user.id),
            return_response=True,
        )
        await self.settle()
        return response

    async def teach(self, text, action, target=None, **data):
        step = {"action": action, "data": data} | ({"target": target} if target else {})
        return await self.call("teach", text=text, actions=[step])

    async def stored(self):
        """Return every experience and lesson in the database."""
        query = (
            "SELECT id FROM experiences NOT INDEXED UNION ALL SELECT id FROM lessons NOT INDEXED"
        )
        store = self.eve.store
        ids = await store.async_call(lambda connection: connection.execute(query).fetchall())
        return [await store.async_find(id_) for (id_,) in ids]

    async def claims(self, user=None, **filters):
        """Return every claim that someone may see, oldest first, with its evidence."""
        return (await self.call("list_claims", user, audit=True, **filters))["claims"][::-1]

    async def recalled(self, query, user=None, **filters):
        found = await self.call("recall", user, query=query, **filters)
        return [claim["text"] for claim in found["claims"]]

    def files_with(self, text):
        """Return the names of EVE's files that hold a text, whatever its case."""
        files = Path(self.hass.config.path("eve_assist")).rglob("*")
        wanted = text.lower().encode()
        return [
            file.name for file in files if file.is_file() and wanted in file.read_bytes().lower()
        ]

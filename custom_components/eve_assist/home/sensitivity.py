"""Finds out whether a step may unlock, disarm or open the home."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
import json
from typing import Any

from homeassistant.components.homeassistant.scene import entities_in_scene
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import is_template_string

from ..model.plan import RUNNERS, Plan, Step
from .calls import async_referenced, split_target
from .entrances import TRIGGERS, is_entrance, says_entrance
from .groups import async_behind
from .script_answers import MUSIC_ASSISTANT
from .targets import async_script_entity
from .view import key_of

_SECURING = frozenset({"lock", "close_cover", "alarm_arm_away", "alarm_arm_vacation"})
_MAY_GUARD = frozenset({"lock", "cover", "alarm_control_panel", "homeassistant", *RUNNERS})
# Actions without a target that cannot move anything. Of the others, nobody can tell.
_HARMLESS = frozenset(
    {"intent", "logbook", "notify", "persistent_notification", "shopping_list", "system_log", "tts"}
)
_OPAQUE = frozenset({"automation.trigger", "conversation.process", "scene.apply", "scene.create"})


def _nodes(config: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(config, Mapping):
        yield config
        for key, value in config.items():
            if key not in ("data", "variables", "fields"):
                yield from _nodes(value)
    elif isinstance(config, list):
        for item in config:
            yield from _nodes(item)


class _Inspection:
    """One walk through a plan and everything that it refers to."""

    def __init__(self, hass: HomeAssistant, marked: Collection[str], seen: Collection[str]) -> None:
        self._hass, self._marked, self._seen_to_open = hass, marked, seen
        self.fingerprints: dict[str, str] = {}
        self.reached: set[str] = set()
        self.opens = False
        self._runs_for_a_door = False
        """The walk is inside a script or a scene that is named after a door."""

    def entity(self, entity_id: str, service: str) -> None:
        hass = self._hass
        outer = self._runs_for_a_door
        behind = sorted(async_behind(hass, entity_id))
        if (runner := hass.states.get(entity_id)) and runner.domain in RUNNERS:
            # "Open the gate" may pulse a relay whose own name says nothing.
            self._runs_for_a_door |= service != "turn_off" and says_entrance(runner.name)
            # A vendor's scene does not show what it holds.
            self.opens |= self._runs_for_a_door and runner.domain == "scene" and not behind
        for id_ in (entity_id, *behind):
            domain = id_.partition(".")[0]
            state = hass.states.get(id_)
            if (
                id_ in self._marked
                or (self._runs_for_a_door and domain in TRIGGERS)
                or (state and service not in _SECURING and is_entrance(hass, state))
            ):
                self.opens = True
                self.reached.add(id_)
            if domain in RUNNERS and service != "turn_off" and id_ not in self.fingerprints:
                self.fingerprints[id_] = fingerprint(hass, id_)
                self.opens |= self.fingerprints[id_] in self._seen_to_open
                if domain == "script":
                    self._script(id_)
        self._runs_for_a_door = outer

    def _may_guard(self, domain: str) -> bool:
        """Return whether an unknown entity of a domain could open the home."""
        return (
            domain in _MAY_GUARD
            or (self._runs_for_a_door and domain in TRIGGERS)
            or any(entity_id.startswith(f"{domain}.") for entity_id in self._marked)
            or any(is_entrance(self._hass, state) for state in self._hass.states.async_all(domain))
        )

    def _script(self, entity_id: str) -> None:
        config = _definition(self._hass, entity_id)
        self.opens |= config is None
        for node in _nodes(config):
            action = node.get("action") or node.get("service") or node.get("service_template")
            if isinstance(action, str):
                self._scripted_call(action, node)
            elif isinstance(scene := node.get("scene"), str):
                self.entity(scene, "turn_on")
            elif (
                "device_id" in node and "domain" in node and not {"condition", "trigger"} & {*node}
            ):
                registry = er.async_get(self._hass)
                id_ = er.async_resolve_entity_id(registry, node.get("entity_id", ""))
                self.entity(id_ or "", "close_cover" if node["type"] == "close" else node["type"])

    def _scripted_call(self, action: str, node: Mapping[str, Any]) -> None:
        parts = [node.get(key) or {} for key in ("data_template", "data", "target")]
        if not all(isinstance(part, Mapping) for part in parts):
            parts = [{"entity_id": "{{ unknown }}"}]
        target, _ = split_target(action, {k: v for part in (node, *parts) for k, v in part.items()})
        domain = action.partition(".")[0]
        # A vendor's action, such as nuki.lock_n_go, can be for entities of any domain.
        if domain == MUSIC_ASSISTANT:
            domain = "media_player"
        elif domain not in _HARMLESS and not self._hass.states.async_entity_ids_count(domain):
            domain = "homeassistant"
        if is_template_string(action) or (
            any(map(is_template_string, (", ".join(ids) for ids in target.values())))
            and self._may_guard(domain)
        ):
            self.opens = True
        elif script := async_script_entity(self._hass, action):
            self.entity(script, "turn_on")
        else:
            registry = er.async_get(self._hass)
            if ids := target.get("entity_id"):
                target["entity_id"] = [er.async_resolve_entity_id(registry, i) or i for i in ids]
            states = async_referenced(self._hass, domain, target)
            self.call(action, [state.entity_id for state in states], targeted=bool(target))

    def call(self, action: str, entity_ids: list[str], *, targeted: bool) -> None:
        domain, _, service = action.partition(".")
        is_known = targeted or domain in _HARMLESS or domain == MUSIC_ASSISTANT
        self.opens |= action in _OPAQUE or not is_known
        for entity_id in entity_ids:
            self.entity(entity_id, service)


def _definition(hass: HomeAssistant, entity_id: str) -> Any:
    """Return a script's or a scene's configuration, as its editor shows it."""
    domain = entity_id.partition(".")[0]
    component = hass.data.get(DATA_INSTANCES, {}).get(domain)
    entity = component.get_entity(entity_id) if component else None
    if domain == "script":
        return getattr(entity, "raw_config", None)
    states = getattr(getattr(entity, "scene_config", None), "states", {})
    return {
        id_: (states[id_].state, dict(states[id_].attributes)) if id_ in states else None
        for id_ in entities_in_scene(hass, entity_id)
    }


def fingerprint(hass: HomeAssistant, entity_id: str) -> str:
    """Return a value that changes whenever a script or a scene is edited."""
    content = [key_of(hass, entity_id), _definition(hass, entity_id)]
    return sha256(json.dumps(content, default=str).encode()).hexdigest()


def _service(step: Step) -> str:
    closes = step.service == "set_cover_position" and step.data.get("position") == 0
    return "close_cover" if closes else step.service


def sensitive_parts(
    hass: HomeAssistant, plan: Plan, marked: Collection[str], seen_to_open: Collection[str]
) -> list[str] | None:
    """Return None for a harmless plan, and else what an approval of it has to cover."""
    inspection = _Inspection(hass, marked, seen_to_open)
    for step in plan:
        entity_ids = [member.entity_id for member in step.members]
        inspection.call(f"{step.domain}.{_service(step)}", entity_ids, targeted=bool(entity_ids))
    if not inspection.opens:
        return None
    keys = (key_of(hass, entity_id) for entity_id in inspection.reached)
    return sorted([*inspection.fingerprints.values(), *keys])

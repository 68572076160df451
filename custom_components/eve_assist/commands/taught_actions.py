"""Checks the actions that an automation teaches, and turns them into a plan."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv, entity_registry as er
import probatio

from ..const import DOMAIN
from ..errors import invalid
from ..home.calls import split_target
from ..home.observe import has_secret_field
from ..home.targets import steps_of
from ..home.view import HomeView
from ..model.free_text import ROOM, SLOT, slot_names
from ..model.plan import Data, Plan, Scope, Step, Target
from .editor_rows import HERE, TaughtCall, calls_in
from .own_actions import OWN_ACTIONS, TARGET_DOMAINS
from .taught_slots import marked, samples_of, with_slots_quoted

MOST_ACTIONS = 50

# `plan_of` checks the rows, because it can say in the user's language what is wrong with one.
ACTIONS_SCHEMA = cv.ensure_list


def _validate(action: str, schema: Callable[[Any], Any], data: dict[str, Any]) -> None:
    errors = []
    for sample in samples_of(data):
        try:
            schema(sample)
        except probatio.Invalid as error:
            errors.append(error)
        else:
            return
    raise invalid("invalid_data", action=action, error=errors[0]) from errors[0]


def _check_own(action: str, target: dict[str, list[str]], data: dict[str, Any]) -> None:
    if target and action not in TARGET_DOMAINS:
        raise invalid("takes_no_target", action=action)
    if not target and action in TARGET_DOMAINS:
        raise invalid("no_target", action=action)
    _validate(action, OWN_ACTIONS[action], data)


def _check(view: HomeView, action: str, target: dict[str, list[str]], data: dict[str, Any]) -> None:
    for id_ in chain.from_iterable(target.values()):
        if found := SLOT.search(id_):
            raise invalid("slot_in_target", slot=found[0], room=marked(ROOM))
    if action in OWN_ACTIONS:
        _check_own(action, target, data)
        return
    domain, _, name = action.partition(".")
    service = view.hass.services.async_services_for_domain(domain).get(name)
    if service is None or domain == DOMAIN:
        raise invalid("unknown_action", action=action)
    if has_secret_field(data):
        raise invalid("secret")
    if service.supports_response is SupportsResponse.ONLY:
        raise invalid("only_reads", action=action)
    if not target and service.schema and cv.is_entity_service_schema(service.schema):
        raise invalid("no_target", action=action)
    if service.schema:
        ids = {field: ids[0] if len(ids) == 1 else ids for field, ids in target.items()}
        _validate(action, service.schema, data | ids)


def _steps(view: HomeView, call: TaughtCall) -> list[Step]:
    action = call.action
    domain = TARGET_DOMAINS.get(action) or action.partition(".")[0]
    if not isinstance(call.target, dict):
        named, data = split_target(action, call.data)
        if named:
            raise invalid("here_and_more", action=action)
        _check(view, action, {"area_id": [HERE]}, data)
        return [Step(action, Target(Scope.HERE, domain=domain), Data(data))]
    target, data = split_target(action, call.data | call.target)
    if ids := target.get(ATTR_ENTITY_ID):
        registry = er.async_get(view.hass)
        target[ATTR_ENTITY_ID] = [er.async_resolve_entity_id(registry, id_) or id_ for id_ in ids]
    _check(view, action, target, data)
    steps = steps_of(view, action, target, data)
    if domain == "homeassistant":
        # A room holds many domains, and not each of them has something exposed.
        steps = [
            s
            for s in steps
            if s.target.scope is Scope.ENTITY or view.members(s, None) or not target
        ]
    if action in TARGET_DOMAINS:
        steps = [step for step in steps if step.target.domain == domain]
    if not steps:
        raise invalid("out_of_reach", action=action)
    return steps


def plan_of(view: HomeView, actions: list[Any], phrase: str = "") -> Plan:
    """Return the plan for a phrase's actions, as the action editor or a script writes them."""
    slots = slot_names(phrase)
    calls = calls_in(with_slots_quoted(actions, slots) if slots else actions)
    if ROOM not in slots and any(call.aims_at_slot for call in calls):
        raise invalid("slot_unknown", slot=marked(ROOM))
    if not calls:
        raise invalid("no_actions")
    if len(calls) > MOST_ACTIONS:
        raise invalid("too_many_actions", limit=MOST_ACTIONS)
    return tuple(step for call in calls for step in _steps(view, call))

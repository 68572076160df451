"""Checks the actions that an automation teaches, and turns them into a plan."""

from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv, entity_registry as er
import probatio

from ..const import DOMAIN
from ..errors import invalid
from ..home.calls import split_target
from ..home.observe import has_secret_field
from ..home.searches import QUERY, SEARCH
from ..home.targets import steps_of
from ..home.view import HomeView
from ..model.plan import PLAY_BEST_HIT, Data, Plan, Scope, Step, Target
from .editor_rows import HERE, TaughtCall, calls_in

MOST_ACTIONS = 50

# `plan_of` checks the rows, because it can say in the user's language what is wrong with one.
ACTIONS_SCHEMA = cv.ensure_list


def _check(view: HomeView, action: str, target: dict[str, list[str]], data: dict[str, Any]) -> None:
    searches = action == PLAY_BEST_HIT
    domain, _, name = (SEARCH if searches else action).partition(".")
    service = view.hass.services.async_services_for_domain(domain).get(name)
    if service is None or domain == DOMAIN:
        raise invalid("unknown_action", action=action)
    if has_secret_field(data):
        raise invalid("secret")
    if searches and (data.keys() != {QUERY} or not str(data[QUERY]).strip()):
        raise invalid("invalid_data", action=action, error=QUERY)
    if service.supports_response is SupportsResponse.ONLY and not searches:
        raise invalid("only_reads", action=action)
    if not target and service.schema and cv.is_entity_service_schema(service.schema):
        raise invalid("no_target", action=action)
    try:
        if service.schema:
            service.schema(
                data | {k: ids[0] if len(ids) == 1 else ids for k, ids in target.items()}
            )
    except probatio.Invalid as error:
        raise invalid("invalid_data", action=action, error=error) from error


def _steps(view: HomeView, call: TaughtCall) -> list[Step]:
    action = call.action
    domain = action.partition(".")[0]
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
    if not steps:
        raise invalid("out_of_reach", action=action)
    return steps


def plan_of(view: HomeView, actions: list[Any]) -> Plan:
    """Return the plan for a list of actions, as the action editor or a script writes it."""
    calls = calls_in(actions)
    if not calls:
        raise invalid("no_actions")
    if len(calls) > MOST_ACTIONS:
        raise invalid("too_many_actions", limit=MOST_ACTIONS)
    return tuple(step for call in calls for step in _steps(view, call))

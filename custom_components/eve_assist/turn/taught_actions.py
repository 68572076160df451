"""Checks the actions that an automation teaches, and turns them into a plan."""

from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.template import is_template_string
import probatio

from ..const import DOMAIN
from ..errors import invalid
from ..home.calls import split_target
from ..home.observe import has_secret_field
from ..home.targets import steps_of
from ..home.view import HomeView
from ..model.plan import Data, Plan, Scope, Step, Target

HERE = "here"
MOST_ACTIONS = 50

_ACTION_SCHEMA = probatio.Schema(
    {
        probatio.Required("action"): cv.service,
        probatio.Optional("target", default=dict): probatio.Any(HERE, cv.TARGET_SERVICE_FIELDS),
        probatio.Optional("data", default=dict): dict,
        # The action editor adds these.
        probatio.Remove("metadata"): object,
        probatio.Remove("alias"): object,
    }
)
ACTIONS_SCHEMA = probatio.All(
    cv.ensure_list, probatio.Length(min=1, max=MOST_ACTIONS), [_ACTION_SCHEMA]
)


def _check(view: HomeView, action: str, target: dict[str, list[str]], data: dict[str, Any]) -> None:
    domain, _, name = action.partition(".")
    service = view.hass.services.async_services_for_domain(domain).get(name)
    if service is None or domain == DOMAIN:
        raise invalid("unknown_action", action=action)
    if has_secret_field(data):
        raise invalid("secret")
    if any(is_template_string(str(value)) for value in _leaves(data)):
        raise invalid("template", action=action)
    try:
        if service.schema:
            service.schema(
                data | {k: ids[0] if len(ids) == 1 else ids for k, ids in target.items()}
            )
    except probatio.Invalid as error:
        raise invalid("invalid_data", action=action, error=error) from error


def _leaves(value: Any) -> list[Any]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in _leaves(item)]
    return [value]


def _steps(view: HomeView, config: dict[str, Any]) -> list[Step]:
    action, domain = config["action"], config["action"].partition(".")[0]
    if config["target"] == HERE:
        _check(view, action, {"area_id": [HERE]}, config["data"])
        return [Step(action, Target(Scope.HERE, domain=domain), Data(config["data"]))]
    target, data = split_target(config["data"] | config["target"])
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


def plan_of(view: HomeView, actions: list[dict[str, Any]]) -> Plan:
    """Return the plan for actions that passed `ACTIONS_SCHEMA`."""
    return tuple(step for config in actions for step in _steps(view, config))

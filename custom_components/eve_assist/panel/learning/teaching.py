"""Teaching a phrase, and what it may be about."""

import asyncio

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv, entity_registry as er
import probatio

from ...commands.own_actions import TARGET_DOMAINS
from ...commands.serialize import plan_view
from ...commands.taught_actions import ACTIONS_SCHEMA, plan_of
from ...commands.teach import Teacher
from ...home.abilities import can_take
from ...home.fields import script_fields
from ...home.pipelines import async_pipelines
from ...language.language import language_code
from ...model.plan import Scope, Step, Target
from ..base import Command, Json, Request

LANGUAGE = {probatio.Optional("language"): cv.language}


def language_of(request: Request) -> str:
    """Return the language that a request names, or else Home Assistant's."""
    return language_code(request.data.get("language") or request.eve.hass.config.language)


def _unsupported(hass: HomeAssistant, state: State) -> list[str]:
    target = Target(Scope.ENTITY, domain=state.domain)
    actions = [
        f"{state.domain}.{name}" for name in hass.services.async_services_for_domain(state.domain)
    ]
    actions += [action for action, domain in TARGET_DOMAINS.items() if domain == state.domain]
    return [action for action in actions if not can_take(state, Step(action, target))]


def _fields(hass: HomeAssistant, key: str, state: State) -> list[Json]:
    """Describe a script's fields."""
    step = Step(f"{state.domain}.turn_on", Target(Scope.ENTITY, key, state.domain))
    return [
        {
            "field": field,
            "name": about.get("name") or field,
            "selector": about.get("selector") or {},
            "required": bool(about.get("required")),
        }
        for field, about in script_fields(hass, step).items()
    ]


async def _choices(request: Request) -> Json:
    hass, view = request.eve.hass, request.eve.home
    areas = {name.id: name.area_id for name in view.names() if name.scope is Scope.ENTITY}
    entities = []
    for key, area_id in areas.items():
        await asyncio.sleep(0)
        if state := hass.states.get(er.async_resolve_entity_id(er.async_get(hass), key) or key):
            named = {"entity_id": state.entity_id, "name": state.name, "area_id": area_id}
            can = {"unsupported": _unsupported(hass, state), "fields": _fields(hass, key, state)}
            entities.append({**named, **can})
    spoken = [hass.config.language, *(each.language for each in async_pipelines(hass))]
    return {"languages": list(dict.fromkeys(map(language_code, spoken))), "entities": entities}


async def _teach(request: Request) -> Json:
    eve, data = request.eve, request.data
    # It is the household's, so that every admin sees it and can take it back.
    teacher = Teacher(eve.commands, language_of(request), None)
    plan = plan_of(eve.home, data["actions"], data["text"])
    taught = await teacher.async_teach(data["text"], plan)
    return {
        "id": taught.experience.id,
        "plan": plan_view(taught.experience.plan, eve.home),
        "approval_id": taught.approval_id,
    }


COMMANDS = {
    "choices": Command(_choices),
    "teach": Command(
        _teach,
        {
            probatio.Required("text"): cv.string,
            probatio.Required("actions"): ACTIONS_SCHEMA,
            **LANGUAGE,
        },
    ),
}

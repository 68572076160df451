"""Teaching a phrase, and what it may be about."""

import asyncio
from copy import replace

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv, entity_registry as er
import probatio

from ...commands.learner.phrasebook import Phrase, Phrasebook, PhraseKind
from ...commands.own_actions import TARGET_DOMAINS
from ...commands.plan_rows import fits_rows, rows_of
from ...commands.removing import async_remove, removal_of
from ...commands.serialize import plan_view
from ...commands.taught_actions import ACTIONS_SCHEMA, plan_of
from ...commands.teach import Taught, Teacher
from ...home.abilities import can_take
from ...home.fields import script_fields
from ...home.pipelines import async_pipelines
from ...language.language import language_code
from ...language.text import read
from ...model.experience import Source
from ...model.plan import Scope, Step, Target
from ..base import Command, Json, Request
from .phrases import AS_WORDING, async_phrase_behind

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


async def _async_phrase(request: Request, id_: str) -> Phrase:
    """Return a phrase or a turn as it would be taught."""
    eve = request.eve
    experience = await async_phrase_behind(request, id_)
    learner = await eve.commands.async_learner(experience.language)
    book = Phrasebook(learner, eve.home, request.rights.owners)
    kind = PhraseKind.WORDING if request.data["as_wording"] else PhraseKind.LEARNED
    if experience.source is Source.TAUGHT and book.is_in_force(experience):
        kind = PhraseKind.TAUGHT
    phrase = book.as_it_was(kind, experience)
    return replace(phrase, plan=book.portable_plan(phrase))


async def _phrase(request: Request) -> Json:
    phrase = await _async_phrase(request, request.data["experience_id"])
    return {
        "text": phrase.text,
        "language": phrase.experience.language,
        "actions": rows_of(request.eve.hass, phrase.plan),
        "is_whole": fits_rows(phrase.plan),
    }


async def _async_replace(request: Request) -> Taught:
    """Teach a phrase in place of another, which goes only if that worked."""
    eve = request.eve
    text = request.data["text"]
    actions = request.data["actions"]
    old = await _async_phrase(request, request.data["replaces"])
    experience = old.experience
    is_untouched = bool(old.plan) and actions == rows_of(eve.hass, old.plan)
    plan = old.plan if is_untouched else plan_of(eve.home, actions, text)
    user_id = request.rights.user_id
    removal = removal_of(eve.commands, experience, user_id, as_wording=request.data["as_wording"])
    # A private sentence stays its speaker's.
    teacher = Teacher(eve.commands, language_of(request), experience.user_id)
    taught = await teacher.async_teach(text, plan)
    if (read(text).key, teacher.language) != (read(experience.text).key, experience.language):
        await async_remove(eve.commands, experience, removal)
    return taught


async def _teach(request: Request) -> Json:
    eve = request.eve
    data = request.data
    if "replaces" in data:
        taught = await _async_replace(request)
    else:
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
    "phrase": Command(_phrase, {probatio.Required("experience_id"): cv.string, **AS_WORDING}),
    "teach": Command(
        _teach,
        {
            probatio.Required("text"): cv.string,
            probatio.Required("actions"): ACTIONS_SCHEMA,
            probatio.Optional("replaces"): cv.string,
            **AS_WORDING,
            **LANGUAGE,
        },
    ),
}

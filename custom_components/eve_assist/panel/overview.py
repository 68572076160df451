"""How well EVE does, what waits for an admin, and what it would do with a sentence."""

from homeassistant.components import conversation
from homeassistant.const import ATTR_AREA_ID
from homeassistant.helpers import (
    config_validation as cv,
    entity_registry as er,
)
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..health.monitor import Day
from ..home.pipelines import async_pipelines
from ..language.language import language_code
from ..model.claim import ORDINARY_KINDS, Lifecycle, Review
from ..settings import Mode
from ..store import timeline
from .base import Command, Json, Request
from .learning import async_to_review, async_waiting_approvals
from .remedies import async_tried

DAYS = 90
MOST_TO_REVIEW = 100

_SETTLED_IN = 20
"""After so many local turns, nobody needs the first steps."""
_FIRST_TURNS = 500


def _agent(eve: Eve) -> er.RegistryEntry | None:
    registry = er.async_get(eve.hass)
    entity_id = registry.async_get_entity_id(conversation.DOMAIN, DOMAIN, eve.entry.entry_id)
    return registry.async_get(entity_id) if entity_id else None


async def _async_attention(request: Request) -> Json:
    eve, owners = request.eve, request.rights.owners
    ledger = await eve.memory.async_ledger()
    candidates = ledger.newest(
        lambda shelf: shelf.user_id in owners and shelf.lifecycle is Lifecycle.CANDIDATE, None
    )
    flagged = ledger.newest(lambda shelf: shelf.user_id in owners and shelf.flagged, None)
    return {
        "waiting_claims": sum(claim.review is Review.APPROVAL for claim in candidates),
        "flagged_claims": sum(1 for _ in flagged),
        "to_review": await async_to_review(eve, request.rights, MOST_TO_REVIEW),
        "approvals": await async_waiting_approvals(eve, request.rights),
        "failures": eve.extraction.open_failures,
        "paused": eve.runtime.paused,
        "passive": eve.settings.mode != Mode.ACT,
    }


async def _async_steps(request: Request, *, spoken: bool, local_turns: int) -> Json:
    eve, owners = request.eve, request.rights.owners
    ledger = await eve.memory.async_ledger()
    told = ledger.newest(lambda s: s.user_id in owners and s.kind in ORDINARY_KINDS, None)
    return {
        "remembered": next(told, None) is not None,
        "spoken": spoken or local_turns > 0,
        # "Remember that ..." is a local turn too, but no command.
        "handled": local_turns >= _SETTLED_IN
        or await eve.store.async_call(timeline.has_acted, _FIRST_TURNS),
    }


def _day_view(day: Day) -> Json:
    sorted_turns = day.local_turns + day.llm_turns + day.fallback_turns + day.unanswered_turns
    return {
        "day": day.day.isoformat(),
        "turns": day.turns,
        "local_turns": day.local_turns,
        "answered": {
            "matcher": day.taken_first + day.fallback_turns,
            "eve": day.local_turns,
            "llm": day.llm_turns,
            "nobody": day.unanswered_turns,
            "unsorted": day.turns - sorted_turns,
        },
        "partial": day.is_partial,
    }


async def _overview(request: Request) -> Json:
    eve, agent = request.eve, _agent(request.eve)
    days, report = eve.health.daily(DAYS), eve.health.report
    saved = report.llm_calls_saved if report else 0
    pipelines = [
        pipeline
        for pipeline in async_pipelines(eve.hass)
        if agent and pipeline.conversation_engine == agent.entity_id
    ]
    languages = (
        eve.hass.config.language,
        *(pipeline.language for pipeline in pipelines),
        *(learner.language.code for learner in await eve.commands.async_learners()),
    )
    spoken = any(day.turns or day.taken_first for day in days)
    steps = await _async_steps(request, spoken=spoken, local_turns=saved)
    return {
        "days": [_day_view(day) for day in days],
        "llm_calls_saved": saved,
        "seconds_saved": report.time_saved if report else None,
        "attention": await _async_attention(request) | {"no_pipeline": not pipelines},
        "steps": steps | {"pipeline": bool(pipelines)},
        "settled_in": saved >= _SETTLED_IN,
        "primer": eve.settings.primer,
        "languages": list(dict.fromkeys(map(language_code, languages))),
        "device_id": agent.device_id if agent else None,
    }


async def _propose(request: Request) -> Json:
    eve, data = request.eve, request.data
    language = language_code(data.get("language") or eve.hass.config.language)
    room, user_id = data.get(ATTR_AREA_ID), request.rights.user_id
    return await async_tried(request, data["text"], language, room, user_id)


COMMANDS = {
    "overview": Command(_overview),
    "propose": Command(
        _propose,
        {
            probatio.Required("text"): cv.string,
            probatio.Optional(ATTR_AREA_ID): cv.string,
            probatio.Optional("language"): cv.string,
        },
    ),
}

"""The actions for automations."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

from homeassistant.const import ATTR_AREA_ID, ATTR_CONFIG_ENTRY_ID, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar, config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util
import probatio

from .const import DOMAIN
from .home.execute import Executor
from .home.origins import Origin
from .learning.explain import hypotheses_of
from .learning.language import language_code
from .learning.text import MAX_SENTENCE_LENGTH
from .model.decision import Forward, Reason, Utterance
from .model.experience import Relation, Verdict
from .model.plan import RUNNERS, Scope
from .store.schema import StoreError
from .turn.acting import async_way_back
from .turn.errors import invalid
from .turn.eve import Eve
from .turn.judging import async_judge
from .turn.knowledge import NotReadyError
from .turn.taught_actions import ACTIONS_SCHEMA, plan_of
from .turn.teaching import Taught, Teacher
from .turn.views import decision_summary, hypothesis_view, plan_view

type Response = dict[str, Any]
type Handler = Callable[[Eve, ServiceCall], Awaitable[Response]]


def _eve(call: ServiceCall) -> Eve:
    wanted = call.data.get(ATTR_CONFIG_ENTRY_ID)
    entries = [
        entry
        for entry in call.hass.config_entries.async_loaded_entries(DOMAIN)
        if wanted in (None, entry.entry_id)
    ]
    if len(entries) != 1:
        raise invalid("several_entries" if entries else "no_entry")
    eve: Eve = entries[0].runtime_data
    return eve


def _language(call: ServiceCall) -> str:
    return language_code(call.data.get("language") or call.hass.config.language)


def _teacher(eve: Eve, call: ServiceCall) -> Teacher:
    return Teacher(eve, _language(call), call.context.user_id)


def _taught_view(eve: Eve, taught: Taught) -> Response:
    return {
        "id": taught.experience.id,
        "plan": plan_view(taught.experience.plan, eve.view),
        "approval_id": taught.approval_id,
    }


async def _propose(eve: Eve, call: ServiceCall) -> Response:
    room, user_id = call.data.get(ATTR_AREA_ID), call.context.user_id
    if room and ar.async_get(call.hass).async_get_area(room) is None:
        raise invalid("unknown_area", area=room)
    utterance = Utterance(call.data["text"], _language(call), dt_util.now(), room)
    learner = await eve.knowledge.async_learner(utterance.language)
    decision = await eve.async_decide(utterance, user_id, None)
    heard = learner.hear(utterance.text[:MAX_SENTENCE_LENGTH], eve.view)
    return decision_summary(decision) | {
        "plan": plan_view(decision.plan, eve.view),
        "words": [{k: str(v) for k, v in asdict(role).items()} for role in decision.roles],
        "evidence": [] if isinstance(decision, Forward) else list(decision.evidence),
        "hypotheses": [hypothesis_view(h, user_id) for h in hypotheses_of(heard, learner.corpus)],
    }


async def _teach(eve: Eve, call: ServiceCall) -> Response:
    plan = plan_of(eve.view, call.data["actions"])
    return _taught_view(eve, await _teacher(eve, call).async_teach(call.data["text"], plan))


async def _bind(eve: Eve, call: ServiceCall) -> Response:
    entity_id = call.data[ATTR_ENTITY_ID]
    first, *others = await _teacher(eve, call).async_bind(
        call.data["text"], eve.view.key_of(entity_id), entity_id.partition(".")[0]
    )
    return _taught_view(eve, first) | {"other_ids": [other.experience.id for other in others]}


async def _relate(eve: Eve, call: ServiceCall) -> Response:
    lesson = await _teacher(eve, call).async_relate(
        call.data["words"], Relation(call.data["relation"]), call.data["other_words"]
    )
    return {"id": lesson.id}


async def _nickname(eve: Eve, call: ServiceCall) -> Response:
    if entity_id := call.data.get(ATTR_ENTITY_ID):
        scope, id_ = Scope.ENTITY, eve.view.key_of(entity_id)
    else:
        scope, id_ = Scope.AREA, call.data[ATTR_AREA_ID]
    return {"id": (await _teacher(eve, call).async_nickname(call.data["nickname"], scope, id_)).id}


async def _feedback(eve: Eve, call: ServiceCall) -> Response:
    verdict, data = Verdict(call.data["verdict"]), call.data
    ids = await async_judge(
        eve, verdict, data.get("id"), data.get("text", ""), call.context.user_id
    )
    return {"ids": ids}


async def _approve(eve: Eve, call: ServiceCall) -> Response:
    id_, user_id = call.data["approval_id"], call.context.user_id
    # A script that an admin's sentence started bears the admin's id as well.
    if user_id is None or eve.origins.of(call.context) is not Origin.PERSON:
        raise invalid("approval_needs_admin")
    if not eve.approvals.knows(id_):
        raise invalid("unknown_approval", id=id_)
    if call.data["revoke"]:
        await eve.approvals.async_revoke(id_)
    else:
        await eve.approvals.async_approve(id_, user_id)
    return {"approved": not call.data["revoke"]}


async def _undo(eve: Eve, call: ServiceCall) -> Response:
    if not eve.aftermaths:
        raise invalid("nothing_to_undo")
    context = eve.origins.child_of(call.context)
    eve.origins.note_reaction(context)
    decision = await async_way_back(eve, eve.aftermaths[-1], context)
    if isinstance(decision, Forward):
        raise invalid("undo_sensitive" if decision.reason is Reason.SENSITIVE else "cannot_undo")
    steps = plan_view(decision.plan, eve.view)
    result = await Executor(call.hass, context, call.hass.config.language).async_run(decision.plan)
    if result.went_wrong:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="undo_failed",
            translation_placeholders={"entities": ", ".join(result.failed + result.silent)},
        )
    return {"plan": steps}


def _schema(fields: dict[Any, Any], *checks: Callable[[Any], Any]) -> probatio.All[Any]:
    fields = {probatio.Optional(ATTR_CONFIG_ENTRY_ID): cv.string, **fields}
    return probatio.All(probatio.Schema(fields), *checks)


def _one_of(*names: str) -> tuple[Callable[[Any], Any], ...]:
    return cv.has_at_least_one_key(*names), cv.has_at_most_one_key(*names)


_LANGUAGE: dict[Any, Any] = {probatio.Optional("language"): cv.string}
_TEXT = {probatio.Required("text"): cv.string, **_LANGUAGE}
_VERDICTS = [verdict.value for verdict in Verdict if verdict is not Verdict.SUSPEND]

_FOR_EVERYONE: dict[str, tuple[Handler, probatio.All[Any]]] = {
    "propose": (_propose, _schema({**_TEXT, probatio.Optional(ATTR_AREA_ID): cv.string})),
    "undo": (_undo, _schema({})),
}
_FOR_ADMINS: dict[str, tuple[Handler, probatio.All[Any]]] = {
    "teach": (_teach, _schema({**_TEXT, probatio.Required("actions"): ACTIONS_SCHEMA})),
    "bind": (
        _bind,
        _schema({**_TEXT, probatio.Required(ATTR_ENTITY_ID): cv.entity_domain(list(RUNNERS))}),
    ),
    "relate": (
        _relate,
        _schema(
            {
                probatio.Required("words"): cv.string,
                probatio.Required("relation"): probatio.In(["same", "different"]),
                probatio.Required("other_words"): cv.string,
                **_LANGUAGE,
            }
        ),
    ),
    "nickname": (
        _nickname,
        _schema(
            {
                probatio.Required("nickname"): cv.string,
                probatio.Optional(ATTR_ENTITY_ID): cv.entity_id,
                probatio.Optional(ATTR_AREA_ID): cv.string,
                **_LANGUAGE,
            },
            *_one_of(ATTR_ENTITY_ID, ATTR_AREA_ID),
        ),
    ),
    "feedback": (
        _feedback,
        _schema(
            {
                probatio.Required("verdict"): probatio.In(_VERDICTS),
                probatio.Optional("id"): cv.string,
                probatio.Optional("text"): cv.string,
            },
            *_one_of("id", "text"),
        ),
    ),
    "approve": (
        _approve,
        _schema(
            {
                probatio.Required("approval_id"): cv.string,
                probatio.Optional("revoke", default=False): cv.boolean,
            }
        ),
    ),
}


def _served(handler: Handler) -> Callable[[ServiceCall], Any]:
    async def serve(call: ServiceCall) -> Response:
        try:
            return await handler(_eve(call), call)
        except (NotReadyError, StoreError) as error:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="store") from error

    return serve


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for name, (handler, schema) in _FOR_EVERYONE.items():
        response = SupportsResponse.ONLY if name == "propose" else SupportsResponse.OPTIONAL
        hass.services.async_register(DOMAIN, name, _served(handler), schema, response)
    for name, (handler, schema) in _FOR_ADMINS.items():
        async_register_admin_service(
            hass, DOMAIN, name, _served(handler), schema, SupportsResponse.OPTIONAL
        )

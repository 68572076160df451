"""The actions that try, teach, judge and undo commands."""

from homeassistant.const import ATTR_AREA_ID, ATTR_ENTITY_ID
from homeassistant.core import ServiceCall
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
import probatio

from ..commands.judge import async_judge
from ..commands.learner.explain import hypotheses_of
from ..commands.serialize import decision_view, hypothesis_view, plan_view
from ..commands.showing import async_keep_room
from ..commands.taught_actions import ACTIONS_SCHEMA, plan_of
from ..commands.teach import Taught, Teacher
from ..const import DOMAIN
from ..errors import invalid
from ..eve import Eve
from ..home.execute import Executor
from ..home.origins import Origin
from ..language.text import MAX_SENTENCE_LENGTH
from ..model.decision import Forward, Reason
from ..model.experience import FEEDBACK_VERDICTS, Verdict, WordRelation
from ..model.plan import RUNNERS, Scope
from ..turn.dry_run import async_propose
from ..turn.local import async_way_back
from .base import LANGUAGE, Response, ServiceAction, language_of, one_of, reader_of, schema


def _teacher(eve: Eve, call: ServiceCall) -> Teacher:
    return Teacher(eve.commands, language_of(call), call.context.user_id)


def _taught_view(eve: Eve, taught: Taught) -> Response:
    return {
        "id": taught.experience.id,
        "plan": plan_view(taught.experience.plan, eve.home),
        "approval_id": taught.approval_id,
    }


async def _propose(eve: Eve, call: ServiceCall) -> Response:
    text, language, room = call.data["text"], language_of(call), call.data.get(ATTR_AREA_ID)
    decision = await async_propose(eve.agent, text, language, room, call.context.user_id)
    learner = await eve.commands.async_learner(language)
    heard = learner.hear(text[:MAX_SENTENCE_LENGTH], eve.home)
    return decision_view(decision, eve.home) | {
        "hypotheses": [
            hypothesis_view(h, reader_of(eve, call)) for h in hypotheses_of(heard, learner.corpus)
        ],
    }


async def _teach(eve: Eve, call: ServiceCall) -> Response:
    plan = plan_of(eve.home, call.data["actions"], call.data["text"])
    return _taught_view(eve, await _teacher(eve, call).async_teach(call.data["text"], plan))


async def _bind(eve: Eve, call: ServiceCall) -> Response:
    entity_id = call.data[ATTR_ENTITY_ID]
    first, *others = await _teacher(eve, call).async_bind(
        call.data["text"], eve.home.key_of(entity_id), entity_id.partition(".")[0]
    )
    return _taught_view(eve, first) | {"other_ids": [other.experience.id for other in others]}


async def _snapshot(eve: Eve, call: ServiceCall) -> Response:
    taught, state = await async_keep_room(
        _teacher(eve, call), call.data["text"], call.data[ATTR_AREA_ID], call.context.user_id
    )
    return {"id": taught.experience.id, **state.view(eve.home)}


async def _relate(eve: Eve, call: ServiceCall) -> Response:
    lesson = await _teacher(eve, call).async_relate(
        call.data["words"], WordRelation(call.data["relation"]), call.data["other_words"]
    )
    return {"id": lesson.id}


async def _nickname(eve: Eve, call: ServiceCall) -> Response:
    if entity_id := call.data.get(ATTR_ENTITY_ID):
        scope, id_ = Scope.ENTITY, eve.home.key_of(entity_id)
    else:
        scope, id_ = Scope.AREA, call.data[ATTR_AREA_ID]
    return {"id": (await _teacher(eve, call).async_nickname(call.data["nickname"], scope, id_)).id}


async def _feedback(eve: Eve, call: ServiceCall) -> Response:
    verdict, data = Verdict(call.data["verdict"]), call.data
    ids = await async_judge(
        eve.commands, verdict, data.get("id"), data.get("text", ""), call.context.user_id
    )
    return {"ids": ids}


async def _approve(eve: Eve, call: ServiceCall) -> Response:
    id_, user_id = call.data["approval_id"], call.context.user_id
    # A script that an admin's sentence started bears the admin's id as well.
    if user_id is None or eve.origins.of(call.context) is not Origin.PERSON:
        raise invalid("approval_needs_admin")
    await eve.commands.async_learners()
    if not eve.commands.approvals.knows(id_):
        raise invalid("unknown_approval", id=id_)
    if call.data["revoke"]:
        await eve.commands.approvals.async_revoke(id_)
    else:
        await eve.commands.approvals.async_approve(id_, user_id)
    return {"approved": not call.data["revoke"]}


async def _undo(eve: Eve, call: ServiceCall) -> Response:
    if (footprint := eve.agent.history.last_footprint) is None:
        raise invalid("nothing_to_undo")
    context = eve.origins.child_of(call.context)
    eve.origins.note_reaction(context)
    decision = await async_way_back(eve.agent, footprint, context)
    if isinstance(decision, Forward):
        raise invalid("undo_sensitive" if decision.reason is Reason.SENSITIVE else "cannot_undo")
    steps = plan_view(decision.plan, eve.home)
    result = await Executor(call.hass, context, call.hass.config.language).async_run(decision.plan)
    if result.went_wrong:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="undo_failed",
            translation_placeholders={"entities": ", ".join(result.failed + result.silent)},
        )
    return {"plan": steps}


_TEXT = {probatio.Required("text"): cv.string, **LANGUAGE}
_VERDICTS = [verdict.value for verdict in FEEDBACK_VERDICTS]

ACTIONS = {
    "propose": ServiceAction(
        _propose,
        schema({**_TEXT, probatio.Optional(ATTR_AREA_ID): cv.string}),
        for_everyone=True,
        only_reads=True,
    ),
    "undo": ServiceAction(_undo, schema({}), for_everyone=True),
    "teach": ServiceAction(_teach, schema({**_TEXT, probatio.Required("actions"): ACTIONS_SCHEMA})),
    "bind": ServiceAction(
        _bind,
        schema({**_TEXT, probatio.Required(ATTR_ENTITY_ID): cv.entity_domain(list(RUNNERS))}),
    ),
    "snapshot": ServiceAction(
        _snapshot, schema({**_TEXT, probatio.Required(ATTR_AREA_ID): cv.string})
    ),
    "relate": ServiceAction(
        _relate,
        schema(
            {
                probatio.Required("words"): cv.string,
                probatio.Required("relation"): probatio.In(["same", "different"]),
                probatio.Required("other_words"): cv.string,
                **LANGUAGE,
            }
        ),
    ),
    "nickname": ServiceAction(
        _nickname,
        schema(
            {
                probatio.Required("nickname"): cv.string,
                probatio.Optional(ATTR_ENTITY_ID): cv.entity_id,
                probatio.Optional(ATTR_AREA_ID): cv.string,
                **LANGUAGE,
            },
            *one_of(ATTR_ENTITY_ID, ATTR_AREA_ID),
        ),
    ),
    "feedback": ServiceAction(
        _feedback,
        schema(
            {
                probatio.Required("verdict"): probatio.In(_VERDICTS),
                probatio.Optional("id"): cv.string,
                probatio.Optional("text"): cv.string,
            },
            *one_of("id", "text"),
        ),
    ),
    "approve": ServiceAction(
        _approve,
        schema(
            {
                probatio.Required("approval_id"): cv.string,
                probatio.Optional("revoke", default=False): cv.boolean,
            }
        ),
    ),
}

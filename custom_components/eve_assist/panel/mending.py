"""What can be done about one turn, and the remedies that no other command carries out."""

from homeassistant.const import ATTR_AREA_ID, ATTR_ENTITY_ID, SERVICE_TURN_ON, Platform
from homeassistant.helpers import (
    area_registry as ar,
    config_validation as cv,
    entity_registry as er,
)
import probatio

from ..commands.teach import Teacher
from ..const import CONF_MODE, DOMAIN, PAUSED
from ..errors import invalid
from ..language.language import language_code
from ..model.decision import Reason
from ..model.experience import Experience, Verdict
from ..model.plan import Scope
from ..settings import Mode
from .base import Command, Json, Request
from .explaining import async_turn
from .judging import open_verdicts, verdict_on
from .remedies import async_tried, device_nickname, without_the_words


async def _async_now(request: Request, turn: Json) -> Json | None:
    if not turn["repeatable"]:
        return None
    area = ar.async_get(request.eve.hass).async_get_area(turn["area_id"] or "")
    user_id = request.rights.user_id if turn["private"] else None
    language = language_code(turn["language"])
    return await async_tried(request, turn["text"], language, area.id if area else None, user_id)


async def _async_judging(request: Request, turn_id: str, now: Json | None) -> Json:
    eve = request.eve
    record = await eve.store.async_find(turn_id)
    if not isinstance(record, Experience) or record.user_id not in request.rights.owners:
        return {}
    learner = await eve.commands.async_learner(record.language)
    verdicts = open_verdicts(learner, record, eve.home)
    if now and now["reason"] == Reason.TAKEN_FIRST:
        # Home Assistant heeds no verdict.
        verdicts = [verdict for verdict in verdicts if verdict is Verdict.WITHDRAW]
    return {"verdict": verdict_on(learner, record), "verdicts": verdicts}


async def _remedies(request: Request) -> Json:
    if (turn := await async_turn(request, request.data["turn_id"])) is None:
        raise invalid("unknown_turn")
    now = await _async_now(request, turn)
    found: Json = {"now": now, "remedies": [], "verdict": None, "verdicts": []}
    if not request.rights.over_household:
        return found
    then = turn["decision"]
    if now:
        found["remedies"] = now["remedies"]
        if then and all(remedy["kind"] != "nickname" for remedy in now["remedies"]):
            found["remedies"] = now["remedies"] + device_nickname(then, now)
    elif then:
        cause = Reason.OBSERVING if then["decision"] == "advise" else then["reason"]
        found["remedies"] = without_the_words(request.eve, then["detail"] or cause)
    return found | await _async_judging(request, turn["id"], now)


async def _resume(request: Request) -> Json:
    eve = request.eve
    hass = eve.hass
    unique_id = f"{eve.entry.entry_id}_learning"
    entity_id = er.async_get(hass).async_get_entity_id(Platform.SWITCH, DOMAIN, unique_id)
    if entity_id and hass.states.get(entity_id):
        data = {ATTR_ENTITY_ID: entity_id}
        await hass.services.async_call(
            Platform.SWITCH, SERVICE_TURN_ON, data, blocking=True, context=request.context
        )
    else:
        # The switch is disabled.
        eve.runtime.paused = False
        hass.config_entries.async_update_entry(eve.entry, data=eve.entry.data | {PAUSED: False})
    return {}


async def _act(request: Request) -> Json:
    entries = request.eve.hass.config_entries
    entry = request.eve.entry
    if entries.async_update_entry(entry, options=entry.options | {CONF_MODE: Mode.ACT.value}):
        await entries.async_reload(entry.entry_id)
    return {}


async def _nickname(request: Request) -> Json:
    eve = request.eve
    data = request.data
    teacher = Teacher(eve.commands, language_code(data["language"]), None)
    if entity_id := data.get(ATTR_ENTITY_ID):
        key = eve.home.key_of(entity_id)
        lesson = await teacher.async_nickname(data["nickname"], Scope.ENTITY, key)
    else:
        area_id = data.get(ATTR_AREA_ID, "")
        lesson = await teacher.async_nickname(data["nickname"], Scope.AREA, area_id)
    return {"id": lesson.id}


COMMANDS = {
    "remedies": Command(_remedies, {probatio.Required("turn_id"): cv.string}, for_everyone=True),
    "remedies/resume": Command(_resume),
    "remedies/act": Command(_act),
    "remedies/nickname": Command(
        _nickname,
        {
            probatio.Required("nickname"): cv.string,
            probatio.Required("language"): cv.string,
            probatio.Optional(ATTR_ENTITY_ID): cv.entity_id,
            probatio.Optional(ATTR_AREA_ID): cv.string,
        },
    ),
}

"""Actions for the batches that EVE could not learn from."""

from copy import replace

from homeassistant.core import ServiceCall
from homeassistant.exceptions import UnknownUser
from homeassistant.helpers import config_validation as cv
import probatio

from ..eve import Eve
from ..extraction.manager import FAILURES, VERDICTS
from ..model.batch import BatchState
from ..model.rights import Rights
from .base import Response, ServiceAction, count, reader_of, schema


async def _async_viewer(call: ServiceCall) -> Rights:
    if (user_id := call.context.user_id) is None:
        return Rights(None, over_household=True)
    if (user := await call.hass.auth.async_get_user(user_id)) is None:
        raise UnknownUser(context=call.context)
    return Rights(user_id, user.is_admin)


async def _list_failures(eve: Eve, call: ServiceCall) -> Response:
    states = [BatchState(call.data["state"])] if "state" in call.data else FAILURES
    viewer = replace(await _async_viewer(call), user_id=reader_of(eve, call))
    failures, total = await eve.extraction.async_list(
        viewer, states, call.data["limit"], call.data["offset"]
    )
    return {"failures": failures, "total": total}


async def _review_failure(eve: Eve, call: ServiceCall) -> Response:
    state = await eve.extraction.async_review(
        await _async_viewer(call), call.data["id"], call.data["verdict"], call.data.get("note")
    )
    return {"id": call.data["id"], "state": state.value}


ACTIONS: dict[str, ServiceAction] = {
    "list_failures": ServiceAction(
        _list_failures,
        schema(
            {
                probatio.Optional("state"): probatio.In([state.value for state in FAILURES]),
                probatio.Optional("limit", default=20): count(100),
                probatio.Optional("offset", default=0): cv.positive_int,
            }
        ),
        for_everyone=True,
        only_reads=True,
    ),
    "review_failure": ServiceAction(
        _review_failure,
        schema(
            {
                probatio.Required("id"): cv.string,
                probatio.Required("verdict"): probatio.In(list(VERDICTS)),
                probatio.Optional("note"): cv.string,
            }
        ),
        for_everyone=True,
    ),
}

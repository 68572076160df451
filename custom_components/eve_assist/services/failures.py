"""Actions for the batches that EVE could not learn from."""

from homeassistant.core import ServiceCall
from homeassistant.exceptions import UnknownUser
from homeassistant.helpers import config_validation as cv
import probatio

from ..home.origins import Origin
from ..jobs.extraction import FAILURES, VERDICTS
from ..model.batch import BatchState, Viewer
from ..turn.eve import Eve
from .base import Action, Response, count, schema


async def _async_viewer(call: ServiceCall) -> Viewer:
    if (user_id := call.context.user_id) is None:
        return Viewer(None, is_admin=True)
    if (user := await call.hass.auth.async_get_user(user_id)) is None:
        raise UnknownUser(context=call.context)
    return Viewer(user_id, user.is_admin)


async def _list_failures(eve: Eve, call: ServiceCall) -> Response:
    states = [BatchState(call.data["state"])] if "state" in call.data else FAILURES
    viewer = await _async_viewer(call)
    if eve.origins.of(call.context) is Origin.AUTOMATION:
        # Every admin can read a script's trace.
        viewer = Viewer(None, viewer.is_admin)
    failures, total = await eve.extraction.async_list(
        viewer, states, call.data["limit"], call.data["offset"]
    )
    return {"failures": failures, "total": total}


async def _review_failure(eve: Eve, call: ServiceCall) -> Response:
    state = await eve.extraction.async_review(
        await _async_viewer(call), call.data["id"], call.data["verdict"], call.data.get("note")
    )
    return {"id": call.data["id"], "state": state.value}


ACTIONS: dict[str, Action] = {
    "list_failures": Action(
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
    "review_failure": Action(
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

"""Sentences that a second opinion reads otherwise than the LLM, and teaching that reading."""

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.learner.lists import DISPUTED
from ...commands.teach import Teacher
from ...errors import invalid
from ...eve import Eve
from ...model.experience import Experience
from ...model.rights import Rights
from ..base import PAGE, PAGED, Command, Json, Request
from .rows import Cursor, async_page, async_rows, cursor_of, read_for


async def async_disagreements(eve: Eve, rights: Rights, before: Cursor, size: int) -> Json:
    """Return a page of the disagreements that a reader can settle."""
    rows = await async_rows(eve, rights, [DISPUTED], read_for(size), before)
    return await async_page(eve, rows, lambda _row, _standing: DISPUTED, size)


async def _disagreements(request: Request) -> Json:
    return await async_disagreements(request.eve, request.rights, cursor_of(request.data), PAGE)


async def _teach_opinion(request: Request) -> Json:
    eve = request.eve
    id_ = request.data["experience_id"]
    record = await eve.store.async_find(id_) if id_.isprintable() else None
    owners = request.rights.owners
    if not (isinstance(record, Experience) and record.user_id in owners and record.opinion):
        raise invalid("nothing_to_judge")
    # A private sentence stays its speaker's.
    teacher = Teacher(eve.commands, record.language, record.user_id)
    taught = await teacher.async_teach(record.text, record.opinion.plan, was_heard=True)
    return {"id": taught.experience.id, "approval_id": taught.approval_id}


COMMANDS = {
    "disagreements": Command(_disagreements, PAGED),
    "teach_opinion": Command(_teach_opinion, {probatio.Required("experience_id"): cv.string}),
}

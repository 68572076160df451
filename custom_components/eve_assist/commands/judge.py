"""Verdicts from a person. They change what EVE does next time, and never move a device."""

from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..language.text import read
from ..model.experience import Experience, Feedback, Flaw, Verdict
from ..store.store import Record, Store
from .manager import Commands


async def _async_subjects(
    store: Store, verdict: Verdict, id_: str | None, text: str, user_id: str | None
) -> list[Record]:
    if id_:
        record = await store.async_find(id_)
        return [record] if record else []
    if verdict is Verdict.WITHDRAW:
        return list(await store.async_judged(read(text).key))
    return list(await store.async_last_with_plan(read(text).key, user_id))


async def async_judge(
    commands: Commands, verdict: Verdict, id_: str | None, text: str, user_id: str | None
) -> list[str]:
    """Judge the turn or lesson with an id, or what a sentence last led to. Returns the ids."""
    # Another user's experience does not exist. A lesson is about the whole household's words.
    subjects = [
        record
        for record in await _async_subjects(commands.store, verdict, id_, text, user_id)
        if not isinstance(record, Experience) or record.user_id in (None, user_id)
    ]
    if not subjects:
        raise invalid("nothing_to_judge")
    for record in subjects:
        if isinstance(record, Experience) and verdict in (Verdict.CONFIRM, Verdict.REFUTE):
            if not record.plan:
                raise invalid("no_plan")
            if verdict is Verdict.CONFIRM and record.flaw in (Flaw.FAILED, Flaw.CONTEXT):
                raise invalid("cannot_confirm")
        await commands.async_judge(record, Feedback(record.id, verdict, dt_util.utcnow(), user_id))
    return [record.id for record in subjects]

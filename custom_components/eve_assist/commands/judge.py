"""Verdicts from a person. They change what EVE does next time, and never move a device."""

from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..language.text import read
from ..model.experience import Experience, Feedback, Flaw, Source, Verdict
from ..store.store import Record
from .manager import Commands


async def _async_subjects(
    commands: Commands, verdict: Verdict, id_: str | None, text: str, user_id: str | None
) -> list[Record]:
    store = commands.store
    if id_:
        record = await store.async_find(id_)
        return [record] if record else []
    if verdict is Verdict.WITHDRAW:
        return list(await store.async_judged(read(text).key))
    last = await store.async_last_with_plan(read(text).key, user_id)
    if verdict is Verdict.CONFIRM:
        return list(last)
    # Whoever removes a taught phrase means that, and not the last turn in which it was said.
    taught = await commands.async_taught(text)
    return [each for each in taught if each.user_id in (None, user_id)] or list(last)


async def _async_check(commands: Commands, record: Experience, verdict: Verdict) -> None:
    if verdict in (Verdict.CONFIRM, Verdict.REFUTE) and not (record.plan or record.asked):
        raise invalid("no_plan")
    if verdict is not Verdict.CONFIRM:
        return
    if record.flaw in (Flaw.FAILED, Flaw.CONTEXT):
        raise invalid("cannot_confirm")
    if record.source is Source.TAUGHT:
        latest = await commands.async_last_taught(record.text)
        if record.id not in {each.id for each in latest}:
            raise invalid("replaced")


async def _async_removes_plan(commands: Commands, record: Experience, verdict: Verdict) -> bool:
    if verdict not in (Verdict.REJECT, Verdict.REFUTE):
        return False
    if taught := await commands.async_taught(record.text):
        if any(each.is_behind(record) for each in taught):
            return True
        if verdict is Verdict.REJECT or record.plan not in [each.plan for each in taught]:
            return False
    return verdict is Verdict.REFUTE and commands.approvals.is_sensitive(record.plan)


async def async_judge(
    commands: Commands, verdict: Verdict, id_: str | None, text: str, user_id: str | None
) -> list[str]:
    """Judge the turn or lesson with an id, or what a sentence last led to. Returns the ids."""
    # Another user's experience does not exist. A lesson is about the whole household's words.
    subjects = [
        record
        for record in await _async_subjects(commands, verdict, id_, text, user_id)
        if not isinstance(record, Experience) or record.user_id in (None, user_id)
    ]
    if not subjects:
        raise invalid("nothing_to_judge")
    for record in subjects:
        removed = None
        if isinstance(record, Experience):
            await _async_check(commands, record, verdict)
            removed = record.text if await _async_removes_plan(commands, record, verdict) else None
        try:
            feedback = Feedback(record.id, verdict, dt_util.utcnow(), user_id)
            await commands.async_judge(record, feedback)
        finally:
            if removed:
                await commands.approvals.async_void(removed)
    return [record.id for record in subjects]

"""What is stored of an answer shows whether it differed from another, and no more."""

from custom_components.eve_assist.questions.marks import MARK_KEY

from ..household import LOOK
from ..stored import on_disk, sql
from .test_answers import put

QUESTION = "How toasty is it in the kitchen?"


async def ask(home, value):
    put(home, "sensor.kitchen", value)
    return (await home.say(QUESTION, LOOK, says=f"It's {value} degrees.")).by


async def marks(home):
    query = "SELECT body ->> '$.asked.clues[0].mark' FROM experiences ORDER BY rowid"
    return [mark for (mark,) in await sql(home, query)]


async def test_a_mark_cannot_be_worked_out_from_the_database(hass, flat):
    await ask(flat, 21.5)
    await flat.reload()
    await ask(flat, 21.5)
    assert flat.entry.data[MARK_KEY].encode() not in await on_disk(flat)
    # As after an import into another entry.
    hass.config_entries.async_update_entry(flat.entry, data=flat.entry.data | {MARK_KEY: "other"})
    await ask(flat, 21.5)
    first, second, third = await marks(flat)
    assert first == second != third
    assert [await ask(flat, 18.2), await ask(flat, 19.0)] == ["llm", "eve"]

"""What most often still needs the LLM, and the step that settles each."""

from datetime import timedelta
from unittest.mock import patch

from custom_components.eve_assist.panel import needs_llm

from ..household import lights, off, on


async def listed(panel):
    items = (await panel("needs_llm"))["items"]
    return [(item["text"], item["times"], item["step"]) for item in items]


async def disagree(home, text, **rest):
    for name in ("Pendant", "Lantern", "Pendant"):
        await home.say(text, on(name), **rest)
        await home.later(on=False)


async def test_each_step_settles_its_sentence(home, admin):
    await disagree(home, "glow")
    await home.learn("let me in", off("Front Door"))
    await home.later()
    await home.learn("hall lights on except the porch", lights("on", "Hall"))
    await home.later(on=False)
    await home.learn("night light on in ten minutes", on("Night Light"))
    await home.learn("tell me a joke")
    await home.learn("desk lamp on", on("Desk Lamp"))
    await home.say("said only once", on("Floor Lamp"))
    lasting = [("night light on in ten minutes", 2, "llm"), ("tell me a joke", 2, "llm")]
    assert await listed(admin) == [
        ("glow", 3, "confirm"),
        lasting[0],
        ("hall lights on except the porch", 2, "teach"),
        ("let me in", 2, "approve"),
        lasting[1],
    ]

    confirm, _, teach, approve, _ = (await admin("needs_llm"))["items"]
    await admin("learning/judge", experience_id=confirm["id"], verdict="confirm")
    await admin("learning/approve", approval_id=approve["approval_id"])
    await home.teach(teach["text"], "light.turn_on", {"area_id": "hall"})
    assert await listed(admin) == lasting
    for item in (confirm, teach, approve):
        await home.later(on=item is approve)
        said = await home.say(item["text"])
        shown = [entity["entity_id"] for step in item["plan"] for entity in step["entities"]]
        assert (said.by, [entity_id for entity_id, _ in said.did]) == ("eve", shown)


async def test_a_device_out_of_reach_is_not_mended_by_teaching(home, admin):
    await home.learn("glow", on("Pendant"))
    home.unplug("light.kitchen")
    assert await listed(admin) == [("glow", 2, "look")]


async def test_others_sentences_are_neither_shown_nor_counted(home, admin, anna, ben):
    await disagree(home, "glow", user=ben)
    await home.learn("tell me a joke", user=ben)
    assert await listed(admin) == []
    await home.say("glow", on("Lantern"), user=anna)
    await home.say("glow", on("Desk Lamp"))
    assert [row[:2] for row in await listed(admin)] == [("glow", 2)]


async def test_nothing_is_listed_that_is_old_or_in_a_mode_that_never_acts(home, admin):
    await disagree(home, "glow")
    await home.reload(mode="advise")
    assert await listed(admin) == []
    await home.reload(mode="act")
    assert len(await listed(admin)) == 1
    with patch.object(needs_llm, "_PERIOD", timedelta(0)):
        assert await listed(admin) == []

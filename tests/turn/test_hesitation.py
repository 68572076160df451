"""A speaker who breaks off and names another device."""

from tests.household import on


async def test_only_the_second_name_is_switched(home):
    await home.learn("floor lamp on", on("Floor Lamp"))
    await home.learn("coffee maker on", on("Coffee Maker"))
    await home.later(on=False)
    outcome = await home.say("floor lamp, uh, coffee maker on")
    assert outcome.by == "eve"
    assert outcome.did == [("switch.coffee", "on")]

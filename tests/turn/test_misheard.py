"""A misheard sentence passes every check that the clean one would."""

from ..household import off, on


async def test_misheard_name_is_acted_on_and_shown_in_the_dry_run(home):
    await home.learn("floor lamp on", on("Floor Lamp"))
    proposed = await home.call("propose", text="flaw lamp on")
    assert proposed["stage"] == "respelled"
    assert proposed["words"][0] == {"words": "flaw", "role": "heard_as", "value": "floor"}
    said = await home.say("flaw lamp on")
    assert (said.by, said.did[0][0]) == ("eve", "light.floor_lamp")


async def test_approval_does_not_reach_a_misheard_sentence(home, hass_admin_user):
    await home.learn("open sesame", off("Front Door"))
    waiting = await home.say("open sesame", off("Front Door"))
    await home.call("approve", hass_admin_user, approval_id=waiting.event["approval_id"])
    assert (await home.say("open sesame")).by == "eve"
    said = await home.say("open zesame")
    assert (said.by, said.reason, said.did) == ("llm", "sensitive", [])


async def test_claim_about_the_word_that_was_meant_holds_the_plan_back(home):
    await home.learn("make it cosy", ("HassLightSet", {"name": "Floor Lamp", "brightness": 70}))
    assert (await home.say("make it kozy")).by == "eve"
    await home.later()
    await home.call("remember", text="cosy means 20 percent")
    assert (await home.say("make it kozy")).by == "llm"

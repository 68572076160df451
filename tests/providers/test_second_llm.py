"""A provider takes turns with another LLM in one conversation, and accepts the history."""

from tests.fake_llm import refuse
from tests.household import LLM, on
from tests.llm_server import AGENT, calls, says


async def test_a_provider_goes_on_where_the_second_llm_left_off(home, server):
    await home.reload(second_llm=LLM)
    server.will(calls(on("Pendant")), says("It is on."))
    assert (await home.say("some light to cook by")).event["llm_agent"] == AGENT

    await server.stop()
    stand_in = await home.say("brew time", on("Coffee Maker"), follows=True)
    assert (stand_in.event["llm_agent"], stand_in.did) == (LLM, [("switch.coffee", "on")])

    await server.start()
    home.llm.before = refuse
    back = await home.say("tell a story", follows=True)
    assert (back.event["llm_agent"], back.failed) == (AGENT, False)
    assert "brew time" in server.requests[-1].text

"""Scripts that play music on a templated target."""

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

TEXT = "breakfast music"
ASKED = ("jukebox", {"media_id": "Jazz", "area": ["kitchen"]})
GUARD = {
    "if": "{{ not area or is_state('light.hall', 'on') }}",
    "then": [{"stop": "nowhere", "response_variable": "refusal"}],
}
PLAY = {
    "action": "music_assistant.play_media",
    "data": "{{ dict(media_id=media_id) }}",
    "target": "{{ dict(area_id=area) }}",
}


def closing(words):
    return [{"variables": {"last": {"text": words}}}, {"stop": "", "response_variable": "last"}]


async def learn_script(home, *rows):
    plays = async_mock_service(home.hass, "music_assistant", "play_media")
    script = {
        "fields": {"media_id": {}, "area": {"selector": {"object": None}}},
        "sequence": [{"variables": {"refusal": {"response": "No player there"}}}, GUARD, *rows],
    }
    assert await async_setup_component(home.hass, "script", {"script": {"jukebox": script}})
    home.expose("script.jukebox")
    await home.learn(TEXT, ASKED, room="kitchen")
    return plays


@pytest.mark.parametrize("rest", [[], closing("Now playing {{ media_id }}")])
async def test_a_script_that_reaches_only_players_is_learned_without_approval(home, rest):
    plays = await learn_script(home, PLAY, *rest)
    outcome = await home.say(TEXT, room="kitchen")
    assert (outcome.by, outcome.failed) == ("eve", False)
    assert [call.data["media_id"] for call in plays] == ["Jazz"] * 3


async def test_its_refusal_is_no_success(home):
    plays = await learn_script(home, PLAY)
    home.devices["light.hall"].reset(on=True, level=50)
    outcome = await home.say(TEXT, room="kitchen")
    assert (outcome.by, outcome.failed, len(plays)) == ("eve", True, 2)


async def test_a_refused_run_teaches_nothing(home):
    home.devices["light.hall"].reset(on=True, level=50)
    await learn_script(home, PLAY)
    assert (await home.say(TEXT, room="kitchen")).by == "llm"


@pytest.mark.parametrize("rest", [closing("It is {{ states('light.hall') }}"), [GUARD]])
async def test_an_answer_with_news_stays_with_the_llm(home, rest):
    await learn_script(home, PLAY, *rest)
    assert (await home.say(TEXT, room="kitchen")).reason == "not_repeatable"


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("music_assistant.play_media", None),
        ("media_player.shuffle_set", None),
        ("{{ 'music_assistant.play_media' }}", "needs_approval"),
        ("homeassistant.turn_on", "needs_approval"),
        ("lock.unlock", "needs_approval"),
    ],
)
async def test_a_templated_target_is_harmless_only_for_players(home, action, reason):
    await home.add_scripts(jukebox=[PLAY | {"action": action}])
    await home.teach(TEXT, "script.jukebox")
    assert (await home.call("propose", text=TEXT)).get("reason") == reason


async def test_a_player_that_is_marked_makes_the_script_sensitive(home):
    await home.add_scripts(jukebox=[PLAY])
    await home.reload(sensitive_entities=["media_player.radio"])
    await home.teach(TEXT, "script.jukebox")
    assert (await home.call("propose", text=TEXT))["reason"] == "needs_approval"

"""Teaching through actions, and the dry run."""

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er, label_registry as lr
import pytest

from tests.household import lights, off, on

OFFICE = ["light.floor_lamp", "light.office"]


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ({"entity_id": ["light.hall", "light.office"]}, ["light.hall", "light.office"]),
        ({"area_id": "office"}, OFFICE),
        ({"floor_id": "ground_floor"}, ["light.hall", "light.kitchen"]),
        ({"label_id": "cosy"}, ["light.bedroom"]),
        (
            {"entity_id": "all"},
            ["light.bedroom", OFFICE[0], "light.hall", "light.kitchen", OFFICE[1]],
        ),
        ("here", OFFICE),
        ("device", ["light.hall"]),
    ],
)
async def test_taught_phrase_works_at_once_with_no_llm(hass, home, target, reached):
    registry = er.async_get(hass)
    registry.async_update_entity(
        "light.bedroom", labels={lr.async_get(hass).async_create("Cosy").label_id}
    )
    registry.async_update_entity("light.hall", device_id=home.satellites["hall"])
    if target == "device":
        target = {"device_id": home.satellites["hall"]}
    await home.llm.async_remove()
    await home.teach("lumos", "light.turn_on", target)
    await home.reload()
    assert (await home.say("Lumos!", room="office")).did == [(each, "on") for each in reached]


async def test_generic_action_reaches_every_domain_of_a_room(home):
    await home.teach("leaving the kitchen", "homeassistant.turn_on", {"area_id": "kitchen"})
    assert (await home.say("leaving the kitchen")).did == [
        ("light.kitchen", "on"),
        ("media_player.radio", "on"),
        ("switch.coffee", "on"),
    ]


async def test_lamp_added_tomorrow_is_included(home):
    await home.teach("lumos", "light.turn_on", {"area_id": "hall"})
    await home.add("light.new", "Sconce", "hall")
    assert (await home.say("lumos")).did == [("light.hall", "on"), ("light.new", "on")]


async def test_teaching_outranks_what_was_learned_and_can_be_rejected(home):
    await home.learn("lumos", on("Pendant"))
    taught = await home.teach("lumos", "light.turn_on", {"entity_id": "light.hall"})
    assert (await home.say("lumos")).did == [("light.hall", "on")]
    await home.call("feedback", verdict="reject", id=taught["id"])
    assert (await home.say("lumos")).did == [("light.kitchen", "on")]


@pytest.mark.parametrize(
    ("text", "action", "target", "data", "message"),
    [
        ("...", "light.turn_on", "light.hall", {}, "no words"),
        ("x" * 301, "light.turn_on", "light.hall", {}, "longer than 300"),
        ("go", "light.explode", "light.hall", {}, "no action"),
        ("go", "light.turn_on", "light.missing", {}, "no entity"),
        ("go", "light.turn_on", "light.hall", {"colour": "red"}, "does not accept"),
        ("go", "light.turn_on", "light.hall", {"effect": "{{ 1 }}"}, "template"),
        ("go", "climate.set_temperature", "climate.office", {"temperature": 2}, "outside"),
        ("go", "lock.unlock", "lock.front_door", {"code": "1234"}, "never stores"),
        ("my pin is 4711", "light.turn_on", "light.hall", {}, "never stores"),
    ],
)
async def test_bad_lesson_gets_a_clear_error(home, text, action, target, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await home.teach(text, action, {"entity_id": target}, **data)
    assert not await home.stored()


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("teach", {"text": "go", "actions": [{"action": "light.turn_on", "target": "here"}]}),
        ("bind", {"text": "go", "entity_id": "scene.cinema"}),
        ("relate", {"words": "a", "relation": "same", "other_words": "b"}),
        ("nickname", {"nickname": "cave", "area_id": "office"}),
    ],
)
async def test_teaching_is_for_administrators(home, hass_read_only_user, action, data):
    with pytest.raises(Unauthorized):
        await home.call(action, hass_read_only_user, **data)


async def test_synonym_works_at_once_and_can_be_rejected(home):
    await home.learn("brew time", on("Coffee Maker"))
    lesson = await home.call("relate", words="java", relation="same", other_words="brew")
    await home.reload()
    assert (await home.say("java time")).did == [("switch.coffee", "on")]
    assert (await home.say("java time tomorrow")).by == "llm"
    await home.call("feedback", verdict="reject", id=lesson["id"])
    assert (await home.say("java time")).by == "llm"


async def test_difference_vetoes_a_match(home):
    await home.learn("start the session", on("Cinema"))
    assert (await home.say("start the sessions")).event["stage"] == "similar"
    await home.call("relate", words="session", relation="different", other_words="sessions")
    assert (await home.say("start the sessions")).reason == "refuted"
    assert (await home.say("start the session")).by == "eve"


async def test_nickname_stands_wherever_the_name_did(home):
    for room in ("Kitchen", "Hall", "Bedroom"):
        await home.say(f"zap {room}", lights("off", room))
        await home.say(f"spark {room}", lights("on", room))
    await home.call("nickname", nickname="the cave", area_id="office")
    assert (await home.say("zap the cave")).did == [(each, "off") for each in OFFICE]
    with pytest.raises(ServiceValidationError, match="already called"):
        await home.call("nickname", nickname="hall", entity_id="light.office")


async def test_binding_moves_a_routine_with_its_phrasings_to_a_scene(home):
    for text in ("film time", "roll the movie"):
        await home.learn(text, off("Pendant"), on("Floor Lamp"))
    await home.learn("kill the pendant", off("Pendant"))
    await home.call("bind", text="film time", entity_id="scene.cinema")
    for text in ("film time", "roll the movie"):
        assert (await home.say(text)).did == [("scene.cinema", "activate")]
    assert (await home.say("kill the pendant")).did == [("light.kitchen", "off")]


async def test_dry_run_shows_the_plan_and_each_word(home, hass_admin_user):
    for room in ("Kitchen", "Hall", "Bedroom"):
        await home.say(f"zap {room}", lights("off", room))
        await home.say(f"spark {room}", lights("on", room), user=hass_admin_user)
    home.effects.clear()
    seen = await home.call("propose", text="Zap office, please")
    assert not home.effects
    assert (seen["decision"], seen["stage"]) == ("act", "composed")
    assert seen["plan"][0]["target"] == {"by": "area", "id": "office"}
    assert [entity["entity_id"] for entity in seen["plan"][0]["entities"]] == OFFICE
    assert [tuple(word.values()) for word in seen["words"]] == [
        ("zap", "action", "turn_off"),
        ("office", "area", "Office"),
        ("please", "politeness", ""),
    ]
    assert set(seen["evidence"]) <= {experience.id for experience in await home.stored()}
    (hypothesis,) = seen["hypotheses"]
    assert (hypothesis["roots"] >= 2, hypothesis["missing"]) == (True, [])
    # The other side of each pair was a user's private sentence.
    assert [side["text"] for side in hypothesis["contrasts"][-1]] == ["zap Kitchen", None]


async def test_dry_run_names_the_reason_and_what_is_missing(home):
    await home.say("zap hall", lights("off", "Hall"))
    seen = await home.call("propose", text="zap office sideways")
    assert (seen["reason"], seen["words"][-1]["role"]) == ("unknown_word", "unknown")
    assert seen["hypotheses"][0]["missing"] == ["second_root", "other_companions", "contrast"]
    with pytest.raises(ServiceValidationError, match="no area"):
        await home.call("propose", text="zap", area_id="moon")


async def test_taught_phrase_keeps_its_new_meaning_as_part_of_a_sentence(home):
    await home.learn("wake lamp", on("Pendant"))
    await home.learn("brew time", on("Coffee Maker"))
    await home.teach("wake lamp", "light.turn_on", {"entity_id": "light.hall"})
    outcome = await home.say("wake lamp and brew time")
    assert outcome.did == [("light.hall", "on"), ("switch.coffee", "on")]

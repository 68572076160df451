"""Teaching phrases with slots."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
import pytest

LIST = {"entity_id": "todo.shopping"}
LAMP = {"entity_id": "light.kitchen"}


def step(action, target=None, **data):
    return {"action": action, "data": data} | ({"target": target} if target else {})


def add(item):
    return step("todo.add_item", LIST, item=item)


REFUSED = [
    ("slot_unused", "jot down {item}", add("milk")),
    ("slot_unused", "light the {room}", step("light.turn_on", LAMP)),
    ("slot_unknown", "jot down {item}", add("{item} from {shop}")),
    ("slot_unknown", "jot it down", add("{item}")),
    ("slot_unknown", "light it", step("light.turn_on", {"area_id": "{room}"})),
    ("slot_twice", "jot down {item} and {item}", add("{item}")),
    ("slot_name", "jot down {my item}", add("{my item}")),
    ("slot_alone", "{item}", add("{item}")),
    ("slot_alone", "{item}, please", add("{item}")),
    ("slots_adjacent", "jot down {item}, {shop}", add("{item} {shop}")),
    ("slot_free_text", "show {effect}", step("light.turn_on", LAMP, effect="{effect}")),
    ("slot_free_text", "glow {level}", step("light.turn_on", LAMP, brightness_pct="{level}")),
    ("slot_free_text", "feed {amount}", step("script.feed", portions="{amount}")),
    ("slot_duration", "jot down {duration}", add("{duration}")),
    ("slot_in_target", "light {lamp}", step("light.turn_on", {"entity_id": "light.{lamp}"})),
    ("slot_in_target", "light {place}", step("light.turn_on", area_id="{place}")),
    ("slot_in_name", "lamp {way}", step("light.turn_{way}", LAMP)),
    ("slot_in_name", "feed {what}", step("script.feed", **{"{what}": 1})),
    ("slot_sensitive", "let in {guest}", step("script.admit", guest="{guest}")),
    ("slot_sensitive", "free the {room}", step("lock.unlock", "here")),
    ("secret", "my password is {item}", add("{item}")),
    ("row_template", "jot down {item}", add("{{ item }}")),
    ("invalid_data", "glow {number}", step("light.turn_on", LAMP, glow="{number}")),
    ("invalid_data", "tea", step("intent.HassStartTimer", minutes=3, conversation_command="x")),
    ("no_target", "spin {music}", step("media_player.play_best_hit", search_query="{music}")),
    ("takes_no_target", "tea", step("intent.HassStartTimer", LAMP, minutes=3)),
    ("out_of_range", "feast", step("script.feed", portions=11)),
]


@pytest.fixture
async def fed(home):
    """Add two scripts, and return the portions that were fed."""
    scripts = {
        "feed": {
            "fields": {"portions": {"selector": {"number": {"min": 1, "max": 10}}}},
            "sequence": [{"event": "fed", "event_data": {"portions": "{{ portions }}"}}],
        },
        "admit": {"sequence": [step("lock.unlock", {"entity_id": "lock.front_door"})]},
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    for name in scripts:
        home.expose(f"script.{name}")
    portions = []
    home.hass.bus.async_listen("fed", lambda event: portions.append(event.data["portions"]))
    return portions


async def test_a_slot_that_cannot_work_is_refused_and_nothing_is_stored(home, fed):
    for key, text, action in REFUSED:
        with pytest.raises(ServiceValidationError) as caught:
            await home.call("teach", text=text, actions=[action])
        assert caught.value.translation_key == key, text
        assert str(caught.value) != key
    assert await home.stored() == []


async def test_braces_stay_text_where_the_phrase_has_no_slot(home):
    await home.call("teach", text="the usual", actions=[add("Milk {organic}")])
    assert (await home.say("the usual")).effects[0][2] == {"item": "milk {organic}"}


async def test_a_slot_without_quotes_in_yaml_is_a_slot(home):
    taught = await home.call("teach", text="jot down {item}", actions=[add({"item": None})])
    assert taught["plan"][0]["data"] == {"item": "{item}"}


async def test_the_name_of_a_slot_is_another_sentence(home):
    await home.teach("jot down item", "light.turn_on", LAMP)
    slotted = await home.call("teach", text="jot down {item}", actions=[add("{item}")])
    assert (await home.say("jot down item")).did == [("light.kitchen", "on")]
    await home.call("feedback", verdict="reject", text="jot down item")
    for text in ("jot down item", "jot down {item}", "please jot down item"):
        assert "{" not in str((await home.call("propose", text=text))["plan"])
    removed = await home.call("feedback", verdict="reject", text="Jot down {item}")
    assert removed["ids"] == [slotted["id"]]

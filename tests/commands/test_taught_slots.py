"""Teaching phrases with slots."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.model.experience import Experience, Source
from custom_components.eve_assist.model.plan import Data, Scope, Step, Target
from tests.appliances import Jukebox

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
    with pytest.raises(ServiceValidationError, match="cannot have slots"):
        await home.call("teach", text="kirjaa {item}", actions=[add("{item}")], language="fi")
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


async def test_a_taught_slot_is_listed_changed_and_removed(home):
    await home.add("todo.chores", "Chores")
    await home.call("teach", text="jot down {item}", actions=[add("{item}")])
    await home.reload()
    tried = await home.call("propose", text="jot down olive oil")
    assert (tried["stage"], tried["plan"][0]["data"]) == ("wording", {"item": "Olive oil"})
    assert {"words": "olive oil", "role": "slot", "value": "item"} in tried["words"]
    await home.teach(
        "jot down {item}", "todo.add_item", {"entity_id": "todo.chores"}, item="{item}"
    )
    assert (await home.say("jot down dusting")).effects == [
        ("todo.chores", "add", {"item": "dusting"})
    ]
    await home.later()
    await home.call("feedback", verdict="reject", text="jot down {item}")
    assert (await home.say("jot down ironing")).by == "llm"


async def test_a_phrase_that_only_renames_its_slot_replaces_the_old_one(home):
    await home.call("teach", text="jot down {item}", actions=[add("{item}")])
    await home.call("teach", text="jot down {thing}", actions=[add("More {thing}")])
    assert (await home.say("jot down rice")).effects[0][2] == {"item": "more rice"}
    await home.later()
    await home.call("feedback", verdict="reject", text="jot down {thing}")
    assert (await home.say("jot down beans")).by == "llm"


async def test_a_taught_number_keeps_to_the_limits_of_its_field(home, fed):
    await home.teach("feed {number} portions", "script.feed", portions="{number}")
    assert (await home.say("feed four portions")).by == "eve"
    await home.later()
    assert (await home.say("feed one portion")).by == "eve"
    await home.later()
    assert (await home.say("feed forty portions")).reason == "out_of_range"
    assert fed == [4, 1]


async def test_a_taught_volume_is_said_in_percent(home):
    radio = {"entity_id": "media_player.radio"}
    await home.teach("crank {number}", "media_player.volume_set", radio, volume_level="{number}")
    for said, level in ((30, 0.3), (1, 0.01)):
        (found,) = (await home.call("propose", text=f"crank {said}"))["plan"]
        assert found["data"] == {"volume_level": level}


async def test_a_taught_room_is_the_target_unless_it_is_sensitive_there(home):
    await home.teach("air the {room}", "cover.open_cover", {"area_id": "{room}"})
    assert (await home.say("air the Kitchen", room="office")).did == [("cover.blind", "move")]
    await home.later()
    garage = await home.say("air the Hall", room="office")
    assert (garage.by, garage.reason, garage.effects) == ("llm", "sensitive", [])


async def test_a_taught_duration_becomes_whole_units_of_a_timer(home):
    await home.teach(
        "tea for {duration}", "intent.HassStartTimer", minutes="{duration}", name="tea"
    )
    tried = await home.call("propose", text="tea for two and a half minutes", area_id="kitchen")
    assert tried["plan"][0]["data"] == {"name": "tea", "minutes": 2, "seconds": 30}


async def test_a_taught_search_plays_in_the_room_that_asks(home):
    await home.add("media_player.box", "Box", "office", kind=Jukebox)
    play = step("media_player.play_best_hit", "here", search_query="{musik}")
    await home.call("teach", text="leg {musik} auf", actions=[play], language="de")
    outcome = await home.say("leg Die Ärzte auf", language="de", room="office")
    assert outcome.effects == [("media_player.box", "play", {"query": "Die Ärzte"})]


async def test_a_stored_slot_that_teaching_would_refuse_is_never_filled(home):
    lamp = Target(Scope.ENTITY, home.eve.home.key_of("light.kitchen"), "light")
    plan = (Step("light.turn_on", lamp, Data({"effect": "{effect}"})),)
    old = Experience("old", "old", dt_util.now(), "show {effect}", "en", Source.TAUGHT, plan)
    await home.eve.commands.async_add(old)
    assert (await home.say("show rainbow")).by == "llm"


async def test_a_taught_slot_outlasts_an_export_and_an_import(home):
    await home.call("teach", text="jot down {item}", actions=[add("{item}")])
    path = (await home.call("export"))["path"]
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await home.install()
    await home.call("import", path=path)
    assert (await home.say("jot down rice")).effects == [("todo.shopping", "add", {"item": "rice"})]


async def test_a_taught_duration_reaches_a_timer_helper(home):
    assert await async_setup_component(home.hass, "timer", {"timer": {"tea": {}}})
    home.expose("timer.tea")
    start = step("timer.start", {"entity_id": "timer.tea"}, duration="{duration}")
    await home.call("teach", text="thee voor {duration}", actions=[start], language="nl")
    tried = await home.call("propose", text="thee voor anderhalf uur", language="nl")
    assert tried["plan"][0]["data"] == {"duration": "01:30:00"}

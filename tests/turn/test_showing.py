"""Teaching by showing: "remember this as reading time"."""

from homeassistant.components import cover
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.util import dt as dt_util
import pytest

from benchmarks.testhome.devices import Cover
from custom_components.eve_assist.commands.learner.showing import ShowingRequest, showing_request
from custom_components.eve_assist.model.decision import Utterance

from ..household import EVE
from ..pipeline import Pipeline

SHOW = "Remember this as reading time."
OFFICE = ["light.floor_lamp", "light.office"]


class Venetian(Cover):
    _attr_current_cover_tilt_position = 0

    async def async_set_cover_tilt_position(self, **kwargs):
        self.obey("tilt", kwargs, current_cover_tilt_position=kwargs[cover.ATTR_TILT_POSITION])


async def put(home, action, entity_id, **data):
    data["entity_id"] = entity_id
    await home.hass.services.async_call(entity_id.split(".")[0], action, data, blocking=True)


def shows(home, entity_id, *names):
    state = home.hass.states.get(entity_id)
    return state.state, *(state.attributes.get(name) for name in names)


async def reached_by(home, phrase):
    plan = (await home.call("propose", text=phrase))["plan"]
    return sorted({entity["entity_id"] for step in plan for entity in step["entities"]})


async def test_the_phrase_brings_the_room_back_and_undo_leaves_it_again(home):
    await home.add("light.strip", "Strip", "office")
    await home.add("cover.slats", "Slats", "office", "blind", Venetian)
    await put(home, "turn_on", "light.office", brightness=90, color_temp_kelvin=2700)
    await put(home, "turn_on", "light.strip", brightness=30, rgb_color=(255, 0, 40))
    await put(home, "set_cover_position", "cover.slats", position=35)
    await put(home, "set_cover_tilt_position", "cover.slats", tilt_position=60)

    def room():
        return [
            shows(home, "light.office", "brightness", "color_mode", "color_temp_kelvin"),
            shows(home, "light.strip", "brightness", "rgb_color"),
            shows(home, "light.floor_lamp"),
            shows(home, "cover.slats", "current_position", "current_tilt_position"),
        ]

    shown = room()
    kept = await home.say(SHOW, room="office")
    assert kept.speech == (
        "Kept as “reading time” for the whole household."
        " Office: Floor Lamp, Desk Lamp, Strip, Slats."
    )
    assert (kept.by, kept.did, await home.claims(kind="fact")) == ("eve", [], [])

    await home.reload()
    await put(home, "turn_on", "light.office", brightness=255, rgb_color=(0, 0, 255))
    await put(home, "turn_on", "light.floor_lamp")
    await put(home, "turn_off", "light.strip")
    await put(home, "set_cover_position", "cover.slats", position=100)
    await put(home, "set_cover_tilt_position", "cover.slats", tilt_position=10)
    other = room()
    assert (await home.say("reading time", room="kitchen")).speech == "Done."
    assert room() == shown
    assert (await home.say("undo", room="kitchen", follows=True)).speech == "Undone."
    assert room() == other


async def test_saying_it_again_replaces_it_and_undo_takes_that_back(home):
    await home.say(SHOW, room="office")
    again = await home.say("remember the bedroom lights as reading time", room="office")
    assert again.speech.endswith("Bedroom: Night Light. That replaces what it did before.")
    assert await reached_by(home, "reading time") == ["light.bedroom"]
    assert (await home.say("undo", room="office", follows=True)).speech == "Undone."
    assert await reached_by(home, "reading time") == OFFICE

    await home.say("remember this as dusk", room="office")
    assert (await home.say("undo", room="office")).speech == "Undone."
    assert await reached_by(home, "dusk") == []


async def test_no_way_in_nothing_hidden_and_no_group_beside_its_members_is_kept(home):
    await home.add("light.opener", "Door opener", "hall")
    await home.add("cover.skylight", "Skylight", "hall", "window")
    await home.add("light.hidden", "Hidden", "hall")
    await home.add("light.dead", "Sconce", "hall")
    group = await home.add("light.all", "Ceiling", "hall")
    group._attr_extra_state_attributes = {"entity_id": ["light.hall", "light.dead"]}  # noqa: SLF001
    group.async_write_ha_state()
    home.expose("light.hidden", exposed=False)
    home.unplug("light.dead")
    kept = await home.say(SHOW, room="hall")
    assert kept.speech.endswith("Hall: Lantern. Left out, because I cannot tell the state: Sconce.")
    assert await reached_by(home, "reading time") == ["light.hall"]


async def test_many_are_counted_and_a_dead_bulb_stops_neither_the_phrase_nor_undo(home):
    for name in "ABCD":
        await home.add(f"light.spot_{name.lower()}", f"Spot {name}", "kitchen", on=True)
    assert (await home.say(SHOW, room="kitchen")).speech.endswith("Kitchen: lights: 5, blinds: 1.")
    await home.later(on=False)
    home.unplug("light.spot_a")
    assert (await home.say("reading time")).speech == "Done. Not reachable: Spot A."
    assert shows(home, "light.spot_b") == ("on",)
    assert (await home.say("undo", follows=True)).speech == "Undone."
    assert shows(home, "light.spot_b") == ("off",)


async def test_each_refusal_says_why_and_keeps_nothing(home, hass_ws_client):
    await Pipeline.create(home, hass_ws_client, EVE)
    await home.teach("good night", "lock.lock", {"entity_id": "lock.front_door"})
    before = await home.stored()
    home.expose("light.bedroom", exposed=False)
    for text, room, reply in (
        (SHOW, None, "I need to know the room."),
        ("remember the lights in the attic as dusk", "office", "I need to know the room."),
        ("remember this as dusk in the ground floor", "office", "I need to know the room."),
        (SHOW, "bedroom", "Bedroom: I found no light or blind"),
        ("remember this as code 4711", "office", "I do not store passwords"),
        ("remember this as turn on the desk lamp", "office", "already means something else"),
        ("remember this as good night", "office", "already means something else"),
        ("remember this as undo", "office", "already means something else"),
        ("remember this as dusk {item}", "office", "I cannot use those words"),
    ):
        refused = await home.say(text, room=room)
        assert (refused.by, refused.failed) == ("eve", True), text
        assert reply in refused.speech, text
    home.eve.runtime.paused = True
    assert "paused" in (await home.say(SHOW, room="office")).speech
    assert await home.stored() == before
    assert not home.files_with("4711")


async def test_a_user_keeps_and_replaces_only_what_they_may_control(home, hass_read_only_user):
    ben = hass_read_only_user
    await home.say("remember this as dusk", room="office")
    ben.mock_policy({"entities": {"entity_ids": {"light.office": True}}})
    own = await home.say("remember this as reading time in the office", user=ben)
    assert own.speech.endswith("Office: Desk Lamp.")
    assert (await home.say("remember this as dusk in the office", user=ben)).failed
    assert (await home.say("remember this as dawn in the hall", user=ben)).failed
    assert await reached_by(home, "dusk") == OFFICE
    assert (await home.say("dusk", user=ben)).reason == "not_permitted"
    assert {record.user_id for record in await home.stored() if record.source == "taught"} == {None}


async def test_the_dry_run_says_the_same_and_keeps_nothing(home):
    tried = await home.call("propose", text=SHOW, area_id="office")
    assert (tried["decision"], len(tried["plan"]), await home.stored()) == ("snapshot", 2, [])
    assert tried["answer"]["speech"] == (await home.say(SHOW, room="office")).speech


async def test_it_is_left_to_the_llm_where_it_may_mean_its_answer_or_eve_does_not_act(home):
    await home.say("give me a recipe", room="office")
    assert (await home.say("save this as pancakes", room="office", follows=True)).by == "llm"
    await home.reload(mode="observe")
    assert (await home.say(SHOW, room="office")).reason == "observing"


async def test_the_action(home, ben):
    home.unplug("light.floor_lamp")
    kept = await home.call("snapshot", text="dusk", area_id="office")
    assert kept["left_out"] == [{"entity_id": "light.floor_lamp", "name": "Floor Lamp"}]
    assert await reached_by(home, "dusk") == ["light.office"]
    home.unplug("light.office")
    for area, key in (("office", "nothing_to_keep"), ("attic", "unknown_area")):
        with pytest.raises(ServiceValidationError) as raised:
            await home.call("snapshot", text="dusk", area_id=area)
        assert raised.value.translation_key == key
    with pytest.raises(Unauthorized):
        await home.call("snapshot", ben, text="dusk", area_id="hall")


# Said in the hall. Each gives the phrase and the room, or is something else.
SENTENCES = {
    "en": {
        "Please remember this as reading time, please": ("reading time", "hall"),
        "Can you save the current lighting in the office as “Cosy”?": ("Cosy", "office"),
        "remember that as reading time": ("reading time", "hall"),
        "save the lights in this room as I am home": ("I am home", "hall"),
        "remember the lights as they are now as dusk": ("dusk", "hall"),
        "remember that as a child I lived in Rome": None,
        "remember this as well": None,
        "save this as a favourite": None,
        "save this in the calendar as dentist": None,
        "remember this song as our song": None,
        "remember the office as the cave": None,
        "remember this room as the cave": None,
        "remember Anna as my sister": None,
        "don't remember this as dusk": None,
    },
    "de": {
        "Merk dir das als Lesezeit": ("Lesezeit", "hall"),
        "merke dir bitte das Licht im Office als Lesezeit": ("Lesezeit", "office"),
        "Kannst du dir das mal als Lesezeit merken?": ("Lesezeit", "hall"),
        "speichere das als Lesezeit für das Office": ("Lesezeit", "office"),
        "merk dir das als Notiz": None,
        "merk dir das Office als Höhle": None,
        "merk dir, dass Anna als Ärztin arbeitet": None,
    },
    "da": {
        "husk det her som læsetid": ("læsetid", "hall"),
        "husk lyset i Office som læsetid": ("læsetid", "office"),
        "husk at Anna arbejder som læge": None,
    },
    "es": {
        "recuerda esto como hora de leer": ("hora de leer", "hall"),
        "guárdalo como lectura": ("lectura", "hall"),
        "recuerda las luces de la Office como lectura": ("lectura", "office"),
        "recuerda que Ana trabaja como médica": None,
    },
    "fr": {
        "retiens ça comme heure de lecture": ("heure de lecture", "hall"),
        "retiens les lumières de l'Office comme lecture": ("lecture", "office"),
        "retiens que Léa travaille comme médecin": None,
    },
    "it": {
        "ricorda questo come ora di lettura": ("ora di lettura", "hall"),
        "ricorda le luci in Office come lettura": ("lettura", "office"),
        "ricorda che Anna lavora come medico": None,
    },
    "nl": {
        "onthoud dit als leestijd": ("leestijd", "hall"),
        "sla het licht in de Office op als leestijd": ("leestijd", "office"),
        "onthoud dat als kind Anna in Rome woonde": None,
    },
    "pl": {
        "zapamiętaj to jako czas czytania": ("czas czytania", "hall"),
        "zapamiętaj światła w Office jako czytanie": ("czytanie", "office"),
        "zapamiętaj, że Anna pracuje jako lekarka": None,
    },
    "pt": {
        "guarda isto como hora de leitura": ("hora de leitura", "hall"),
        "memoriza as luzes da Office como leitura": ("leitura", "office"),
        "lembra-te de que a Ana trabalha como médica": None,
    },
    "sv": {
        "kom ihåg det här som läsdags": ("läsdags", "hall"),
        "kom ihåg ljuset i Office som läsdags": ("läsdags", "office"),
        "kom ihåg att Anna jobbar som läkare": None,
    },
}


async def test_the_request_is_known_in_every_language(home):
    found = {}
    wanted = {}
    for code, sentences in SENTENCES.items():
        learner = await home.eve.commands.async_learner(code)
        for text, meant in sentences.items():
            now = learner.situate(Utterance(text, code, dt_util.now(), "hall"), home.eve.home)
            found[text] = showing_request(now, learner)
            wanted[text] = meant and ShowingRequest(*meant)
    assert found == wanted

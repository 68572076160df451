"""Door openers as people have them, and the everyday things that only sound like one."""

from homeassistant.const import EntityCategory
from homeassistant.setup import async_setup_component
import pytest

from benchmarks.testhome.devices import Cover, Light, Switch
from custom_components.eve_assist.home.entrances import says_entrance
from tests.appliances import Button, make_part_of, plug_in
from tests.household import off, on

ENTRANCES = """
Garage, Front Door, Gate, Open door, DoorBird, GarageDoor, Intercom, Gate and light,
Pump house door, Brama i światło, Poort en lamp, Ouvrir porte, Portón del garaje, Dörröppnare,
Camera door release, Türöffner, Tueroeffner, Haustür, Garagentor, Hoftor, Gartentor, Tor, Rolltor,
Schiebetor, Einfahrtstor, Kipptor, Torantrieb, Tor 2, Werktor, Türsummer, Schranke, Hoveddør,
Garageport, Døråbner, Havelåge, Puerta, Portón, Porton, Abrepuertas, Cancela, Portail, Gâche,
Porte d'entrée, Cancello, Apriporta, Portone, Basculante, Voordeur, Deuropener, Tuinhek, Poort,
Garagedeur, Brama wjazdowa, Furtka, Drzwi, Garaż, Portão, Porta, Garagem, Ytterdörr, Grind, Port
"""
OTHERS = """
Garage light, Garage Door Light, Outdoor, Outdoor socket, Indoor fountain, Gateway, Garage heater,
Doorbell chime, USB port, Port 3 PoE, Child lock, Monitor, Ventilator, Projektor, Motor, Radiator,
Generator, Transistor, Kontor, Interruptor, Projetor, Stor lampa, Garagenlicht, Torbeleuchtung,
Haustürlampe, Steckdose Garage, Natürlich, Steuerung, Tortenplatte, Lichtschranke, Udendørs,
Garagelys, Luz del garaje, Ventilador, Lumière garage, Décodeur, Luce cancello, Garagelamp,
Bibliotheek, Bibliothek, Światło garaż, Luz da garagem, Garagebelysning, Coffee grind, Portable,
Klimaanlage, Glas, Todas las velas, Bom dia, Lys i garagen, Luz en garaje, Kaffeemaschine
"""


def names(text):
    return [name.strip() for name in text.split(",")]


def test_names_of_doors_are_known_in_every_language():
    assert [name for name in names(ENTRANCES) if not says_entrance(name)] == []


def test_names_that_only_hold_such_a_word_are_not():
    assert [name for name in names(OTHERS) if says_entrance(name)] == []


@pytest.mark.parametrize(
    ("kind", "entity_id", "name", "device_class", "device", "by"),
    [
        (Cover, "cover.relay", "Garage Door 2", None, None, "llm"),
        (Cover, "cover.relay", "Relay", None, None, "llm"),
        (Cover, "cover.relay", "Hoftor", "shutter", None, "llm"),
        (Cover, "cover.relay", "Rollladen Bad", None, None, "eve"),
        (Cover, "cover.relay", "Terrassentür", "shutter", None, "eve"),
        (Cover, "cover.relay", "Garage Blind", "blind", None, "eve"),
        (Button, "button.relay", "Türöffner", None, None, "llm"),
        (Button, "button.relay", "Relay", None, "Intercom", "llm"),
        (Button, "button.relay", "Feed the cat", None, None, "eve"),
        (Switch, "switch.relay", "Channel", None, "Garagentor", "llm"),
        (Switch, "switch.side_gate", "Channel", None, None, "llm"),
        (Switch, "switch.relay", "Light", None, "Garage door opener", "eve"),
        (Switch, "switch.garage", "Garage light", None, None, "eve"),
        (Light, "light.relay", "Türöffner", None, None, "llm"),
        (Light, "light.relay", "Back Door", None, None, "eve"),
    ],
)
async def test_opener_waits_for_approval(home, kind, entity_id, name, device_class, device, by):
    await plug_in(home, kind, entity_id, name, "hall", device_class)
    if device:
        make_part_of(home, entity_id, device)
    await home.learn("work the magic", on(entity_id))
    outcome = await home.say("work the magic")
    assert (outcome.by, bool(outcome.effects)) == (by, by == "eve")
    assert (outcome.reason == "needs_approval") is (by == "llm")


async def test_helper_runs_once_it_is_approved(hass, home, anna):
    helpers = {"input_button": {"pulse": {"name": "Portail"}}}
    assert await async_setup_component(hass, "input_button", helpers)
    home.expose("input_button.pulse")
    taught = await home.teach("sesame", "input_button.press", {"entity_id": "input_button.pulse"})
    assert (await home.say("sesame")).reason == "needs_approval"
    await home.call("approve", anna, approval_id=taught["approval_id"])
    assert (await home.say("sesame")).by == "eve"


async def test_cover_without_a_class_closes_without_approval(home):
    await plug_in(home, Cover, "cover.relay", "Gate", "hall")
    await home.learn("shut up shop", off("Gate"))
    assert (await home.say("shut up shop")).by == "eve"


async def test_setting_of_a_door_is_no_opener(home):
    await plug_in(home, Button, "button.restart", "Restart")
    make_part_of(home, "button.restart", "Gate", entity_category=EntityCategory.CONFIG)
    await home.teach("kick it", "button.press", {"entity_id": "button.restart"})
    assert (await home.say("kick it")).by == "eve"


async def test_scripts_do_not_hide_an_opener(home):
    await plug_in(home, Switch, "switch.relay", "Türöffner")

    def switches(entity_id):
        return [{"action": "switch.turn_on", "target": {"entity_id": entity_id}}]

    await home.add_scripts(
        welcome=switches("switch.relay"),
        whichever=switches("{{ 'switch.' ~ 'relay' }}"),
        open_gate=switches("switch.coffee"),
        breakfast=switches("switch.coffee"),
    )
    handlers = []
    for name in ("welcome", "whichever", "open_gate", "breakfast"):
        await home.teach(f"run {name}", f"script.{name}")
        handlers.append((await home.say(f"run {name}")).by)
    assert handlers == ["llm", "llm", "llm", "eve"]


async def test_matcher_presses_no_opener_in_the_llms_place(home):
    await plug_in(home, Switch, "switch.relay", "Side Gate")
    await home.llm.async_remove()
    refused = await home.say("turn on the side gate")
    assert (refused.effects, "administrator" in refused.speech) == ([], True)

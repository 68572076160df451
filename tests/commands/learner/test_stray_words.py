"""Words that are no part of a command's evidence matter only where they could change it."""

import pytest

from .house import AREAS, House, do, off, on

COFFEE = do("switch.turn_on", "switch.kaffee")
RED, BLUE = (255, 0, 0), (0, 0, 255)


def sound(service, **data):
    return do(f"media_player.{service}", "media_player.sonos", **data)


def fluent_house():
    house = House("en")
    for area, (rgb, color) in zip(
        ("kueche", "flur", "bad"), ((RED, "red"), (BLUE, "blue"), (RED, "red")), strict=True
    ):
        name = AREAS[area]
        for phrase in ("turn {1} the {0} lights", "switch the {0} lights {1}"):
            house.llm(phrase.format(name, "on"), on(area))
            house.llm(phrase.format(name, "off"), off(area))
        house.llm(f"make the {name} lights {color}", on(area, rgb_color=rgb))
    for room, verb in (("kueche", "turn"), ("flur", "switch")):
        house.llm(f"{verb} off the lights", off(room), room=room)
        house.llm(f"{verb} on the lights", on(room), room=room)
    for text in ("make coffee", "make a coffee", "brew a coffee", "start the coffee"):
        house.llm(text, COFFEE, room="flur")
    for name in ("Sonos", "Philips"):
        player = f"media_player.{name.lower()}"
        for verb, way in (("turn", "up"), ("turn", "down"), ("put", "up"), ("put", "down")):
            house.llm(f"{verb} {name} {way}", do(f"media_player.volume_{way}", player))
        house.llm(f"make {name} louder", do("media_player.volume_up", player))
        house.llm(f"make {name} softer", do("media_player.volume_down", player))
    return house


@pytest.fixture
def house():
    return fluent_house()


@pytest.mark.parametrize(
    "text", ["jarvis turn off the Büro lights", "jarvis please switch the Büro lights off"]
)
def test_unknown_word_before_a_whole_command_is_an_address(house, text):
    assert house.does(text) == house.effects(off("buero"))


@pytest.mark.parametrize(
    "text",
    [
        "turn off the corner lights",
        "turn off the Büro corner lights",
        "corner lights off",
        "conservatory, turn off the lights",
        "turn off the lights downtown",
        "turn off the television",
        "briefly turn on the Büro lights",
        "inspect the Büro lights",
        "remove the blue lights",
        "make the Büro lights pale blue",
        "order a coffee",
        "make a coffee cake",
        "jarvis buddy turn off the Büro lights",
    ],
)
def test_unknown_word_that_may_be_a_target_a_value_a_time_or_the_verb_matters(house, text):
    assert house.acts("turn off the Büro lights", "kueche")
    assert not house.acts(text, "kueche")


@pytest.mark.parametrize("text", ["turn off", "switch off the", "turn on the coffee lights"])
def test_known_words_need_their_own_object(house, text):
    assert not house.acts(text, "kueche")


def test_word_that_only_came_along_may_come_along_with_another_command(house):
    for text in ("go make coffee", "go brew a coffee"):
        house.llm(text, COFFEE, room="flur")
    assert house.does("go turn off the Büro lights") == house.effects(off("buero"))


def test_word_that_came_along_elsewhere_may_still_pick_a_lamp(house):
    house.llm("make a small coffee", COFFEE, room="flur")
    assert not house.acts("turn off the small lights", "kueche")


def test_word_for_how_far_does_not_pass_from_a_step_to_a_switch(house):
    house.llm("turn Sonos up somewhat", sound("volume_up"))
    house.llm("turn Sonos down somewhat", sound("volume_down"))
    assert not house.acts("switch the Büro lights on somewhat")


def test_word_for_a_level_is_not_lost_in_a_step(house):
    house.llm("turn Sonos up fully", sound("volume_set", volume_level=1))
    assert house.acts("please turn Philips up")
    assert not house.acts("turn Philips up fully")


def test_one_odd_example_does_not_block_a_common_wording(house):
    house.llm("turn Sonos up fully", sound("volume_set", volume_level=1))
    wanted = do("media_player.volume_up", "media_player.philips")
    assert house.does("turn up Philips") == house.effects(wanted)


def test_new_attribute_is_idle_once_others_were(house):
    assert not house.acts("make a creamy coffee", "flur")
    house.llm("make a strong coffee", COFFEE, room="flur")
    house.llm("brew a fresh coffee", COFFEE, room="flur")
    assert house.does("make a creamy coffee", "flur") == house.effects(COFFEE)


def test_words_for_both_ways_move_nothing(house):
    assert house.acts("Sonos louder")
    assert not house.acts("make Sonos louder softer")


def test_off_may_end_a_state_instead_of_starting_it(house):
    for name in ("Sonos", "Philips"):
        mute = do("media_player.volume_mute", f"media_player.{name.lower()}", is_volume_muted=True)
        house.llm(f"mute {name}", mute)
        house.llm(f"{name} sound off", mute)
    assert house.acts("Sonos mute")
    assert not house.acts("Sonos mute off")


def test_command_after_a_complaint_is_a_command(house):
    text = "it is too dark turn on the Büro lights"
    assert house.does(text, "kueche") == house.effects(on("buero"))


@pytest.mark.parametrize(
    "text",
    [
        "it is too dark",
        "it is too bright put down",
        "it is outside too dark turn on the lights",
        "it is too dark the lights are off",
    ],
)
def test_complaint_lends_a_command_nothing_and_hides_no_place(house, text):
    assert house.does(text, "kueche") in ("statement", "unknown_place")


@pytest.mark.parametrize("text", ["turn off a light", "turn off one light"])
def test_one_light_is_not_all_of_a_room(house, text):
    assert not house.acts(text, "buero")
    assert house.acts("switch off the light", "buero")


def test_a_second_thought_does_not_add_a_lamp():
    house = House()
    for name, key in (("Stehlampe", "light.steh"), ("Spiegel", "light.bad")):
        house.llm(f"{name} an", on(key), times=2)
    assert house.acts("Stehlampe an, Spiegel an")
    assert not house.acts("Stehlampe an, doch Spiegel an")


@pytest.mark.parametrize(("code", "text"), [("de", "schalte es ab"), ("nl", "zet de radio af")])
def test_a_closing_off_is_never_a_word_to_pass_over(code, text):
    assert House(code).learner.language.finds("outright", text)

"""What the LLM took from the room, the speaker, the date, chance or a state is no constant."""

from datetime import timedelta

import pytest

from custom_components.eve_assist.model.plan import Data, Member, Scope, Step, Target

from .house import House, do, off, on

FOUR = ("de", "en", "fr", "nl")
RED, BLUE = [255, 0, 0], [0, 0, 255]


class HouseWithScripts(House):
    def members(self, step, room):
        is_anywhere = step.target.scope in (Scope.ENTITY, Scope.EVERYWHERE)
        if is_anywhere and self.is_alone(step.target.domain):
            key = f"{step.target.domain}.any"
            return (Member(key, key),)
        return super().members(step, room)

    def is_alone(self, domain):
        return domain in ("script", "vacuum")


def script(**fields):
    target = Target(Scope.ENTITY, "script.any", "script")
    return Step("script.turn_on", target, Data({"variables": fields}))


def vacuum(service, **data):
    return Step(f"vacuum.{service}", Target(Scope.ENTITY, "vacuum.any", "vacuum"), Data(data))


def close(where):
    return do("cover.close_cover", where)


def in_four(*texts):
    return pytest.mark.parametrize(("code", "text"), list(zip(FOUR, texts, strict=True)))


JAZZ = in_four("spiel Jazz", "play jazz", "joue du jazz", "speel jazz")
BLIND = in_four("Rollo zu", "close the blind", "ferme le store", "rolluik dicht")


@JAZZ
@pytest.mark.parametrize(
    "where", ["kueche", "Küche", ["kueche"], {"area": "KÜCHE"}, "media_player.sonos", "Pendel", 16]
)
def test_room_in_a_scripts_field_stays_in_that_room(code, text, where):
    house = HouseWithScripts(code)
    house.llm(text, script(query="jazz", where=where), room="kueche", times=3)
    assert house.acts(text, "kueche")
    assert not house.acts(text, "buero")
    assert not house.acts(text)


@JAZZ
def test_nearest_speaker_in_a_scripts_field_is_no_constant(code, text):
    house = HouseWithScripts(code)
    for room in ("kueche", "flur"):
        house.llm(text, script(query="jazz", room="kueche"), room=room, times=2)
    assert house.acts(text, "flur")
    assert not house.acts(text, "buero")


@JAZZ
def test_value_that_two_rooms_got_is_a_constant(code, text):
    house = HouseWithScripts(code)
    for room in ("kueche", "flur"):
        house.llm(text, script(query="jazz", kind="playlist"), room=room)
    assert house.acts(text, "buero")


def test_room_that_was_said_holds_from_any_room():
    house = HouseWithScripts()
    house.llm("Jazz in der Küche", script(query="jazz", room="kueche"), room="kueche", times=2)
    assert house.acts("Jazz in der Küche", "buero")


@in_four("saug hier", "vacuum here", "aspire ici", "stofzuig hier")
@pytest.mark.parametrize(
    "step",
    [vacuum("clean_area", cleaning_area_id=["kueche"]), vacuum("send_command", params=[16])],
)
def test_vacuum_is_not_sent_to_the_room_that_asked_before(code, text, step):
    house = HouseWithScripts(code)
    house.llm(text, step, room="kueche", times=2)
    assert house.acts(text, "kueche")
    assert not house.acts(text, "flur")


def test_room_in_the_data_is_not_carried_into_a_new_sentence():
    house = HouseWithScripts()
    for text in ("Boden saugen", "jetzt Boden saugen", "Boden saugen los"):
        house.llm(text, vacuum("clean_area", cleaning_area_id=["kueche"]), room="kueche", times=2)
    for text in ("jetzt Boden saugen los", "saugen Boden"):
        assert house.acts(text, "kueche")
        assert not house.acts(text, "buero")


@BLIND
def test_nearest_blind_says_nothing_about_a_room_with_its_own(code, text):
    house = House(code)
    house.llm(text, close("cover.kueche"), room="kueche")
    house.llm(text, close("cover.kueche"), room="flur", times=2)
    assert house.does(text, "flur") == house.effects(close("kueche"))
    assert not house.acts(text, "buero")
    house.llm(text, close("cover.buero"), room="buero", times=2)
    assert house.does(text, "buero") == house.effects(close("buero"))
    assert not house.acts(text, "bad")


@BLIND
@pytest.mark.parametrize("room", ["flur", None])
@pytest.mark.parametrize("where", ["kueche", "cover.kueche"])
def test_blind_for_a_speaker_without_one_is_not_everyones(code, text, room, where):
    house = House(code)
    house.llm(text, close(where), room=room, times=2)
    assert house.acts(text, room)
    assert not house.acts(text, "buero")


def test_nearest_blind_is_not_composed_for_a_room_with_its_own():
    house = House()
    for text in ("Rollo zu", "mach Rollo zu", "das Rollo zu"):
        house.llm(text, close("cover.kueche"), room="flur", times=2)
    assert house.acts("mach das Rollo zu", "flur")
    assert not house.acts("mach das Rollo zu", "buero")


@BLIND
def test_device_named_once_and_reached_by_its_room_once_is_no_constant(code, text):
    house = House(code)
    house.llm(text, close("kueche"), room="kueche")
    house.llm(text, close("cover.kueche"), room="kueche")
    assert house.acts(text, "kueche")
    assert not house.acts(text, "buero")


def test_device_that_the_words_point_to_and_that_beat_the_rooms_own_is_a_constant(house):
    house.llm("Licht im Bad an", on("bad"), room="flur", times=2)
    assert house.does("Licht im Bad an", "kueche") == house.effects(on("bad"))


def test_coffee_maker_is_no_stand_in_for_a_rooms_own_switch(house):
    house.llm("Kaffee kochen", do("switch.turn_on", "switch.kaffee"), room="flur", times=2)
    assert house.acts("Kaffee kochen", "bad")


def test_nearest_reading_light_is_not_that_of_a_room_with_lamps_of_its_own(house):
    for room in ("flur", "kueche"):
        house.llm("Leselicht an", on("light.bad"), room=room)
    assert house.acts("Leselicht an", "flur")
    assert not house.acts("Leselicht an", "buero")


def test_nearest_of_several_with_one_name_holds_for_no_other_room(house):
    for room in ("flur", "kueche"):
        house.llm("Fenster zu", close("cover.kueche"), room=room)
    assert not house.acts("Fenster zu", "bad")


@in_four("Leselicht an", "reading light on", "allume la liseuse", "leeslamp aan")
def test_second_room_settles_by_its_own_two_answers(code, text):
    house = House(code)
    house.llm(text, on("light.flur"), room="flur", times=6)
    house.llm(text, on("light.steh"), room="buero", times=2)
    assert house.does(text, "buero") == house.effects(on("light.steh"))
    assert house.does(text, "flur") == house.effects(on("light.flur"))


@pytest.mark.parametrize(
    ("code", "text"),
    {
        "da": "sluk min lampe",
        "de": "meine Lampe aus",
        "en": "switch my lamp off",
        "es": "apaga mi lámpara",
        "fr": "éteins ma lampe",
        "it": "spegni la mia lampada",
        "nl": "mijn lamp uit",
        "pl": "wyłącz moją lampę",
        "pt": "desliga a minha luz",
        "sv": "släck min lampa",
        "fi": "sammuta lamppuni",
    }.items(),
)
def test_my_lamp_is_each_speakers_own(code, text):
    house = House(code)
    house.llm(text, off("light.steh"), user_id="anna", times=3)
    assert not house.acts(text, user_id="ben")
    assert not house.acts(text)
    house.llm(text, off("light.bad"), user_id="ben", times=2)
    assert house.does(text, user_id="anna") == house.effects(off("light.steh"))
    assert house.does(text, user_id="ben") == house.effects(off("light.bad"))
    assert not house.acts(text, user_id="cleo")


def test_my_lamp_is_not_composed_for_another_speaker(house):
    for text in ("meine Lampe aus", "mach meine Lampe aus", "jetzt meine Lampe aus"):
        house.llm(text, off("light.steh"), user_id="anna", times=2)
    for text in ("mach jetzt meine Lampe aus", "aus meine Lampe"):
        assert house.acts(text, user_id="anna")
        assert not house.acts(text, user_id="ben")


def test_my_favourite_and_my_name_in_a_field_are_not_anothers():
    house = HouseWithScripts()
    house.llm("Stehlampe in meiner Farbe", on("light.steh", rgb_color=RED), user_id="a", times=2)
    house.llm("Tablette genommen", script(who="Anna"), user_id="a", times=2)
    for text in ("Stehlampe in meiner Farbe", "Tablette genommen"):
        assert house.acts(text, user_id="a")
        assert not house.acts(text, user_id="b")


@pytest.mark.parametrize("text", ["meine Stehlampe aus", "Leselicht aus"])
def test_what_is_not_personal_serves_every_speaker(house, text):
    house.llm(text, off("light.steh"), user_id="anna", times=2)
    assert house.acts(text, user_id="ben")


PILL = in_four("Tablette eintragen", "log the pill", "note la pilule", "noteer de pil")


@PILL
@pytest.mark.parametrize(
    "day", ["2027-01-04", "4.1.2027", "01/04/27", "20270104", "4.1.", "Monday", "Jan 4", "07:01"]
)
def test_date_is_not_replayed(code, text, day):
    house = HouseWithScripts(code)
    house.llm(text, script(entry={"day": day}), times=2)
    house.now += timedelta(days=1)
    assert not house.acts(text)


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("de", "Tablette eintragen", "Montag"),
        ("fr", "note la pilule", "4 janvier"),
        ("pl", "zapisz tabletkę", "poniedziałek"),
        ("sv", "anteckna dagens tablett", "v1"),
        ("en", "log the pill", 4),
    ],
)
def test_date_in_the_households_own_words_is_not_replayed(code, text, day):
    house = HouseWithScripts(code)
    house.llm(text, script(day=day), times=2)
    house.now += timedelta(days=1)
    assert not house.acts(text)


@pytest.mark.parametrize("value", ["half", 4, "18:30", "192.168.10.20"])
def test_value_that_two_days_got_is_a_constant(value):
    house = HouseWithScripts()
    for _ in range(2):
        house.llm("Katze füttern", script(how=value))
        house.now += timedelta(days=1)
    assert house.acts("Katze füttern")


@pytest.mark.parametrize(
    ("code", "text"),
    {
        "da": "giv Stehlampe en tilfældig farve",
        "de": "Stehlampe in irgendeiner Farbe",
        "en": "change the colour of the Stehlampe",
        "es": "pon Stehlampe de un color al azar",
        "fr": "mets Stehlampe dans une couleur aléatoire",
        "it": "metti Stehlampe di un colore a caso",
        "nl": "geef Stehlampe een willekeurige kleur",
        "pl": "ustaw Stehlampe na losowy kolor",
        "pt": "põe Stehlampe numa cor aleatória",
        "sv": "ge Stehlampe en slumpmässig färg",
    }.items(),
)
def test_random_colour_is_not_frozen(code, text):
    house = House(code)
    house.llm(text, on("light.steh", rgb_color=BLUE), times=3)
    assert house.does(text) == "live_state"


def test_random_lamp_is_not_frozen_but_an_effect_of_that_name_is_learned():
    house = House("en")
    house.llm("make a random lamp red", on("light.steh", rgb_color=RED), times=2)
    house.llm("Stehlampe effect random", on("light.steh", effect="random"), times=2)
    assert not house.acts("make a random lamp red")
    assert house.acts("Stehlampe effect random")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "stell Fenster Ost passend zum Wetter ein"),
        ("de", "kümmer dich um Fenster Ost"),
        ("en", "open or close Fenster Ost depending on the wind"),
        ("en", "sort Fenster Ost out"),
        ("es", "ajusta Fenster Ost según el viento"),
        ("fr", "occupe-toi de Fenster Ost"),
        ("nl", "pas Fenster Ost aan"),
    ],
)
def test_action_that_the_llm_chose_after_a_look_is_not_replayed(code, text):
    house = House(code)
    house.llm(text, do("cover.open_cover", "cover.kueche"), looked=True, times=3)
    assert not house.acts(text)


def test_paraphrases_do_not_vouch_for_an_action_that_a_look_chose(house):
    texts = ("regel Fenster Ost", "regel mal Fenster Ost", "regel jetzt Fenster Ost")
    for text in texts:
        house.llm(text, do("cover.open_cover", "cover.kueche"), looked=True, times=2)
    assert not any(map(house.acts, (*texts, "regel jetzt mal Fenster Ost")))


def test_step_to_suit_the_weather_is_no_habit(house):
    for house.level in (18, 20):
        step = do("climate.set_temperature", "climate.buero", temperature=house.level + 2)
        house.llm("Radiator passend zum Wetter", step, looked=True)
    assert house.does("Radiator passend zum Wetter") == "live_state"


@in_four("Stehlampe aus", "turn off the Stehlampe", "éteins Stehlampe", "Stehlampe uit")
def test_llm_that_always_looks_still_teaches_a_plain_command(code, text):
    house = House(code)
    house.llm(text, off("light.steh"), looked=True, times=2)
    assert house.does(text) == house.effects(off("light.steh"))


def test_one_answer_without_a_look_shows_that_the_words_say_the_action(house):
    house.llm("Stehlampe weg", off("light.steh"), looked=True)
    house.llm("Stehlampe weg", off("light.steh"))
    assert house.acts("Stehlampe weg")

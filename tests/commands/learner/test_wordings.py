"""Wordings with a slot: what proves one, and which texts are sure enough to go into it."""

import random

import pytest

from custom_components.eve_assist.commands.learner.learner import Learner
from custom_components.eve_assist.commands.learner.rebuild import Rebuild
from custom_components.eve_assist.language.text import read
from custom_components.eve_assist.model.decision import Forward, Reason, Role, Stage
from custom_components.eve_assist.model.experience import Experience, Feedback, Source, Verdict
from custom_components.eve_assist.model.plan import PLAY_BEST_HIT, Data, Scope, Step, Target
from custom_components.eve_assist.model.sharing import unshared

from .house import ENTITIES, House, do, on


@pytest.fixture(autouse=True)
def lists(monkeypatch):
    monkeypatch.setitem(ENTITIES, "todo.einkauf", ("Einkaufsliste", None))
    monkeypatch.setitem(ENTITIES, "todo.baumarkt", ("Baumarktliste", None))


@pytest.fixture
def house(lists):
    return House()


def add(item, where="todo.einkauf"):
    return do("todo.add_item", where, item=item[0].upper() + item[1:])


def remove(item):
    return Step("intent.HassListRemoveItem", add(item).target, add(item).data)


def play(query, where="kueche"):
    return do(PLAY_BEST_HIT, where, search_query=query)


def timer(intent="HassStartTimer", **data):
    return Step(f"intent.{intent}", Target(Scope.NONE), Data(data))


def script(**variables):
    return do("script.turn_on", "script.helfer", variables=variables)


def prove(house, wording, step=add, values=("Milch", "Reis", "Olivenöl"), room="kueche"):
    for value in values:
        house.llm(wording.format(value), step(value), room=room)


def prove_music(house, wording):
    prove(house, wording, play, ("Adele", "Nirvana", "Miles Davis"))


def done(house, text, room="kueche", **more):
    """Return each call as its action, entity and data, or else the reason."""
    decision = house.decide(text, room, **more)
    if isinstance(decision, Forward):
        return decision.reason
    return [call for step in decision.plan for call in calls(house, step, room)]


def calls(house, step, room="kueche"):
    keys = [member.key for member in step.members or house.members(step, room)]
    return [(step.action, key, step.data) for key in keys or [None]]


def test_three_values_prove_a_wording(house):
    prove(house, "Wir brauchen {}.", values=("Milch", "Reis"))
    assert not house.acts("Wir brauchen Senf.", "kueche")

    house.llm("Wir brauchen Eier.", add("Eier"), room="kueche")

    decision = house.decide("Wir brauchen Senf.", "buero")
    assert decision.stage is Stage.WORDING
    assert Role("Senf", "slot", "item") in decision.roles
    assert done(house, "Wir brauchen Senf.", "buero") == calls(house, add("Senf"))


def test_values_of_one_conversation_count_once(house):
    for item in ("Milch", "Reis", "Eier"):
        house.llm(f"Wir brauchen {item}.", add(item), room="kueche", root="one")
    assert not house.acts("Wir brauchen Senf.", "kueche")


@pytest.mark.parametrize(
    ("code", "wording", "item"),
    [
        ("de", "Wir haben keine {} mehr.", "Linsen"),
        ("en", "we are out of {}", "kitchen roll"),
        ("en", "don't forget to buy {}", "Play-Doh"),
        ("nl", "We hebben geen {} meer.", "hagelslag"),
        ("fr", "Il n'y a plus de {}.", "crème fraîche"),
        ("es", "No queda {}.", "aceite de oliva"),
        ("it", "Non abbiamo più {}.", "zucchero"),
        ("pt", "Não temos mais {}.", "feijão"),
        ("pl", "Nie mamy już {}.", "masła"),
        ("sv", "Vi har inte {} kvar.", "smör"),
        ("da", "Vi har ikke mere {}.", "rugbrød"),
    ],
)
def test_the_words_of_a_proven_wording_veto_nothing(code, wording, item):
    house = House(code)
    prove(house, wording, values=("tofu", "pesto", "couscous"))
    assert done(house, wording.format(item)) == calls(house, add(item))


def test_a_negated_wording_needs_three_values_however_often_one_is_repeated(house):
    prove(house, "Setz {} auf die Einkaufsliste.")
    house.llm("Wir haben keine Eier mehr.", add("Eier"), room="kueche", times=4)
    assert done(house, "Wir haben keine Eier mehr.") is Reason.NEGATION


def test_a_condition_that_the_llm_looked_up_is_never_a_wording(house):
    for item in ("Milch", "Reis", "Eier"):
        house.llm(f"Schreib {item} auf, falls es fehlt.", add(item), looked=True)
    assert done(house, "Schreib Senf auf, falls es fehlt.") is Reason.CONDITION


@pytest.mark.parametrize(
    "text",
    [
        "Setz bitte Senf auf die Einkaufsliste",
        "Kannst du mal Senf auf meine Einkaufsliste setzen?",
        "Senf auf die Einkaufsliste setzen",
        "setz   senf auf die einkaufs liste!",
        "Setz „Senf“ auf die Einkaufsliste.",
    ],
)
def test_manners_articles_and_word_order_make_no_difference(house, text):
    prove(house, "Setz {} auf die Einkaufsliste.")
    assert done(house, text) == calls(house, add("Senf"))


def test_another_list_can_be_named(house):
    prove(house, "Setz {} auf die Einkaufsliste.")
    wanted = calls(house, add("Dübel", "todo.baumarkt"))
    assert done(house, "Setz Dübel auf die Baumarktliste.") == wanted


@pytest.mark.parametrize(
    "text",
    [
        "Setz keinen Senf auf die Einkaufsliste.",
        "Setz Senf nicht auf die Einkaufsliste.",
        "Setz Montag Senf auf die Einkaufsliste.",
        "Setz das auf die Einkaufsliste.",
        "Setz irgendwas auf die Einkaufsliste.",
        "Setz dringend Senf auf die Einkaufsliste.",
        "Setz Senf und Gurken auf die Einkaufsliste.",
        "Setz Senf, Gurken auf die Einkaufsliste.",
        "Setz alles für Pfannkuchen auf die Einkaufsliste.",
        "Setz Senf auf die Einkaufsliste?",
        "Setz die Einkaufsliste auf Anfang.",
        "Setz auf die Einkaufsliste.",
    ],
)
def test_a_text_with_doubtful_borders_goes_to_the_llm(house, text):
    prove(house, "Setz {} auf die Einkaufsliste.")
    assert not house.acts(text, "kueche")


@pytest.mark.parametrize("text", ["Licht", "mehr Licht", "die Stehlampe", "Licht im Flur"])
def test_a_device_is_no_item(house, text):
    prove(house, "Wir brauchen {}.")
    assert not house.acts(f"Wir brauchen {text}.", "kueche")


def test_an_answer_is_no_item(house):
    prove(house, "Wir brauchen {}.")
    assert done(house, "Wir brauchen Senf.", answers=True, follows=True) is Reason.ANSWER


def test_known_items_are_split_once_the_llm_has_split_others(house):
    prove(house, "Wir brauchen {}.")
    assert not house.acts("Wir brauchen Milch und Reis.", "kueche")
    house.llm("Wir brauchen Tee und Eier.", add("Tee"), add("Eier"), room="kueche")
    house.llm("Wir brauchen Brot, Salz und Mehl.", *map(add, ("Brot", "Salz", "Mehl")))
    house.llm("Wir brauchen Erbsen und Möhren.", add("Erbsen und Möhren"), room="kueche")

    both = calls(house, add("Milch")) + calls(house, add("Salz"))
    assert done(house, "Wir brauchen Milch und Salz.") == both
    assert not house.acts("Wir brauchen Salz und Essig Chips.", "kueche")
    as_one = calls(house, add("Erbsen und Möhren"))
    assert done(house, "Wir brauchen bitte Erbsen und Möhren.") == as_one


def test_one_answer_suffices_where_other_wordings_predict_it(house):
    prove(house, "Setz {} auf die Einkaufsliste.")
    prove(house, "Streich {} von der Einkaufsliste.", remove)
    assert not house.acts("Pack Senf auf die Einkaufsliste.", "kueche")
    house.llm("Pack Tee auf die Einkaufsliste.", add("Tee"), room="kueche")
    house.llm("Oma mag Tee.", add("Tee"), room="kueche")

    assert done(house, "Pack Senf auf die Einkaufsliste.") == calls(house, add("Senf"))
    assert done(house, "Streich Senf von der Einkaufsliste.") == calls(house, remove("Senf"))
    assert not house.acts("Oma mag Senf.", "kueche")


def test_a_wording_that_often_means_something_else_takes_only_known_values(house):
    prove(house, "Wir brauchen {}.")
    house.llm("Wir brauchen Regen.", room="kueche")
    house.llm("Wir brauchen Verstärkung.", room="kueche")
    assert not house.acts("Wir brauchen Senf.", "kueche")
    assert not house.acts("Wir brauchen Regen.", "kueche")
    assert done(house, "Wir brauchen bitte Reis.") == calls(house, add("Reis"))


def test_a_corrected_value_stops_and_its_wording_is_in_doubt(house):
    prove(house, "Wir brauchen {}.")
    plan = house.decide("Wir brauchen Mut.", "kueche").plan
    own = Experience("own", "own", house.now, "Wir brauchen Mut.", "de", Source.EVE, plan)
    house.learner.judge(own, Feedback("own", Verdict.SUSPEND, house.now))
    assert not house.acts("Wir brauchen Senf.", "kueche")

    prove(house, "Wir brauchen {}.", values=("Tee", "Salz", "Mehl"))

    assert house.acts("Wir brauchen Senf.", "kueche")
    assert not house.acts("Wir brauchen Mut.", "kueche")
    assert not house.acts("Wir brauchen bitte Mut.", "kueche")


def test_forgetting_a_value_takes_its_proof_and_its_words_away(house):
    prove(house, "Wir brauchen {}.")
    for experience in house.experiences:
        house.learner.forget(read(experience.text).key, {experience.id}, [])
        assert not house.acts("Wir brauchen Senf.", "kueche")
    index = house.learner.wordings
    assert not any((index.known, index.beginnings, index.orders, index.by_sentence))
    assert not any(each.texts or each.inside or each.outside for each in index.borders.values())


@pytest.mark.parametrize(
    "title",
    ["Don't Stop Me Now", "don't stop me now", "When Doves Cry", "Yesterday", "Mr. Brightside"],
)
def test_words_inside_a_title_veto_nothing(title):
    house = House("en")
    prove_music(house, "Play {}.")
    assert done(house, f"Play {title}.") == calls(house, play(title))


@pytest.mark.parametrize(
    "text",
    [
        "Play something relaxing.",
        "Play Queen tomorrow morning.",
        "Play Queen Tomorrow.",
        "Play Queen in 10 minutes.",
        "Play Queen when I get home.",
        "Play Queen in the attic.",
        "Play Queen loudly.",
        "Play Queen On Spotify.",
        "Play songs by Queen.",
        "Play the next one.",
        "Play it again.",
        "Don't play Queen.",
        "Can you play chess?",
        "Child's play.",
    ],
)
def test_wishes_delays_and_games_are_no_titles(text):
    house = House("en")
    prove_music(house, "Play {}.")
    assert not house.acts(text, "kueche")


def test_a_wish_is_no_title_in_a_wording_that_has_had_genres(house):
    prove(house, "Leg etwas {} auf.", play, ("Jazz", "Soul", "Funk"))
    assert not house.acts("Leg etwas Ruhiges auf.", "kueche")


def test_music_follows_the_speaker_after_two_rooms_and_goes_to_a_named_one(house):
    prove_music(house, "Leg mal {} auf.")
    assert done(house, "Leg mal Queen auf.") == calls(house, play("Queen"))
    assert not house.acts("Leg mal Queen auf.", "buero")
    assert done(house, "Leg im Büro Queen auf.") == calls(house, play("Queen", "buero"))
    assert not house.acts("Leg im Flur Queen auf.", "kueche")
    assert not house.acts("Leg im Keller Queen auf.", "kueche")

    house.llm("Leg mal Abba auf.", play("Abba", "buero"), room="buero")

    assert done(house, "Leg mal Queen auf.", "buero") == calls(house, play("Queen", "buero"))
    assert not house.acts("Leg mal Queen auf.", "flur")
    assert not house.acts("Leg mal Queen auf.", None)


def test_a_wording_that_lamps_share_takes_no_new_station(house):
    prove_music(house, "Mach {} an.")
    house.llm("Mach die Stehlampe an.", on("light.steh"), room="kueche")
    house.llm("Mach den Spiegel an.", on("light.bad"), room="kueche")
    assert not house.acts("Mach Weihnachtsbaum an.", "kueche")
    assert done(house, "Mach mal Adele an.") == calls(house, play("Adele"))


def test_a_scripts_text_and_room_are_filled(house):
    def music(title, room):
        return script(media_id=title, about=f"Musik von {title}", kind="artist", area=[room])

    for title, room in (("Adele", "kueche"), ("Abba", "buero"), ("Nena", "kueche")):
        house.llm(f"Spiel Musik von {title}.", music(title, room), room=room)

    wanted = script(media_id="Queen", about="Queen", kind="artist", area=["flur"])
    assert done(house, "Spiel Musik von Queen.", "flur") == calls(house, wanted)
    assert done(house, "Spiel Musik von Queen im Flur.", "bad") == calls(house, wanted)
    assert not house.acts("Spiel Musik von Queen.", None)


def test_free_text_goes_into_no_other_action(house):
    prove(house, "Effekt {} bitte.", lambda name: on("kueche", effect=name))
    assert not house.acts("Effekt Disco bitte.", "kueche")


def prove_timer(house, wording, intent="HassStartTimer"):
    for minutes in (10, 4, 25):
        house.llm(wording.format(f"{minutes} Minuten"), timer(intent, minutes=minutes))


@pytest.mark.parametrize(
    ("said", "data"),
    [
        ("sieben Minuten", {"minutes": 7}),
        ("anderthalb Stunden", {"hours": 1, "minutes": 30}),
        ("45 Sekunden", {"seconds": 45}),
    ],
)
def test_a_duration_that_the_plan_uses_is_a_value(house, said, data):
    prove_timer(house, "Weck mich in {}.")
    assert done(house, f"Weck mich in {said}.") == calls(house, timer(**data))


def test_a_duration_that_the_plan_ignores_stays_a_delay(house):
    prove_timer(house, "{} bitte.")
    for minutes in (10, 4, 25):
        house.llm(f"Stehlampe an in {minutes} Minuten.", on("light.steh", brightness_pct=minutes))
    assert done(house, "Stehlampe an in 7 Minuten.") is Reason.DELAY


def test_starting_and_extending_are_told_apart(house):
    prove_timer(house, "Timer {}.")
    assert not house.acts("Timer noch 7 Minuten.", "kueche")
    assert not house.acts("Timer 7 weitere Minuten.", "kueche")
    prove_timer(house, "Timer noch {}.", "HassIncreaseTimer")
    longer = calls(house, timer("HassIncreaseTimer", minutes=7))
    assert done(house, "Timer noch 7 Minuten.") == longer
    assert done(house, "7 Minuten Timer.") == calls(house, timer(minutes=7))


def test_a_duration_picks_the_timer_to_cancel(house):
    for minutes in (10, 4, 25):
        step = timer("HassCancelTimer", start_minutes=minutes)
        house.llm(f"Lösch den {minutes}-Minuten-Timer.", step)
    wanted = calls(house, timer("HassCancelTimer", start_minutes=7))
    assert done(house, "Lösch den 7-Minuten-Timer.") == wanted


def test_a_verb_does_not_pass_for_a_timers_name(house):
    for name, minutes in (("Nudeln", 10), ("Tee", 4), ("Reis", 25)):
        house.llm(f"Timer {name} {minutes} Minuten.", timer(minutes=minutes, name=name))
    assert done(house, "Timer Tee 3 Minuten.") == calls(house, timer(minutes=3, name="Tee"))
    assert not house.acts("Timer verlängern 3 Minuten.", "kueche")


def test_a_scripts_minutes_take_a_duration_that_they_can_hold(house):
    for minutes in (10, 4, 25):
        house.llm(f"Gieß den Rasen {minutes} Minuten.", script(minutes=minutes))
    assert done(house, "Gieß den Rasen eine Stunde.") == calls(house, script(minutes=60))
    assert not house.acts("Gieß den Rasen 30 Sekunden.", "kueche")


def test_a_rebuilt_learner_decides_the_same_in_any_order(house):
    prove(house, "Wir haben keine {} mehr.")
    prove_music(house, "Leg mal {} auf.")
    prove_timer(house, "Timer {}.")
    texts = ("Wir haben keine Linsen mehr.", "Leg mal Queen auf.", "Timer 7 Minuten.")
    before = [house.decide(text, "kueche") for text in texts]

    rebuild = Rebuild(Learner(house.learner.language), unshared)
    for experience in random.Random(1).sample(house.experiences, len(house.experiences)):
        rebuild.add(experience)
    list(rebuild.finish())
    house.learner = rebuild.learner

    assert [house.decide(text, "kueche") for text in texts] == before
    assert {decision.stage for decision in before} == {Stage.WORDING}

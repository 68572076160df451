"""A number means what the words around it say."""

from types import SimpleNamespace

from hypothesis import given, strategies as st
import pytest

from custom_components.eve_assist.model.decision import Forward
from custom_components.eve_assist.model.plan import Change, Step

from .house import AREAS, House, do, off, on
from .test_promises import seeded

WORDINGS = {
    "en": SimpleNamespace(
        on="turn the {} lights on",
        off="turn the {} lights off",
        up_to="turn the {} lights up to {} percent",
        plain="the {} lights {} percent",
        steps=("turn the {} lights up {} percent", "turn up the {} lights {} percent"),
        position="open the {} blinds to {} percent",
        at="put the {} blinds at {} percent",
        count="open the two {} blinds",
        time="open the {} blinds at 7.30",
        opens="open the {} blinds {} percent",
        closes="close the {} blinds {} percent",
        bare="turn {} to {}",
        volume="turn {} volume to {}",
    ),
    "de": SimpleNamespace(
        on="mach das Licht {} an",
        off="mach das Licht {} aus",
        up_to="mach das Licht {} hoch auf {} Prozent",
        plain="das Licht {} {} Prozent",
        steps=("mach das Licht {} {} Prozent hoch", "Licht {} hoch {} Prozent"),
        position="öffne die Rollos {} auf {} Prozent",
        at="fahr die Rollos {} um {} Prozent",
        count="öffne die zwei Rollos {}",
        time="öffne die Rollos {} um 7.30",
        opens="öffne die Rollos {} {} Prozent",
        closes="schließe die Rollos {} {} Prozent",
        bare="{} auf {} stellen",
        volume="{} Lautstärke auf {} stellen",
    ),
    "nl": SimpleNamespace(
        on="zet het licht {} aan",
        off="zet het licht {} uit",
        up_to="zet het licht {} hoger naar {} procent",
        plain="het licht {} {} procent",
        steps=("zet het licht {} {} procent hoger", "licht {} hoger {} procent"),
        position="open de rolluiken {} naar {} procent",
        at="doe de rolluiken {} rond {} procent",
        count="open de twee rolluiken {}",
        time="open de rolluiken {} rond 7.30",
        opens="open de rolluiken {} {} procent",
        closes="sluit de rolluiken {} {} procent",
        bare="zet {} op {}",
        volume="zet {} volume op {}",
    ),
    "fr": SimpleNamespace(
        on="allume la lumière {}",
        off="éteins la lumière {}",
        up_to="monte la lumière {} à {} pour cent",
        plain="la lumière {} {} pour cent",
        steps=("monte la lumière {} {} pour cent", "monte la lumière {} de {} pour cent"),
        position="ouvre les volets {} à {} pour cent",
        at="mets les volets {} vers {} pour cent",
        count="ouvre les deux volets {}",
        time="ouvre les volets {} vers 7.30",
        opens="ouvre les volets {} {} pour cent",
        closes="ferme les volets {} {} pour cent",
        bare="mets {} sur {}",
        volume="mets {} volume sur {}",
    ),
}


def position(where, percent):
    return do("cover.set_cover_position", where, position=percent)


def volume(player, percent):
    return do("media_player.volume_set", f"media_player.{player}", volume_level=percent / 100)


@pytest.fixture(params=WORDINGS)
def house(request):
    house = House(request.param)
    house.say = WORDINGS[request.param]
    for area in ("kueche", "flur"):
        house.llm(house.say.on.format(AREAS[area]), on(area))
        house.llm(house.say.off.format(AREAS[area]), off(area))
    return house


def test_step_is_not_read_as_a_level(house):
    say = house.say
    for area, percent in (("kueche", 80), ("flur", 90)):
        house.llm(say.up_to.format(AREAS[area], percent), on(area, brightness_pct=percent), times=2)
        house.llm(
            say.plain.format(AREAS[area], percent - 50), on(area, brightness_pct=percent - 50)
        )
    assert house.does(say.up_to.format("Büro", 70)) == house.effects(on("buero", brightness_pct=70))
    for step in say.steps:
        assert not house.acts(step.format("Büro", 20))
        assert not house.acts(step.format("Küche", 80))


def test_step_on_a_lamp_that_was_off_proves_no_level(house):
    house.state = "off"
    wording = house.say.steps[0]
    for area, percent in (("kueche", 20), ("flur", 30)):
        step = on(area, brightness_pct=percent)
        house.llm(wording.format(AREAS[area], percent), step, looked=True)
    house.state = "on"
    assert not house.acts(wording.format("Büro", 10))


def test_count_and_time_are_no_position(house):
    say = house.say
    for area, percent in (("kueche", 40), ("buero", 70)):
        house.llm(say.position.format(AREAS[area], percent), position(area, percent))
        house.llm(say.at.format(AREAS[area], percent), position(area, percent))
        house.llm(say.up_to.format(AREAS[area], percent), on(area, brightness_pct=percent))
    assert house.does(say.position.format("Büro", 2)) == house.effects(position("buero", 2))
    assert not house.acts(say.count.format("Büro"))
    assert not house.acts(say.time.format("Büro"))


def test_time_with_a_dot_is_a_delay_however_often_the_llm_acted_at_once(house):
    text = house.say.time.format("Büro")
    house.llm(text, do("cover.open_cover", "buero"), times=3)
    assert house.does(text) == "delay"


@pytest.mark.parametrize("heard_the_other_way", [True, False])
def test_percent_closed_is_not_percent_open(house, heard_the_other_way):
    say = house.say
    if heard_the_other_way:
        house.llm(say.closes.format("Küche", 80), position("kueche", 20), times=2)
    house.llm(say.closes.format("Büro", 50), position("buero", 50), times=2)
    for area, percent in (("buero", 30), ("kueche", 70)):
        house.llm(say.opens.format(AREAS[area], percent), position(area, percent), times=2)
    assert not house.acts(say.closes.format("Büro", 90))
    assert house.does(say.opens.format("Büro", 90)) == house.effects(position("buero", 90))


def test_frame_that_the_llm_reads_both_ways_binds_nothing(house):
    closes = house.say.closes
    house.llm(closes.format("Küche", 30), position("kueche", 30))
    house.llm(closes.format("Büro", 40), position("buero", 40))
    assert house.acts(closes.format("Büro", 90))
    house.llm(closes.format("Küche", 80), position("kueche", 20))
    assert house.does(closes.format("Büro", 90)) == "conflicting_evidence"


def test_channel_is_no_volume(house):
    say = house.say
    for percent in (20, 30):
        house.llm(say.bare.format("Sonos", percent), volume("sonos", percent))
        house.llm(say.volume.format("Philips", percent), volume("philips", percent))
    assert house.does(say.bare.format("Sonos", 40)) == house.effects(volume("sonos", 40))
    assert house.does(say.volume.format("Sonos", 40)) == house.effects(volume("sonos", 40))
    assert not house.acts(say.bare.format("Philips", 40))
    assert not house.acts(say.bare.format("Sonos", 4))


def test_brightness_is_no_volume():
    house = House("en")
    for area, percent in (("kueche", 20), ("flur", 30)):
        step = on(area, brightness_pct=percent)
        house.llm(f"set {AREAS[area]} brightness to {percent} percent", step)
        house.llm(f"set Philips to {percent} percent", volume("philips", percent))
    assert house.acts("set Philips to 40 percent")
    assert not house.acts("set Philips brightness to 40 percent")


def test_word_that_only_goes_with_steps_makes_no_level():
    house = House("en")
    for area, percent in (("kueche", 20), ("flur", 30)):
        name = AREAS[area]
        house.llm(f"{name} lights on", on(area))
        house.llm(f"{name} lights off", off(area))
        house.llm(f"{name} lights {percent} percent", on(area, brightness_pct=percent))
        house.llm(f"{name} lights more bright", on(area, brightness_pct=70), looked=True)
        house.llm(f"{name} lights more dim", on(area, brightness_pct=30), looked=True)
    assert house.acts("Büro lights 40 percent")
    assert not house.acts("Büro lights 40 percent more")


def test_quantity_is_found_at_the_end_of_a_compound():
    house = House("de")
    for percent in (20, 30):
        house.llm(f"Philips Musiklautstärke auf {percent}", volume("philips", percent))
        house.llm(f"Sonos Lautstärke {percent}", volume("sonos", percent))
    assert house.does("Sonos Musiklautstärke auf 40") == house.effects(volume("sonos", 40))


LEADS = ("to", "up", "by", "at", "the", "lights")
FIELD = "brightness_pct"
UNITS = ("percent", "degrees", "")
frames = st.tuples(st.sampled_from(LEADS), st.sampled_from(UNITS))
sentences = st.tuples(
    st.sampled_from(("turn the {} lights", "{} lights", "set the lights in the {}")),
    st.sampled_from(sorted(AREAS)),
    st.integers(11, 39),
)


@seeded
@given(st.dictionaries(frames, st.sampled_from(("level", "step", "none")), min_size=2), st.data())
def test_no_number_reaches_a_field_in_a_frame_that_never_bound_it(meanings, data):
    def worded(sentence, frame):
        opening, area, number = sentence
        return f"{opening.format(AREAS[area])} {frame[0]} {number} {frame[1]}"

    house = House("en")
    for area in AREAS:
        house.llm(f"turn the {AREAS[area]} lights on", on(area))
        house.llm(f"turn the {AREAS[area]} lights off", off(area))
    for frame, meaning in meanings.items():
        for sentence in data.draw(st.lists(sentences, min_size=1, max_size=3)):
            _, area, number = sentence
            step = {
                "level": on(area, brightness_pct=number),
                "step": Step("light.turn_on", on(area).target, change=Change(FIELD, number)),
                "none": on(area),
            }[meaning]
            house.llm(worded(sentence, frame), step, times=2)
    sentence = data.draw(sentences)
    for frame in ((lead, unit) for lead in LEADS for unit in UNITS):
        decision = house.decide(worded(sentence, frame))
        for step in () if isinstance(decision, Forward) else decision.plan:
            meaning = "step" if step.change else "level" if step.data else "none"
            assert meaning == "none" or meaning == meanings.get(frame)

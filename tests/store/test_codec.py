"""What is stored is read back as it was, however odd."""

from copy import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from homeassistant.util.yaml import parse_yaml
import pytest

from custom_components.eve_assist.model.claim import (
    HOUSEHOLD,
    Basis,
    Claim,
    ClaimChange,
    Evidence,
    Kind,
    Lifecycle,
    Review,
    Transition,
    Writer,
)
from custom_components.eve_assist.model.experience import Experience, Source
from custom_components.eve_assist.model.plan import Change, Data, Member, Scope, Step, Target
from custom_components.eve_assist.model.sharing import Pool
from custom_components.eve_assist.store.codec import ExperienceReader, decode_claim, encode

NOW = datetime(2027, 1, 1, tzinfo=UTC)
LAMP = Member("key", "light.lamp")
STEP = Step("light.turn_on", Target(Scope.ENTITY, "key", "light"), members=(LAMP,))


@pytest.mark.parametrize(
    "step",
    [
        replace(STEP, change=Change("brightness", 10)),
        replace(STEP, change=Change("brightness", 10.0)),
        replace(STEP, members=(replace(LAMP, level=float("nan")),)),
        replace(STEP, members=(replace(LAMP, level=50, device_class=False),)),
        replace(STEP, data=Data({"effect": "\ud83d", "rgb_color": (1, 2, 3), "n": 10**30})),
    ],
)
def test_an_experience_keeps_its_spelling(step):
    experience = Experience("id", "root", NOW, "glow \ud83d", "en", Source.LLM, (step,), sequence=7)
    assert repr(ExperienceReader(Pool())(encode(experience))) == repr(experience)


def test_a_note_from_before_time_zones_keeps_its_date():
    written = datetime(1887, 5, 1, tzinfo=ZoneInfo("Europe/Berlin"))
    claim = Claim(
        id="id",
        text="The house was built",
        kind=Kind.FACT,
        scope=HOUSEHOLD,
        writer=Writer.BACKFILL,
        review=Review.DREAM,
        language="en",
        transitions=(Transition(NOW, ClaimChange.CREATED, Lifecycle.CANDIDATE),),
        evidence=(Evidence(Basis.NOTE, written, "1887-05-01.md"),),
    )
    assert decode_claim(encode(claim)) == claim


def test_values_that_core_read_from_yaml_are_stored_as_plain_ones():
    read = parse_yaml("name: Pendant\nrooms: [hall]")
    assert encode(read) == '{"name":"Pendant","rooms":["hall"]}'

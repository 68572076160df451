import json
from pathlib import Path
import re

import pytest

from custom_components.eve_assist.model.decision import Detail, Reason, Stage
from custom_components.eve_assist.model.event import CATEGORIES, EventType

from ..household import EVE, on
from ..pipeline import Pipeline
from .conftest import RefusedError

FRONTEND = Path(__file__).parents[2] / "frontend" / "src"


async def page(panel, outcome):
    return await panel("turn", turn_id=outcome.event["turn_id"])


def keys_of(path, name):
    """Return the keys of one of the frontend's tables."""
    table = (FRONTEND / path).read_text().partition(f"const {name}")[2].partition("\n}")[0]
    return set(re.findall(r"^  (\w+):", table, re.MULTILINE))


@pytest.mark.parametrize(
    ("path", "name", "values"),
    [
        ("ui/decision/reasons.ts", "reasonText", Reason),
        ("ui/decision/reasons.ts", "remedyText", Reason),
        ("ui/decision/details.ts", "detailText", Detail),
        ("ui/decision/details.ts", "detailRemedyText", Detail),
        ("ui/decision/stages.ts", "stageText", Stage),
        ("ui/decision/stages.ts", "correctionText", Stage),
        ("views/timeline/wording.ts", "CATEGORIES", [*CATEGORIES, "inventory"]),
    ],
)
def test_each_code_has_its_words(path, name, values):
    assert keys_of(path, name) == set(values)


def test_each_type_of_event_has_a_name():
    named = keys_of("views/timeline/wording.ts", "otherTypeName")
    assert named | keys_of("ui/labels.ts", "stationName") == set(EventType)


async def test_it_says_why_eve_acted(home, admin):
    await home.learn("pendant on", on("Pendant"))
    outcome = await home.say("Pendant on!", room="hall")
    turn = await page(admin, outcome)
    assert (turn["text"], turn["reply"]) == ("Pendant on!", outcome.speech)
    assert (turn["handled_by"], turn["area_id"]) == ("eve", "hall")
    assert turn["conversation_id"] == home.conversation_id
    assert turn["seconds"] >= 0
    decision = turn["decision"]
    assert (decision["stage"], decision["plan"][0]["action"]) == ("exact", "light.turn_on")
    assert [word["words"] for word in decision["words"]] == ["pendant", "on"]
    first, _ = decision["evidence"]
    earlier = await admin("turn", turn_id=first["id"])
    assert (earlier["handled_by"], earlier["done"][0]["action"]) == ("llm", "light.turn_on")


async def test_it_says_why_the_llm_was_asked_and_what_it_was_handed(home, admin):
    claim = {"text": "The bins go out on Monday"}
    claim |= {"id": (await home.call("remember", **claim))["id"]}
    turn = await page(admin, await home.say("What day do the bins go out?", says="On Monday."))
    assert (turn["decision"]["reason"], turn["reply"]) == ("question", "On Monday.")
    assert turn["stations"] == {"found": [claim], "compiled": [claim], "handed": [claim]}


async def test_without_the_archive_the_reason_is_still_known(home, admin):
    await home.reload(archive_days=0)
    turn = await page(admin, await home.say("Why is the pendant on?"))
    assert (turn["text"], turn["reply"], turn["decision"]["reason"]) == (None, None, "question")


async def test_a_secret_is_not_shown(home, admin):
    turn = await page(admin, await home.say("The alarm code is 471193"))
    assert (turn["text"], turn["decision"]["reason"]) == (None, "secret")
    assert "471193" not in json.dumps([turn, await admin.everything("events")])


async def test_a_taught_sentence_has_a_page(home, admin):
    taught = await home.teach("cosy", "light.turn_on", {"entity_id": "light.hall"})
    turn = await admin("turn", turn_id=taught["id"])
    assert (turn["text"], turn["handled_by"], turn["done"]) == ("cosy", "taught", taught["plan"])
    assert turn["decision"] is turn["conversation_id"] is None


async def test_a_turn_of_the_matcher_has_a_page(home, open_panel, anna, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    admin = await open_panel(anna)
    await pipeline.run("turn on the Pendant")
    (experience,) = await home.stored()
    turn = await admin("turn", turn_id=experience.id)
    assert (turn["handled_by"], turn["decision"]) == ("matcher", None)
    assert turn["done"][0]["entities"][0]["name"] == "Pendant"


async def test_a_turn_is_shown_to_its_owner_alone(home, admin, resident, ben):
    own = await home.say("pendant on", on("Pendant"), user=ben)
    shared = await home.say("lantern on", on("Lantern"), room="hall")
    assert (await page(resident, own))["private"]
    assert not (await page(admin, shared))["private"]
    for panel, outcome in ((admin, own), (resident, shared)):
        with pytest.raises(RefusedError, match="unknown_turn"):
            await page(panel, outcome)


async def test_evidence_that_is_not_the_readers_is_withheld(home, admin, resident, ben):
    bens = await home.say("PENDANT ON", on("Pendant"), user=ben)
    await home.say("pendant on", on("Pendant"))
    turn = await page(admin, await home.say("pendant on"))
    assert [each["text"] for each in turn["decision"]["evidence"]] == ["pendant on"]
    assert turn["decision"]["withheld"] == ["private"]
    assert bens.event["turn_id"] not in json.dumps(turn)
    decision = (await page(resident, await home.say("pendant on", user=ben)))["decision"]
    assert [each["text"] for each in decision["evidence"]] == ["PENDANT ON"]
    assert decision["withheld"] == ["household"]


async def test_a_forgotten_conversation_has_no_page(home, admin):
    outcome = await home.say("pendant on", on("Pendant"))
    await admin(
        "forget", conversation_id=(await page(admin, outcome))["conversation_id"], confirm=True
    )
    with pytest.raises(RefusedError, match="unknown_turn"):
        await page(admin, outcome)

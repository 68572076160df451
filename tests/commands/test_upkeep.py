"""What a dream does for the learned commands."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.commands.upkeep import Upkeep
from tests.household import LOOK, off, on

READ = "reading time"
LAMP, DESK, LANTERN = on("Floor Lamp"), on("Desk Lamp"), on("Lantern")


def upkeep(home):
    eve = home.eve
    return Upkeep(eve.runtime, eve.commands, eve.home, eve.commands.async_decide)


async def commit(home, write):
    await home.eve.store.async_call(write)
    await upkeep(home).async_take_effect()


async def dream(home, id_="night"):
    findings = await upkeep(home).async_review()
    await commit(home, upkeep(home).retiring(findings, id_, dt_util.utcnow()))
    return findings


async def describe(home, findings=None, user=None):
    findings = findings or await upkeep(home).async_review()
    return await upkeep(home).async_describe(findings, user and user.id)


async def listed(home, user=None):
    return (await describe(home, user=user))["unsettled"]


async def accept(home, offer, admin):
    confirm = offer["confirm"]
    await home.call(confirm["action"].removeprefix("eve_assist."), admin, **confirm["data"])


async def remove(home, entity_id="light.floor_lamp"):
    er.async_get(home.hass).async_remove(entity_id)
    await home.settle()


async def proposed(home, text=READ, **data):
    """Return the entities that EVE would act on, or why it would not."""
    found = await home.call("propose", text=text, **data)
    return found["reason"] or [e["entity_id"] for step in found["plan"] for e in step["entities"]]


async def forget_turns(home):
    await home.eve.store.async_call(lambda db: db.execute("DELETE FROM experiences"))
    await home.eve.commands.async_relearn()


async def teach_lamp(home, text=READ, entity_id="light.floor_lamp"):
    await home.teach(text, "light.turn_on", {"entity_id": entity_id})


@pytest.mark.parametrize("how", ["learned", "confirmed", "taught"])
async def test_a_sentence_is_learned_afresh_for_a_replacement(home, how):
    await (teach_lamp(home) if how == "taught" else home.learn(READ, LAMP))
    if how == "confirmed":
        await home.call("feedback", text=READ, verdict="confirm")
    await remove(home)
    await home.add("light.new", "Arc Lamp", "office")
    await home.learn(READ, on("Arc Lamp"))
    assert await proposed(home) == "out_of_reach"

    found = await describe(home, await dream(home))
    assert (found["checked"], found["stale"]) == (1, [{"text": READ, "reason": "entity_removed"}])
    await home.reload()
    assert [(await home.say(READ, on("Arc Lamp"))).by for _ in range(3)] == ["llm", "llm", "eve"]
    assert await proposed(home) == ["light.new"]
    assert not (await dream(home, "next")).stale


@pytest.mark.parametrize("kind", ["device", "area", "floor", "label"])
async def test_a_plan_is_stale_once_its_group_is_deleted(home, kind):
    hass, device = home.hass, home.satellites["hall"]
    label = lr.async_get(hass).async_create("Cosy").label_id
    er.async_get(hass).async_update_entity("light.hall", labels={label}, device_id=device)
    id_, delete = {
        "device": (device, dr.async_get(hass).async_remove_device),
        "area": ("hall", ar.async_get(hass).async_delete),
        "floor": ("ground_floor", fr.async_get(hass).async_delete),
        "label": (label, lr.async_get(hass).async_delete),
    }[kind]
    await home.teach(READ, "light.turn_on", {f"{kind}_id": id_})
    assert not (await describe(home))["stale"]
    delete(id_)
    await home.settle()
    assert (await describe(home))["stale"] == [{"text": READ, "reason": f"{kind}_removed"}]


@pytest.mark.parametrize(
    "change",
    [
        {"new_entity_id": "light.other", "name": "Other"},
        {"area_id": "hall"},
        {"disabled_by": er.RegistryEntryDisabler.USER},
        "unavailable",
        "hidden",
        "unloaded",
    ],
    ids=str,
)
async def test_a_device_that_is_still_registered_is_not_stale(home, change):
    await home.learn(READ, LAMP)
    if change == "unavailable":
        home.unplug("light.floor_lamp")
    elif change == "hidden":
        home.expose("light.floor_lamp", exposed=False)
    elif change == "unloaded":
        home.hass.states.async_remove("light.floor_lamp")
    else:
        er.async_get(home.hass).async_update_entity("light.floor_lamp", **change)
    await home.settle()
    findings = await dream(home)
    assert (findings.checked, findings.stale) == (1, ())


async def test_an_entity_without_a_registry_entry_is_never_stale(home):
    home.hass.states.async_set("light.yaml", "off")
    home.expose("light.yaml")
    await teach_lamp(home, entity_id="light.yaml")
    home.hass.states.async_remove("light.yaml")
    findings = await dream(home)
    assert (findings.checked, findings.stale) == (1, ())


async def test_a_routine_that_lost_one_device_runs_no_part(home):
    await home.learn(READ, LAMP, on("Coffee Maker"))
    await remove(home)
    assert (await dream(home)).stale
    outcome = await home.say(READ)
    assert (outcome.by, outcome.effects) == ("llm", [])


async def test_a_rival_does_not_win_because_the_other_plan_was_retired(home):
    for call in (LAMP, DESK, DESK):
        await home.say(READ, call)
    await remove(home)
    assert (await dream(home)).stale
    assert await proposed(home) == "conflicting_evidence"


async def test_what_a_person_overruled_does_not_come_back(home):
    await home.learn(READ, DESK)
    await teach_lamp(home, entity_id="light.hall")
    await teach_lamp(home)
    await remove(home)
    await dream(home)
    assert await proposed(home) == "missing_evidence"


async def test_an_earlier_replacement_does_not_come_back_either(home):
    await home.learn(READ, LAMP)
    await remove(home)
    await dream(home)
    await home.learn(READ, DESK)
    await teach_lamp(home, entity_id="light.hall")
    assert await proposed(home) == ["light.hall"]
    await remove(home, "light.hall")
    await dream(home, "next")
    assert await proposed(home) == "missing_evidence"


async def test_a_correction_outlasts_the_retirement_of_its_turn(home):
    await home.say(READ, DESK)
    await home.say(READ, LAMP)
    await home.say("no, that's wrong", follows=True)
    await home.say(READ, LAMP)
    await remove(home)
    assert (await dream(home)).stale
    await home.say(READ, DESK)
    assert await proposed(home) == "suspended"


async def test_a_sentence_keeps_working_in_the_room_that_lost_nothing(home):
    await home.learn(READ, LAMP, room="office")
    for _ in range(3):
        await home.say(READ, on("Night Light"), room="bedroom")
    assert await proposed(home, area_id="bedroom") == ["light.bedroom"]
    await remove(home)
    assert (await dream(home)).stale
    assert await proposed(home, area_id="bedroom") == ["light.bedroom"]
    for _ in range(4):
        await home.say(READ, DESK, room="office")
    assert await proposed(home, area_id="office") == ["light.office"]
    await remove(home, "light.bedroom")
    assert (await dream(home, "next")).stale
    assert await proposed(home, area_id="office") == ["light.office"]


async def test_a_similar_sentence_is_learned_afresh_too(home):
    await teach_lamp(home)
    await remove(home)
    assert await proposed(home, "time reading") == "out_of_reach"
    await dream(home)
    await home.learn("time reading", DESK)
    assert await proposed(home, "time reading") == ["light.office"]


async def test_a_replacement_is_vetoed_although_the_retired_plan_was_taught(home):
    await teach_lamp(home, "light it up")
    await remove(home)
    await dream(home)
    await home.learn("light it up", DESK)
    assert await proposed(home, "light it up") == ["light.office"]
    await home.say("hello")
    assert (await home.say("light it up", follows=True)).reason == "previous_turn"


async def test_a_device_that_is_added_again_gets_its_plan_back(home):
    await home.learn(READ, LAMP)
    await remove(home)
    await dream(home)
    await home.add("light.floor_lamp", "Floor Lamp", "office")
    assert await proposed(home) == ["light.floor_lamp"]


async def test_a_rollback_restores_its_own_dream_alone(home):
    await home.learn(READ, LAMP)
    await home.learn("guests are coming", LANTERN)
    await remove(home)
    first = await dream(home)
    await remove(home, "light.hall")
    await dream(home, "next")
    await commit(home, upkeep(home).restoring("night"))
    assert await proposed(home) == "out_of_reach"
    assert await proposed(home, "guests are coming") == "missing_evidence"
    assert (await upkeep(home).async_review()).stale == first.stale


async def test_what_was_forgotten_stays_gone(home):
    await home.learn(READ, LAMP)
    await home.say("guests are coming", LANTERN)
    await remove(home)
    findings = await dream(home)
    assert findings.stale
    assert findings.unsettled
    await forget_turns(home)
    await commit(home, upkeep(home).retiring(findings, "late", dt_util.utcnow()))
    count = "SELECT count(*) FROM retired_experiences"
    assert await home.eve.store.async_call(lambda db: db.execute(count).fetchone()) == (0,)
    await commit(home, upkeep(home).restoring("night"))
    assert await home.stored() == []
    assert await describe(home, findings) == {"checked": 2, "stale": [], "unsettled": []}


async def test_one_confirmation_settles_a_listed_sentence_with_its_usual_plan(home, anna):
    for call in (LAMP, DESK, LAMP, LANTERN):
        await home.say(READ, call)
    await home.say("guests are coming", LANTERN)
    await home.learn("wake me", on("Coffee Maker"))
    await home.later(on=False)
    home.effects.clear()
    first, second = await listed(home)
    assert (first["text"], first["times"], first["reason"]) == (READ, 4, "conflicting_evidence")
    assert first["plan"][0]["entities"] == [{"entity_id": "light.floor_lamp", "name": "Floor Lamp"}]
    assert (second["text"], second["times"]) == ("guests are coming", 1)
    assert (home.effects, await proposed(home)) == ([], "conflicting_evidence")

    await accept(home, first, anna)
    outcome = await home.say(READ)
    assert (outcome.by, outcome.event["entity_ids"]) == ("eve", ["light.floor_lamp"])
    assert await listed(home) == [second]


async def test_a_turn_during_the_review_never_runs_a_plan_that_is_only_tried_out(home):
    await home.say(READ, LAMP)
    trying, answered = asyncio.Event(), asyncio.Event()

    async def decide(*args):
        decision = await home.eve.commands.async_decide(*args)
        if decision.plan:
            trying.set()
            await answered.wait()
        return decision

    slow = Upkeep(home.eve.runtime, home.eve.commands, home.eve.home, decide)
    review = asyncio.create_task(slow.async_review())
    await trying.wait()
    assert await proposed(home) == "missing_evidence"
    answered.set()
    assert (await review).unsettled


@pytest.mark.parametrize("taught", [False, True])
async def test_a_listed_approval_works_even_after_a_restart(home, anna, taught):
    if taught:
        await home.teach("open sesame", "lock.unlock", {"entity_id": "lock.front_door"})
    await home.learn("open sesame", *([] if taught else [off("Front Door")]))
    findings = await dream(home)
    await home.reload()
    (offer,) = (await describe(home, findings))["unsettled"]
    assert (offer["reason"], offer["plan"][0]["action"]) == ("needs_approval", "lock.unlock")
    await accept(home, offer, anna)
    assert (await home.say("open sesame")).by == "eve"


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("don't switch the floor lamp on", [LAMP]),
        ("is the floor lamp on?", [LAMP]),
        ("tell me a joke", []),
        ("switch on whatever is dark", [LOOK, LAMP]),
        ("open sesame", [off("Front Door")]),
    ],
)
async def test_what_one_confirmation_cannot_settle_is_not_listed(home, text, calls):
    await home.say(text, *calls)
    assert await listed(home) == []


async def test_a_toggle_is_not_listed(home):
    await home.say("flip the floor lamp", LOOK, LAMP)
    await home.say("flip the floor lamp", LOOK, off("Floor Lamp"))
    assert await listed(home) == []


async def test_a_corrected_plan_is_not_suggested(home):
    await home.learn(READ, LAMP)
    await home.call("feedback", text=READ, verdict="refute")
    await home.say(READ, LAMP)
    assert await listed(home) == []
    await home.say(READ, DESK)
    (offer,) = await listed(home)
    assert offer["plan"][0]["entities"][0]["entity_id"] == "light.office"


async def test_a_confirmation_that_would_overrule_another_room_is_not_suggested(home):
    await home.learn(READ, LAMP, room="office")
    await home.say(READ, on("Buzzer"), room="kitchen")
    assert await proposed(home, area_id="office") == ["light.floor_lamp"]
    assert await listed(home) == []


async def test_nothing_is_listed_while_eve_only_observes(home):
    await home.say(READ, LAMP)
    await home.reload(mode="observe")
    assert await listed(home) == []


async def test_a_sentence_drops_out_after_thirty_days(home):
    await home.say(READ, LAMP)
    for days, length in ((29, 1), (31, 0)):
        with patch.object(dt_util, "utcnow", return_value=dt_util.utcnow() + timedelta(days=days)):
            assert len(await listed(home)) == length


async def test_private_sentences_reach_their_owner_alone(home, anna, ben):
    await home.say("my evening ritual", LAMP, user=ben)
    await home.say("my other ritual", DESK, user=ben)
    await remove(home)
    findings = await dream(home)
    assert "ritual" not in repr(findings)
    for reader in (None, anna):
        assert await describe(home, findings, reader) == {
            "checked": 2,
            "stale": [],
            "unsettled": [],
        }
    own = await describe(home, findings, ben)
    assert (own["stale"][0]["text"], own["unsettled"][0]["text"]) == (
        "my evening ritual",
        "my other ritual",
    )


async def test_the_households_turn_stands_for_a_shared_sentence(home, ben):
    await home.say(READ, LAMP)
    await home.say(READ, DESK, user=ben)
    (offer,) = await listed(home)
    assert (offer["text"], offer["times"]) == (READ, 1)


async def test_one_users_sentences_do_not_crowd_out_the_households(home, ben):
    await home.say(READ, LAMP)
    for letter in "abcdefghijkl":
        await home.say(f"{letter * 5}", DESK, user=ben)
    assert [offer["text"] for offer in await listed(home)] == [READ]
    assert len(await listed(home, ben)) == 10

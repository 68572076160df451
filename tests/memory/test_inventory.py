"""The home as claims, and claims that follow the home."""

from copy import replace
from datetime import timedelta

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.eve_assist.memory.claims.lifecycle import activate
from custom_components.eve_assist.model.claim import (
    ClaimChange,
    ClaimScope,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
)
from custom_components.eve_assist.model.event import Trace
from tests.appliances import add_device
from tests.household import EVE, ROOMS, THINGS, on
from tests.pipeline import Pipeline
from tests.stored import tell


async def now(home, claim_id):
    await home.later()
    return (await home.eve.memory.async_ledger()).get(claim_id)


async def inventory(home, lifecycle=Lifecycle.ACTIVE):
    await home.later()
    claims = (await home.eve.memory.async_ledger()).of_kind(Kind.INVENTORY)
    return {claim.text: claim for claim in claims if claim.lifecycle is lifecycle}


def rename(home, entity_id, name, **more):
    er.async_get(home.hass).async_update_entity(entity_id, name=name, **more)


async def test_exposed_entities_and_rooms_are_listed_and_eves_own_are_not(home):
    listed = await inventory(home)
    assert len(listed) == len(ROOMS) + len(THINGS)
    lamp, room = (
        listed["Pendant (light.kitchen), Kitchen"],
        listed["Kitchen (kitchen), Ground Floor"],
    )
    assert lamp.relations == (Relation(Link.PART_OF, room.id),)
    assert lamp.evidence[0].pointer == er.async_get(home.hass).async_get("light.kitchen").id


async def test_nothing_is_listed_before_home_assistant_has_started(hass, bare_home):
    hass.set_state(CoreState.starting)
    await bare_home.install()
    assert not await inventory(bare_home)
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    assert len(await inventory(bare_home)) == len(ROOMS) + len(THINGS)


async def test_an_unchanged_home_writes_nothing_even_if_devices_are_offline(hass, home):
    before = await inventory(home)
    await home.reload()
    # Each start notes the clock.
    at_start = await home.eve.store.async_call(lambda connection: connection.total_changes)
    home.unplug("light.hall")
    hass.states.async_remove("light.kitchen")
    await home.reload()
    await home.later(on=True)
    assert await inventory(home) == before
    changes = await home.eve.store.async_call(lambda connection: connection.total_changes)
    assert changes == at_start <= 2


async def test_a_moved_and_renamed_entity_keeps_its_claim(home):
    before = await inventory(home)
    rename(home, "light.kitchen", "Globe", area_id="hall", new_entity_id="light.globe")
    claim = await now(home, before["Pendant (light.kitchen), Kitchen"].id)
    assert claim.text == "Globe (light.globe), Hall"
    assert claim.relations == (Relation(Link.PART_OF, before["Hall (hall), Ground Floor"].id),)


async def test_hiding_an_entity_retires_its_listing_but_flags_nothing(home):
    claim_id = await tell(home, "The buzzer wakes the baby")
    home.expose("switch.buzzer", exposed=False)
    assert list(await inventory(home, Lifecycle.RETIRED)) == ["Buzzer (switch.buzzer), Hall"]
    assert (await now(home, claim_id)).flag is None
    home.expose("switch.buzzer")
    assert "Buzzer (switch.buzzer), Hall" in await inventory(home)


async def test_retired_listings_do_not_pile_up(home, freezer):
    home.expose("switch.buzzer", exposed=False)
    assert await inventory(home, Lifecycle.RETIRED)
    freezer.tick(timedelta(days=91))
    await home.reload()
    assert not await inventory(home, Lifecycle.RETIRED)


async def test_asking_before_remembering_holds_the_inventory(home):
    await home.reload(ask_before_remembering=True)
    await home.add("light.new", "Spot")
    assert list(await inventory(home, Lifecycle.CANDIDATE)) == ["Spot (light.new)"]
    await home.reload(ask_before_remembering=False)
    assert "Spot (light.new)" in await inventory(home)


async def names(home, claim_id):
    return {s.name: s.now_called for s in (await now(home, claim_id)).subjects if s.now_called}


async def test_a_claim_keeps_its_words_and_the_llm_learns_the_new_name(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await pipeline.speak("Remember that Dad works at the office", "hall")
    ar.async_get(home.hass).async_update("office", name="Nursery")
    await home.later()
    await pipeline.speak("where does Dad work?", "hall")
    assert '"text": "Dad works at the office"' in home.llm.prompt
    assert '"room_now_called": {"office": "Nursery"}' in home.llm.prompt
    await home.reload()
    assert await home.recalled("nursery") == ["Dad works at the office"]
    ar.async_get(home.hass).async_update("office", name="Office")
    await home.later()
    assert await home.recalled("nursery") == []


async def test_a_new_name_that_only_the_memory_gave_is_not_learned(home):
    await home.call("remember", text="My favourite lamp is the Lantern")
    rename(home, "light.hall", "Globe")
    await home.later()
    await home.learn("light my favourite lamp", on("Globe"))
    assert (await home.say("light my favourite lamp")).by == "llm"


async def test_an_edit_keeps_the_tie_of_a_former_name(home, anna):
    claim_id = await tell(home, "The lantern was a gift")
    rename(home, "light.hall", "Globe")
    await home.later()
    await home.call("review_claim", anna, id=claim_id, text="The lantern was a loan")
    assert await names(home, claim_id) == {"lantern": "Globe"}


async def rewrite(home, claim_id, text, *new_names, change=ClaimChange.RENAMED):
    """Store a claim as the released version did after a rename."""

    def edit(draft):
        claim = draft.get(claim_id)
        pairs = zip(claim.subjects, new_names, strict=True)
        subjects = tuple(replace(subject, name=name) for subject, name in pairs)
        draft.move(claim, change, text=text, subjects=subjects)

    await home.eve.memory.async_change(edit, Trace("rename"))


async def test_a_text_that_renames_have_changed_is_restored(home):
    said = "The desk lamp in the office (left) needs a bulb"
    claim_id = await tell(home, said)
    rename(home, "light.office", "Big Spot")
    ar.async_get(home.hass).async_update("office", name="Study")
    await rewrite(home, claim_id, "The Spot in the office (left) needs a bulb", "Spot", "office")
    last = "The Big Spot in the Study (left) needs a bulb"
    await rewrite(home, claim_id, last, "Big Spot", "Study")
    await home.reload()
    claim = await now(home, claim_id)
    assert claim.text == said
    assert not any(step.former_text for step in claim.transitions)
    assert await names(home, claim_id) == {"desk lamp": "Big Spot", "office": "Study"}


async def test_what_a_person_wrote_after_a_rename_is_not_restored(home):
    claim_id = await tell(home, "The lantern was a gift")
    await rewrite(home, claim_id, "The Globe was a gift", "Globe")
    await rewrite(home, claim_id, "The Globe was a loan", "Globe", change=ClaimChange.EDITED)
    assert (await now(home, claim_id)).text == "The Globe was a loan"


@pytest.mark.parametrize("rewritten", [False, True])
async def test_names_that_were_swapped_while_eve_was_off_are_followed(hass, home, rewritten):
    claim_id = await tell(home, "The Lantern is older than the Pendant")
    if rewritten:
        await rewrite(home, claim_id, "The Pendant is older than the Lantern", "Pendant", "Lantern")
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    rename(home, "light.hall", "Pendant")
    rename(home, "light.kitchen", "Lantern")
    assert await hass.config_entries.async_setup(home.entry.entry_id)
    assert await names(home, claim_id) == {"Lantern": "Pendant", "Pendant": "Lantern"}
    await home.say("which is older?")
    assert '"device_now_called": {"Lantern": "Pendant", "Pendant": "Lantern"}' in home.llm.prompt


async def test_renaming_a_device_renames_its_entities(home):
    device = add_device(home, "Washer", sensor="Power")
    claim_id = await tell(home, "Washer Power peaks while the washer heats")
    await home.later()
    dr.async_get(home.hass).async_update_device(device.id, name_by_user="Miele")
    assert await names(home, claim_id) == {"Washer Power": "Miele Power", "washer": "Miele"}
    assert "Miele Power (sensor.washer)" in await inventory(home)


async def test_a_name_that_still_fits_stays(home):
    claim_id = await tell(home, "The lantern and the radio were gifts")
    rename(home, "light.hall", "Globe", aliases=["Lantern"])
    rename(home, "media_player.radio", "Old Radio")
    assert await names(home, claim_id) == {}
    await home.add("media_player.new", "Radio")
    assert await names(home, claim_id) == {"radio": "Old Radio"}


async def test_an_instruction_stays_verbatim(home):
    claim_id = await tell(home, "Never dim the lantern", kind=Kind.INSTRUCTION)
    rename(home, "light.hall", "Globe")
    claim = await now(home, claim_id)
    assert claim.text == "Never dim the lantern"
    assert home.eve.memory.things.name_now(claim.subjects[0]) == "Globe"


async def test_a_claim_is_flagged_for_as_long_as_its_device_is_gone(home):
    claim_id = await tell(home, "The lantern was a gift")
    er.async_get(home.hass).async_remove("light.hall")
    claim = await now(home, claim_id)
    assert (claim.flag, claim.lifecycle) == (Flag.SUBJECT_REMOVED, Lifecycle.ACTIVE)
    assert list(await inventory(home, Lifecycle.RETIRED)) == ["Lantern (light.hall), Hall"]
    await home.add("light.hall", "Lantern", "hall")
    assert (await now(home, claim_id)).flag is None


async def test_a_flag_that_a_person_dismissed_stays_away(home):
    claim_id = await tell(home, "It gets cold at night", scope=ClaimScope(area_id="office"))
    ar.async_get(home.hass).async_delete("office")
    claim = await now(home, claim_id)
    assert claim.flag is Flag.SUBJECT_REMOVED
    await home.eve.memory.async_change(
        lambda draft: activate(draft, claim, ClaimChange.APPROVED, "anna"), Trace("review")
    )
    await home.reload()
    assert (await now(home, claim_id)).flag is None


async def test_an_entity_without_a_registry_entry_gets_time_to_load(hass, home, freezer):
    hass.states.async_set("light.yaml", "on", {"friendly_name": "Torch"})
    claim_id = await tell(home, "The torch was a gift")
    hass.states.async_set("light.yaml", "on", {"friendly_name": "Flare"})
    assert await names(home, claim_id) == {"torch": "Flare"}
    hass.states.async_remove("light.yaml")
    assert "Flare (light.yaml)" in await inventory(home)
    assert (await now(home, claim_id)).flag is None
    freezer.tick(timedelta(minutes=16))
    async_fire_time_changed(hass)
    assert "Flare (light.yaml)" not in await inventory(home)
    assert (await now(home, claim_id)).flag is Flag.SUBJECT_REMOVED

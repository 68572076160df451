import sqlite3

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.eve_assist.memory.claims.lifecycle import activate
from custom_components.eve_assist.model.claim import ClaimChange, Link, Relation
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.model.forgetting import ForgetRequest
from custom_components.eve_assist.services import dreams
from tests.nights import VET

from ..household import on


def promoted(run):
    return [claim["text"] for claim in run["deep"]["promoted"]]


@pytest.fixture
async def ripe(awake):
    """A correction that has earned its promotion, and a duplicate."""
    old = await awake.overhear("We take the animals to Elm Road")
    await awake.home.eve.memory.async_change(
        lambda draft: activate(draft, draft.get(old), ClaimChange.PROMOTED), Trace("earlier")
    )
    awake.vet = await awake.overhear(VET, relations=(Relation(Link.SUPERSEDES, old),))
    await awake.overhear("Tom plays chess on Fridays")
    await awake.overhear("On Fridays Tom plays chess")
    await awake.keep_asking()
    return awake


async def test_a_preview_shows_the_dream_and_changes_nothing(ripe):
    before = await ripe.home.claims()
    preview = await ripe.home.call("dream", preview=True)
    await ripe.home.call("preview_rem")
    assert (await ripe.home.claims(), await ripe.runs(), preview["id"]) == (before, [], None)
    applied = await ripe.home.call("dream")
    assert promoted(preview) == [VET]
    assert all(preview[phase] == applied[phase] for phase in ("light", "rem", "deep"))


async def test_what_a_dream_retires_is_not_said_to_wait(ripe):
    for preview in (True, False):
        run = await ripe.home.call("dream", preview=preview)
        assert [each["text"] for each in run["deep"]["waiting"]] == ["Tom plays chess on Fridays"]
    assert "Elm Road" not in ripe.read("DREAMS.md")
    await ripe.go_on(days=61)
    deep = (await ripe.home.call("dream", preview=True))["deep"]
    assert (len(deep["faded"]), deep["waiting"]) == (1, [])


async def test_a_rollback_is_exact_also_after_a_restart(ripe):
    home, before = ripe.home, await ripe.home.claims()
    run = await home.call("dream")
    assert [c["lifecycle"] for c in await home.claims()][:2] == ["retired", "active"]
    assert run["light"]["merged"]
    await home.reload()
    assert (await home.call("roll_back"))["id"] == run["id"]
    assert await home.claims() == before
    await home.reload()
    assert await home.claims() == before
    assert VET not in ripe.read("MEMORY.md")
    assert "Rolled back" in ripe.read("DREAMS.md")
    for data, key in (({"id": run["id"]}, "dream_rolled_back"), ({}, "no_dream")):
        with pytest.raises(ServiceValidationError) as error:
            await home.call("roll_back", **data)
        assert error.value.translation_key == key


async def test_a_rollback_keeps_later_evidence(ripe):
    await ripe.home.call("dream")
    await ripe.go_on(hours=1)
    await ripe.overhear(VET)
    await ripe.home.call("roll_back")
    vet = (await ripe.home.claims())[1]
    assert (vet["lifecycle"], len(vet["evidence"])) == ("candidate", 2)


async def test_a_rollback_keeps_what_a_person_decided_since(ripe, anna):
    await ripe.home.call("dream")
    await ripe.go_on(hours=1)
    await ripe.home.call("review_claim", anna, id=ripe.vet, text="The vet is in Linden Street")
    assert len((await ripe.home.call("roll_back"))["kept"]) == 2
    assert [c["lifecycle"] for c in await ripe.home.claims()][:2] == ["retired", "active"]


async def test_forgetting_reaches_the_files_and_survives_a_rollback(awake):
    vet = await awake.overhear(VET)
    await awake.home.reload(
        archive_days=0, dream_min_recalls=0, dream_min_queries=0, dream_min_score=0
    )
    await awake.home.call("dream")
    assert {"MEMORY.md", "DREAMS.md", "2026-10-21.md"} <= set(awake.home.files_with("Zazuki"))
    await awake.home.call("forget", id=vet)
    assert awake.home.files_with("Zazuki") == []
    await awake.home.call("roll_back")
    assert (await awake.home.claims(), awake.home.files_with("Zazuki")) == ([], [])


async def test_a_crash_midway_leaves_none_of_the_dream(ripe, monkeypatch):
    def crash(_):
        raise sqlite3.OperationalError("disk I/O error")

    before = await ripe.home.claims()
    with monkeypatch.context() as patch:
        patch.setattr("custom_components.eve_assist.store.claims.encode", crash)
        with pytest.raises(HomeAssistantError):
            await ripe.home.call("dream")
    assert await ripe.home.claims() == before
    await ripe.home.reload()
    assert (await ripe.home.claims(), await ripe.runs()) == (before, [])


async def test_a_score_is_explained_signal_by_signal(awake):
    vet = await awake.overhear(VET)
    await awake.home.say("where is the vet?")
    told = await awake.home.call("explain_candidate", id=vet)
    weights = [signal["weight"] for signal in told["signals"].values()]
    assert weights == [0.30, 0.24, 0.15, 0.15, 0.10, 0.06]
    points = sum(signal["points"] for signal in told["signals"].values())
    assert points == pytest.approx(told["score"], abs=0.005)
    assert (told["recalls"], "recalls" in told["lacks"]) == (1, True)


async def test_an_automations_questions_never_count(awake):
    vet, automation = await awake.overhear(VET), Context()
    awake.home.hass.bus.async_fire("automation_triggered", context=automation)
    await awake.keep_asking(context=automation)
    await awake.home.call("recall", query="where is the vet?", candidates=True)
    assert (await awake.home.call("explain_candidate", id=vet))["recalls"] == 0


async def test_the_limit_and_asking_first_hold_promotions_back(awake):
    for text in ("Tom plays chess", "Mia keeps bees", "Oma grows leeks"):
        await awake.overhear(text)
    await awake.home.reload(dream_min_recalls=0, dream_min_queries=0, dream_min_score=0)
    assert len(promoted(await awake.home.call("dream", limit=2))) == 2
    await awake.home.reload(ask_before_remembering=True)
    assert promoted(await awake.home.call("dream")) == []


async def test_a_private_candidate_is_dreamt_of_in_private(awake, anna, ben):
    vet = await awake.overhear(VET, ben)
    await awake.keep_asking(user=ben)
    told = [await awake.home.call(name, anna) for name in ("preview_rem", "dream", "dream_status")]
    assert await awake.home.recalled("vet", ben) == [VET]
    assert not any(word in str(told) for word in ("Zazuki", vet))
    assert not any(name.endswith(".md") for name in awake.home.files_with("Zazuki"))
    with pytest.raises(ServiceValidationError):
        await awake.home.call("explain_candidate", anna, id=vet)


@pytest.mark.parametrize("action", dreams.ACTIONS)
async def test_the_actions_are_for_admins(home, ben, action):
    with pytest.raises(Unauthorized):
        await home.call(action, ben, **({"id": "x"} if action == "explain_candidate" else {}))


async def test_the_button_dreams_for_an_admin(awake, anna, ben):
    async def press(user):
        data, context = {"entity_id": "button.eve_assist_dream_now"}, Context(user_id=user.id)
        await awake.home.hass.services.async_call("button", "press", data, True, context)

    with pytest.raises(Unauthorized):
        await press(ben)
    await press(anna)
    assert [run["kind"] for run in await awake.runs()] == ["manual"]


async def test_the_diary_is_german_in_a_german_home(ripe):
    ripe.home.hass.config.language = "de"
    await ripe.home.call("dream")
    assert "**Tiefschlaf**" in ripe.read("DREAMS.md")


@pytest.fixture
async def notes(awake):
    folder = awake.home.eve.notebook.folder / "memory"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "2026-09-01.md").write_text("# 2026-09-01\n\n- Mia keeps bees\n- Tom plays chess\n")
    (folder / "2026-09-02.md").write_text(
        "* Mia keeps bees\n* The door code is 4711\n* Oma grows leeks"
    )
    await awake.home.call("remember", text="Tom plays chess")
    await awake.go_on(seconds=1)
    return awake


async def test_a_backfills_preview_shows_the_source_lines(notes):
    preview = await notes.home.call("backfill", preview=True)
    bees, leeks = preview["claims"]
    assert [(each["file"][-13:], each["line"]) for each in bees["sources"]] == [
        ("2026-09-01.md", 3),
        ("2026-09-02.md", 1),
    ]
    assert "Oma grows leeks" in leeks["sources"][0]["quote"]
    assert (len(preview["skipped"]), "4711" in str(preview)) == (2, False)
    assert len(await notes.home.claims()) == 1


async def test_a_backfill_adds_candidates_once_and_rolls_back_exactly(notes):
    home, before = notes.home, await notes.home.claims()
    first = await home.call("backfill")
    assert [c["lifecycle"] for c in await home.claims()] == ["active", "candidate", "candidate"]
    assert (await home.call("backfill"))["claims"] == []
    await home.call("roll_back", id=first["id"])
    assert await home.claims() == before


async def test_rolling_a_backfill_back_keeps_what_was_approved(notes, anna):
    bees = (await notes.home.call("backfill"))["claims"][0]["id"]
    await notes.go_on(minutes=1)
    await notes.home.call("review_claim", anna, id=bees, verdict="approve")
    assert (await notes.home.call("roll_back"))["kept"] == [bees]
    assert [c["text"] for c in await notes.home.claims()] == ["Tom plays chess", "Mia keeps bees"]


async def test_a_dream_retires_a_stale_plan_and_a_rollback_restores_it(awake):
    home = awake.home
    await home.learn("fiat lux", on("Lantern"))
    await home.say("brew time", on("Coffee Maker"))
    er.async_get(home.hass).async_remove("light.hall")
    await awake.go_on(minutes=1)
    before = await home.call("propose", text="fiat lux")
    commands = (await home.call("dream"))["commands"]
    assert [each["text"] for each in commands["stale"] + commands["unsettled"]] == [
        "fiat lux",
        "brew time",
    ]
    assert "`eve_assist.feedback`" in awake.read("DREAMS.md")
    assert (await home.call("propose", text="fiat lux"))["reason"] != before["reason"]
    await home.call("roll_back")
    assert await home.call("propose", text="fiat lux") == before


EAGER = {"dream_min_recalls": 0, "dream_min_queries": 0, "dream_min_score": 0}


def write_notes(nights, *lines):
    folder = nights.home.eve.notebook.folder / "memory"
    folder.mkdir(parents=True, exist_ok=True)
    for day, line in enumerate(lines, 1):
        (folder / f"2026-10-0{day}.md").write_text(f"- {line}\n")


async def test_runs_of_one_instant_are_rolled_back_one_by_one(awake):
    home, stages = awake.home, []
    write_notes(awake, "Tom plays chess on Fridays", "On Fridays Tom plays chess")
    for action, options in (("backfill", {}), ("dream", {}), ("dream", EAGER)):
        await home.reload(**options)
        stages.append(await home.claims())
        await home.call(action)
    assert [claim["lifecycle"] for claim in await home.claims()] == ["active", "retired"]
    for stage in reversed(stages):
        assert (await home.call("roll_back"))["kept"] == []
        assert await home.claims() == stage


async def test_a_backfill_goes_whole_although_a_dream_merged_its_claims(awake):
    home = awake.home
    await awake.overhear("Mia feeds bees on Mondays")
    (heard,) = await home.claims()
    write_notes(
        awake,
        "Tom plays chess on Fridays",
        "On Fridays Tom plays chess",
        "On Mondays Mia feeds bees",
    )
    backfill = await home.call("backfill")
    await awake.go_on(hours=1)
    assert len((await home.call("dream"))["light"]["merged"]) == 2
    await home.call("roll_back", id=backfill["id"])
    assert [(c["id"], c["evidence"]) for c in await home.claims()] == [
        (heard["id"], heard["evidence"])
    ]


async def test_a_backfills_claim_stays_if_another_was_merged_into_it(awake):
    home = awake.home
    write_notes(awake, "Tom plays chess on Fridays")
    backfill = await home.call("backfill")
    await home.reload(**EAGER)
    await home.call("dream")
    await awake.go_on(hours=1)
    await awake.overhear("On Fridays Tom plays chess")
    await home.call("dream")
    assert len((await home.call("roll_back", id=backfill["id"]))["kept"]) == 1
    assert await home.recalled("chess") == ["Tom plays chess on Fridays"]


async def test_an_imported_backfill_can_be_rolled_back(awake):
    home = awake.home
    write_notes(awake, "Tom plays chess on Fridays")
    await home.call("backfill")
    before, path = await home.claims(), (await home.call("export"))["path"]
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await home.install()
    await home.call("import", path=path)
    assert await home.claims() == before
    await home.call("roll_back")
    assert await home.claims() == []


async def test_a_backfill_does_not_bring_back_what_is_forgotten_meanwhile(awake):
    home = awake.home
    write_notes(awake, VET)
    vet = await awake.overhear(VET)
    read = home.eve.notebook.async_statements

    async def read_and_forget(path):
        reading = await read(path)
        await home.eve.forgetting.async_forget(doomed, Trace("forgetting"))
        return reading

    doomed, home.eve.notebook.async_statements = ForgetRequest([None], [vet]), read_and_forget
    assert (await home.call("backfill"))["claims"] == []
    assert home.files_with("Zazuki") == []


async def test_forgetting_a_conversation_takes_its_command_out_of_the_diary(awake):
    home = awake.home
    await home.say("brew Zazuki style", on("Coffee Maker"))
    await awake.go_on(minutes=1)
    await home.call("dream")
    assert "DREAMS.md" in home.files_with("Zazuki")
    await home.call("forget", conversation_id=home.conversation_id)
    assert home.files_with("Zazuki") == []


async def test_a_rollback_keeps_what_someone_has_since_asked_to_remember(ripe):
    await ripe.home.call("dream")
    await ripe.home.call("remember", text=VET)
    assert ripe.vet in (await ripe.home.call("roll_back"))["kept"]
    assert await ripe.home.recalled("vet") == [VET]

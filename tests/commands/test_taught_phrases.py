"""A taught phrase is its last version or nothing, and teaching promises only what will happen."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
import pytest

from tests.commands.test_approvals import notifications
from tests.household import EVE, LLM, off, on
from tests.pipeline import Pipeline
from tests.stored import as_format_12, sql

UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}
LAMP = {"action": "light.turn_on", "target": {"entity_id": "light.hall"}}
UNLOCKED = [("lock.front_door", "unlock")]
LIT = [("light.hall", "on")]
HOME = "i am home"
UNKNOWN = ("missing_evidence", "unknown_word", "statement")


async def teach(home, step, text=HOME, user=None, **more):
    return await home.call("teach", user, text=text, actions=[step], **more)


async def approved(home, admin, text=HOME, **more):
    taught = await teach(home, UNLOCK, text, **more)
    await home.call("approve", admin, approval_id=taught["approval_id"])
    assert (await home.say(text, **more)).did == UNLOCKED
    return taught


@pytest.mark.parametrize(
    ("language", "text", "by"),
    [
        ("en", HOME, "id"),
        ("de", "bin daheim", "text"),
        ("nl", "ik ben thuis", "turn"),
        ("fr", "me voilà", "text"),
    ],
)
async def test_a_phrase_that_was_changed_and_removed_opens_no_door(
    freezer, home, anna, language, text, by
):
    await approved(home, anna, text, language=language)
    second = await teach(home, LAMP, text, language=language)
    run = await home.say(text, language=language)
    assert run.did == LIT
    which = {"id": {"id": second["id"]}, "text": {"text": text}}
    await home.call("feedback", verdict="reject", **which.get(by, {"id": run.event["turn_id"]}))
    assert (await home.say(text, language=language)).reason in UNKNOWN
    await home.wait(freezer, days=100)
    await home.reload()
    assert (await home.say(text, language=language)).by == "llm"
    await teach(home, UNLOCK, text, language=language)
    assert (await home.say(text, language=language)).reason == "needs_approval"


async def test_a_removal_that_is_taken_back_does_not_bring_the_approval(home, anna):
    taught = await approved(home, anna)
    await home.call("feedback", verdict="confirm", text=HOME)
    await home.call("feedback", verdict="reject", id=taught["id"])
    assert (await home.say(HOME)).reason in UNKNOWN
    await home.call("feedback", verdict="withdraw", id=taught["id"])
    assert (await home.say(HOME)).reason == "needs_approval"


async def test_teaching_the_same_again_keeps_the_approval(home, anna):
    await approved(home, anna)
    await home.devices["lock.front_door"].async_lock()
    assert (await teach(home, UNLOCK))["approval_id"] is None
    await home.reload()
    assert (await home.say(HOME)).did == UNLOCKED


async def test_a_replaced_version_can_be_neither_approved_nor_confirmed(hass, home, anna):
    first = await teach(home, UNLOCK)
    await teach(home, LAMP)
    assert not notifications(hass)
    with pytest.raises(ServiceValidationError, match="No plan waits"):
        await home.call("approve", anna, approval_id=first["approval_id"])
    with pytest.raises(ServiceValidationError, match="has been replaced"):
        await home.call("feedback", verdict="confirm", id=first["id"])
    assert (await home.say(HOME)).did == LIT


async def test_refuting_a_learned_plan_voids_its_approval(home, anna):
    await home.learn(HOME, off("Front Door"))
    await home.call(
        "approve", anna, approval_id=(await home.call("propose", text=HOME))["approval_id"]
    )
    await home.call("feedback", verdict="refute", text=HOME)
    await home.call("feedback", verdict="withdraw", text=HOME)
    assert (await home.say(HOME)).reason == "needs_approval"


@pytest.mark.parametrize("removed", [False, True])
async def test_an_approval_that_format_12_kept_too_long_is_void(freezer, home, anna, removed):
    first = await teach(home, UNLOCK)
    await home.wait(freezer, minutes=1)
    await home.call("approve", anna, approval_id=first["approval_id"])
    kept = {t: await sql(home, f"SELECT * FROM {t}") for t in ("approvals", "sensitive_plans")}  # noqa: S608
    await home.wait(freezer, minutes=1)
    if removed:
        await home.call("feedback", verdict="reject", text=HOME)
    else:
        await teach(home, LAMP)
    await home.wait(freezer, minutes=1)
    await (home.call("feedback", verdict="withdraw", text=HOME) if removed else teach(home, UNLOCK))
    for table, (row,) in kept.items():
        await sql(home, f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)  # noqa: S608
    await as_format_12(home)
    assert (await home.say(HOME)).reason == "needs_approval"
    assert not await sql(home, "SELECT id FROM approvals")


async def test_no_export_brings_back_what_was_replaced(home, anna):
    await teach(home, LAMP, "glow")
    await teach(home, UNLOCK, "glow", anna)
    await teach(home, LAMP)
    await teach(home, UNLOCK)
    await home.call("feedback", verdict="reject", text=HOME)
    await home.call("export", path="household.db")
    await sql(home, "DELETE FROM experiences")
    await sql(home, "DELETE FROM feedback")
    await home.call("import", path="household.db")
    for text in ("glow", HOME):
        assert (await home.say(text)).reason in UNKNOWN


async def test_importing_an_old_export_brings_nothing_back(home, anna):
    await approved(home, anna)
    await home.call("export", path="old.db")
    await teach(home, LAMP)
    await home.call("import", path="old.db")
    assert (await home.say(HOME)).did == LIT


@pytest.mark.parametrize("verdict", ["refute", "reject", "confirm"])
async def test_teaching_overrules_an_older_verdict(home, verdict):
    await home.learn("glow", on("Pendant" if verdict == "confirm" else "Lantern"))
    await home.call("feedback", verdict=verdict, text="glow")
    await teach(home, LAMP, "glow")
    assert (await home.say("glow")).did == LIT
    await home.reload()
    assert (await home.say("glow")).did == LIT
    await home.call("feedback", verdict="refute", text="glow")
    assert (await home.say("glow")).did != LIT
    await teach(home, LAMP, "glow")
    assert (await home.say("glow")).did == LIT


async def test_a_refuted_plan_stays_refuted_once_the_teaching_is_removed(home):
    await home.learn("glow", on("Lantern"))
    await home.call("feedback", verdict="refute", text="glow")
    await teach(home, LAMP, "glow")
    await home.call("feedback", verdict="reject", text="glow")
    assert (await home.say("glow")).reason == "refuted"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "turn on the pendant"),
        ("de", "schalte das Licht aus"),
        ("nl", "zet Pendant aan"),
        ("fr", "allume Pendant"),
    ],
)
async def test_a_phrase_that_the_matcher_takes_is_refused(
    hass, home, hass_ws_client, language, text
):
    await hass.config.async_update(language=language)
    await Pipeline.create(home, hass_ws_client, EVE, prefer_local=False)
    await teach(home, LAMP, text)
    assert (await home.call("propose", text=text, area_id="kitchen"))["decision"] == "act"
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    assert (await home.call("propose", text=text, area_id="kitchen"))["reason"] == "taken_first"
    with pytest.raises(ServiceValidationError, match="own matcher"):
        await teach(home, LAMP, text)
    assert not home.effects
    assert (await pipeline.run(text, room="kitchen"))["processed_locally"]


@pytest.mark.parametrize("text", ["lumos", "is the pendant on", "turn on the fans in the hall"])
async def test_a_phrase_that_the_matcher_hands_on_runs(home, hass_ws_client, text):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await teach(home, LAMP, text)
    assert (await home.call("propose", text=text))["decision"] == "act"
    await pipeline.run(text)
    assert [effect[:2] for effect in home.effects] == LIT


async def test_a_phrase_of_a_sentence_trigger_is_refused(hass, home, hass_ws_client):
    await Pipeline.create(home, hass_ws_client, LLM)
    automation = {
        "triggers": {"trigger": "conversation", "command": "party [time]"},
        "actions": LAMP,
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await teach(home, LAMP, "party time")
    await Pipeline.create(home, hass_ws_client, EVE, prefer_local=False)
    assert (await home.call("propose", text="party time"))["reason"] == "taken_first"
    with pytest.raises(ServiceValidationError, match="sentence trigger"):
        await teach(home, LAMP, "Party!")
    assert not home.effects


CODES = {
    "en": ("Code red", "secret mode", "code 471", "the door code is banana", "password swordfish"),
    "de": ("Code Rot", "Geheimnis lüften", "Code vier sieben eins", "der Türcode ist Banane"),
    "nl": ("Code rood", "geheim feestje", "pin 4711", "het wachtwoord is zonnebloem"),
    "fr": ("Code rouge", "mode secret", "code 4711", "le code est banane"),
    "es": ("Código rojo", "modo secreto", "clave 4711", "la contraseña es girasol"),
    "it": ("Codice rosso", "piano segreto", "codice 4711", "la password è girasole"),
    "pt": ("Código vermelho", "o segredo", "código 4711", "a senha é girassol"),
    "da": ("Kode rød", "vores hemmelighed", "kode 4711", "kodeordet er solsikke"),
    "sv": ("Kod röd", "vår hemlighet", "kod 4711", "lösenordet är solros"),
    "pl": ("Kod czerwony", "nasz sekret", "kod 4711", "hasło do wifi to słonecznik"),
}


async def test_code_red_is_no_password(home):
    for language, (one, other, *secrets) in CODES.items():
        for text in (one, other):
            await teach(home, LAMP, text, language=language)
            assert (await home.say(text, language=language)).did == LIT, text
        for text in secrets:
            with pytest.raises(ServiceValidationError) as refusal:
                await teach(home, LAMP, text, language=language)
            assert refusal.value.translation_key == "secret", text
    await home.say("alarm", says="Which code?")
    assert (await home.say("Code red", follows=True)).by == "llm"


@pytest.mark.parametrize(
    ("language", "text", "question", "yes"),
    [
        ("en", "let me in", "Are you sure?", "yes"),
        ("de", "lass mich rein", "Bitte bestätige das.", "ja"),
        ("nl", "laat me binnen", "Weet je het zeker?", "ja"),
        ("es", "déjame entrar", "¿Seguro?", "sí"),
    ],
)
async def test_a_plan_keeps_waiting_when_the_llm_asks_back(
    home, anna, language, text, question, yes
):
    await home.learn(text, off("Front Door"), language=language)
    for _ in range(2):
        waiting = await home.say(text, says=question, language=language)
        assert waiting.reason == "needs_approval"
        await home.say(yes, off("Front Door"), follows=True, language=language)
    await home.reload(archive_days=7, sensitive_entities=["switch.buzzer"])
    await home.call("approve", anna, approval_id=waiting.event["approval_id"])
    outcome = await home.say(text, language=language)
    assert (outcome.by, outcome.did) == ("eve", UNLOCKED)


async def test_an_id_from_a_dry_run_outlasts_a_change_of_options(home, anna):
    await home.learn(HOME, off("Front Door"))
    id_ = (await home.call("propose", text=HOME))["approval_id"]
    await home.reload(archive_days=7)
    await home.call("approve", anna, approval_id=id_)
    assert (await home.say(HOME)).by == "eve"

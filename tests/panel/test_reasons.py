"""Each reason is brought about, its advice is followed, and the decision changes."""

from homeassistant.components.intent import async_register_timer_handler
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from custom_components.eve_assist.errors import NotReadyError
from custom_components.eve_assist.home import matcher_turns
from custom_components.eve_assist.model.decision import Detail, Reason
from custom_components.eve_assist.model.plan import PLAY_BEST_HIT

from ..household import EVE, LOOK, lights, off, on
from ..pipeline import Pipeline
from ..turn.test_echo import WINDOW, at_once
from ..turn.test_music import Library
from .test_turn import FRONTEND

BREW = "brew time"
COFFEE = on("Coffee Maker")
LANTERN = {"action": "light.turn_on", "target": {"entity_id": "light.hall"}}
PAUSE = "switch.eve_assist_learning"
COVERED = set()


def cases(*rows, names=""):
    """Parametrise a test by the reason or detail that it is about, and note that."""
    rows = [row if isinstance(row, tuple) else (row,) for row in rows]
    COVERED.update(row[0] for row in rows)
    return pytest.mark.parametrize(("cause", *names.split()), rows)


def advice(cause):
    """Return how the panel's English advice begins."""
    file, table = ("details", "detailRemedyText")
    if isinstance(cause, Reason):
        file, table = ("reasons", "remedyText")
    source = (FRONTEND / f"ui/decision/{file}.ts").read_text().partition(f"const {table}")[2]
    return source.partition(f"\n  {cause}: [")[2].split('"')[1]


class Page:
    """The page of the last turn, as an admin uses it."""

    def __init__(self, home, admin):
        self.home = home
        self.admin = admin
        self.room = None

    async def say(self, cause, text, *calls, **rest):
        """Say a sentence that EVE does not take, and open its page."""
        self.text = text
        self.room = rest.get("room")
        await self.home.say(text, *calls, **rest)
        await self.open(cause)

    async def open(self, cause):
        event = self.home.decisions[-1].data
        assert event["reason" if isinstance(cause, Reason) else "detail"] == cause, event
        self.turn_id = event["turn_id"]
        self.options = await self.admin("remedies", turn_id=self.turn_id)

    def offers(self, kind):
        (remedy,) = [each for each in self.options["remedies"] if each["kind"] == kind]
        return remedy

    async def teach(self, action=LANTERN):
        self.offers("teach")
        assert self.options["now"]["teachable"]
        await self.admin("learning/teach", text=self.text, actions=[action])

    async def judge(self, verdict):
        assert verdict in self.options["verdicts"]
        await self.admin("learning/judge", experience_id=self.turn_id, verdict=verdict)

    async def take_back(self):
        for id_ in self.offers("withdraw")["experience_ids"]:
            await self.admin("learning/judge", experience_id=id_, verdict="withdraw")

    async def approve(self):
        await self.admin("learning/approve", approval_id=self.offers("approve")["approval_id"])

    async def is_eves(self, text=None, **rest):
        """Check that the page promises it, and that a conversation bears it out."""
        now = (await self.admin("remedies", turn_id=self.turn_id))["now"]
        if text is None and now:
            assert now["decision"] == "act", now
        outcome = await self.home.say(text or self.text, **{"room": self.room} | rest)
        assert (outcome.by, outcome.event["decision"]) == ("eve", "act"), outcome.event


@pytest.fixture
def page(home, admin):
    return Page(home, admin)


async def switch_learning(home, way):
    await home.hass.services.async_call("switch", f"turn_{way}", {"entity_id": PAUSE}, True)


@cases(
    (Reason.NEGATION, "do not leave me in the dark"),
    (Reason.EXCEPTION, "everything off except the lantern"),
    (Reason.DELAY, "see you tomorrow"),
    (Reason.CONDITION, "lantern on if you like"),
    (Reason.QUESTION, "who is afraid of the dark?"),
    (Reason.CORRECTION, "no, I meant the lantern"),
    names="text",
)
async def test_repeating_changes_nothing_and_teaching_does(home, page, cause, text):
    await home.learn(text, on("Lantern"))
    await home.wait(minutes=10)
    await page.say(cause, text)
    await page.teach()
    await page.is_eves()


@cases((Reason.STATEMENT, "it is gloomy"), (Reason.UNKNOWN_WORD, BREW), names="text")
async def test_two_answers_of_the_llm_settle_it(home, page, cause, text):
    await page.say(cause, text, COFFEE)
    await home.say(text, COFFEE)
    await page.is_eves()


@cases(Reason.MISSING_EVIDENCE, Reason.CONFLICTING_EVIDENCE)
async def test_right_settles_it_until_that_is_taken_back(home, page, cause):
    await home.say(BREW, COFFEE)
    if cause is Reason.CONFLICTING_EVIDENCE:
        await home.say(BREW, on("Lantern"))
    await page.say(cause, BREW, on("Pendant"))
    await page.judge("confirm")
    await page.judge("confirm")
    await page.is_eves()
    page.options = await page.admin("remedies", turn_id=page.turn_id)
    assert (page.options["verdict"], page.options["verdicts"]) == ("confirm", ["withdraw"])
    await page.judge("withdraw")
    assert (await home.say(BREW)).by == "llm"


@cases(Reason.DISPUTED)
async def test_right_settles_a_dispute(home, page, cause):
    await home.say("unlock the front door", on("Front Door"))
    await page.say(cause, "unlock the front door", on("Front Door"))
    await page.judge("confirm")
    await page.is_eves()


@cases(
    (Reason.ANSWER, BREW, "Which one?"),
    (Reason.PREVIOUS_TURN, "that too", "OK."),
    names="text says",
)
async def test_a_command_of_its_own_is_taken(home, page, cause, text, says):
    await home.learn(BREW, COFFEE)
    await home.say("hello", says=says)
    await page.say(cause, text, follows=True)
    assert page.options["now"] is None
    await page.is_eves(BREW)


@cases(Reason.TOO_LONG)
async def test_a_shorter_sentence_is_learned(home, page, cause):
    await page.say(cause, f"{BREW} " * 100, COFFEE)
    assert not page.options["now"]["teachable"]
    await home.learn(BREW, COFFEE)
    await page.is_eves(BREW)


@cases(Reason.UNKNOWN_PLACE)
async def test_a_nickname_gives_the_room(home, page, cause):
    await home.reload(primer=True)
    await page.say(cause, "turn on the lights in the attic")
    words = page.offers("nickname")["words"]
    await page.admin("remedies/nickname", nickname=words, area_id="office", language="en")
    await page.is_eves()


async def test_a_nickname_gives_the_device(home, page):
    await home.reload(primer=True)
    await page.say(Reason.UNKNOWN_WORD, "turn on the glowworm")
    words = page.offers("nickname")["words"]
    await page.admin("remedies/nickname", nickname=words, entity_id="light.hall", language="en")
    await page.is_eves()


@cases(Reason.AMBIGUOUS)
async def test_an_ambiguous_sentence_is_taught(home, page, cause):
    await home.learn("pendant off", off("Pendant"))
    await home.learn("lantern off", off("Lantern"))
    await page.say(cause, "pendant off uh lantern off")
    await page.teach()
    await page.is_eves()


@cases(
    (Reason.LIVE_STATE, "surprise me", [on("Lantern")], "OK."),
    (Reason.NOT_REPEATABLE, "lantern on and pick a number", [on("Lantern")], "I pick 17."),
    names="text calls says",
)
async def test_a_fixed_action_is_taught(home, page, cause, text, calls, says):
    await home.learn(text, LOOK, *calls, says=says)
    await page.say(cause, text)
    await page.teach()
    await page.is_eves()


@cases(Reason.REFUTED)
async def test_wrong_stops_a_plan_until_that_is_taken_back(home, page, cause):
    await home.learn(BREW, COFFEE)
    page.turn_id = (await home.say(BREW)).event["turn_id"]
    page.options = await page.admin("remedies", turn_id=page.turn_id)
    await page.judge("refute")
    await page.say(cause, BREW, COFFEE)
    assert page.options["verdicts"] == []
    await page.take_back()
    await page.is_eves()


@cases(Reason.SUSPENDED)
async def test_a_correction_is_taken_back(home, page, cause):
    await home.learn(BREW, COFFEE)
    await home.say(BREW)
    await home.say("no, that's wrong", follows=True)
    await page.say(cause, BREW, COFFEE)
    await page.take_back()
    await page.is_eves()


@cases(Detail.VERDICT)
async def test_a_rejected_phrase_comes_back(home, page, cause):
    await home.call("teach", text=BREW, actions=[LANTERN])
    await home.call("feedback", text=BREW, verdict="reject")
    await page.say(cause, BREW)
    await page.take_back()
    await page.is_eves()


@cases(Reason.REMOVED)
async def test_a_removed_phrase_is_restored(home, page, cause):
    await home.learn(BREW, COFFEE)
    await page.admin("learning/remove", experience_id=home.decisions[-1].data["turn_id"])
    await page.say(cause, BREW, COFFEE)
    await page.admin("learning/restore", experience_id=page.offers("restore")["experience_id"])
    await page.is_eves()


@cases(Detail.PAUSED)
async def test_learning_is_resumed(home, page, cause):
    await switch_learning(home, "off")
    await home.learn(BREW, COFFEE)
    await page.say(cause, BREW, COFFEE)
    assert page.options["remedies"] == [{"kind": "resume"}]
    await page.admin("remedies/resume")
    assert home.hass.states.get(PAUSE).state == "on"
    assert (await page.admin("remedies", turn_id=page.turn_id))["remedies"] == []
    await home.learn(BREW, COFFEE)
    await page.is_eves()


async def test_learning_is_resumed_without_its_switch(home, admin):
    await switch_learning(home, "off")
    er.async_get(home.hass).async_remove(PAUSE)
    await home.settle()
    await admin("remedies/resume")
    await home.learn(BREW, COFFEE)
    assert (await home.say(BREW)).by == "eve"


@cases(Reason.HELD_BY_CLAIM)
async def test_the_claim_is_named_to_who_may_see_it(home, page, resident, ben, cause):
    await home.learn("reading light on", on("Floor Lamp"))
    text = "the reading light is the Desk Lamp"
    id_ = (await home.call("remember", text=text))["id"]
    bens = await home.say("reading light on", user=ben)
    shown = await resident("remedies", turn_id=bens.event["turn_id"])
    assert shown["now"]["claims"] == [{"id": None, "text": None}]
    assert shown["remedies"] == shown["verdicts"] == []
    await page.say(cause, "reading light on", on("Desk Lamp"))
    turn = await page.admin("turn", turn_id=page.turn_id)
    assert turn["decision"]["claims"] == [{"id": id_, "text": text}]
    assert page.options["verdicts"] == []
    await page.admin("review_claim", claim_id=page.offers("claim")["id"], verdict="retire")
    await page.is_eves()


@cases(Reason.OUT_OF_RANGE)
async def test_a_value_within_the_limits_is_taken(home, page, cause):
    target = {"entity_id": "climate.office"}
    await home.teach("crank {number}", "climate.set_temperature", target, temperature="{number}")
    await page.say(cause, "crank 900")
    await page.is_eves("crank 21")


@cases(Reason.OUT_OF_REACH, Detail.NOT_EXPOSED)
async def test_a_device_is_exposed(home, page, cause):
    await home.learn(BREW, lights("on", "Hall") if cause is Detail.NOT_EXPOSED else on("Lantern"))
    home.expose("light.hall", False)
    await page.say(cause, BREW)
    assert (page.options["now"]["devices"], page.offers("expose")) == (
        ["Lantern"],
        {"kind": "expose"},
    )
    home.expose("light.hall")
    await page.is_eves()


@cases(Detail.UNAVAILABLE)
async def test_a_device_comes_back(home, page, cause):
    await home.learn(BREW, COFFEE)
    home.unplug("switch.coffee")
    await page.say(cause, BREW)
    assert page.options["now"]["devices"] == ["Coffee Maker"]
    home.hass.states.async_set("switch.coffee", "off", {"friendly_name": "Coffee Maker"})
    home.devices["switch.coffee"]._attr_available = True  # noqa: SLF001
    await page.is_eves()


@cases(Detail.DELETED)
async def test_a_deleted_device_is_replaced(home, page, cause):
    await home.learn(BREW, COFFEE)
    er.async_get(home.hass).async_remove("switch.coffee")
    await home.settle()
    await page.say(cause, BREW)
    await page.teach()
    await page.is_eves()


@cases((Detail.NOTHING_PLAYING, False), (Detail.NOTHING_PLAYING, True), names="primer")
async def test_something_is_playing(home, page, cause, primer):
    await home.reload(primer=primer)
    await home.add("media_player.box", "Box", "office", kind=Library)
    if not primer:
        await home.teach("pause the music", "media_player.media_pause", {"area_id": "office"})
    home.devices["media_player.box"].obey("off", {}, state="idle")
    await page.say(cause, "pause the music", room="office")
    home.devices["media_player.box"].reset(on=True, level=20)
    await page.is_eves()


@cases(Detail.NO_DEVICE)
async def test_a_room_with_such_a_device_is_named(home, page, cause):
    await home.teach("glow", "light.turn_on", {"area_id": "hall"})
    er.async_get(home.hass).async_update_entity("light.hall", area_id="office")
    await page.say(cause, "glow")
    await page.teach()
    await page.is_eves()


@cases(
    (Reason.NO_ROOM, "taught"), (Detail.NO_ROOM, "llm"), (Detail.NO_ROOM, "primer"), names="source"
)
async def test_a_satellite_gets_a_room(hass, home, page, cause, source):
    if source == "taught":
        await home.teach("lights off", "light.turn_off", "here")
    elif source == "llm":
        for room in ("kitchen", "bedroom"):
            await home.learn("lights off", lights("off", room.title()), room=room)
    else:
        await home.reload(primer=True)
    device_id = home.satellites["hall"]
    satellite = er.async_get(hass).async_get_or_create(
        "assist_satellite", "test", "hall", device_id=device_id
    )
    hass.states.async_set(satellite.entity_id, "idle")
    dr.async_get(hass).async_update_device(device_id, area_id=None)
    await page.say(cause, "lights off", room="hall")
    assert page.offers("satellite")["device_id"] == device_id
    dr.async_get(hass).async_update_device(device_id, area_id="hall")
    await page.is_eves("lights off")


@cases(Reason.NOTHING_FOUND)
async def test_the_player_finds_the_music(home, page, cause):
    box = await home.add("media_player.box", "Box", "office", kind=Library)
    await home.teach("wake me", PLAY_BEST_HIT, {"area_id": "office"}, search_query="Pop")
    box.has_music = False
    await page.say(cause, "wake me")
    assert page.options["now"]["reason"] == cause
    box.has_music = True
    await page.is_eves()


@cases(Reason.NO_TIMER)
async def test_a_satellite_with_timers_is_used(hass, home, page, cause):
    async_register_timer_handler(hass, home.satellites["kitchen"], lambda *_: None)
    await home.teach("egg time", "intent.HassStartTimer", minutes=5)
    await page.say(cause, "egg time", room="hall")
    tried = await page.admin("propose", text="egg time", area_id="kitchen")
    assert tried["decision"] == "act"


@cases(Reason.NOT_ON_LIST)
async def test_the_item_is_said_as_it_is_written(home, page, cause):
    await home.teach(
        "strike {item}", "todo.remove_item", {"entity_id": "todo.shopping"}, item="{item}"
    )
    home.devices["todo.shopping"].reset(on=False, level=0, items=["Bread"])
    await page.say(cause, "strike loaf")
    page.offers("lists")
    await page.is_eves("strike bread")


@cases(Reason.NOT_PERMITTED)
async def test_a_user_gets_the_permission(hass, home, open_panel, page, cause):
    guest = await hass.auth.async_create_user("Guest", group_ids=["system-read-only"])
    await home.learn(BREW, COFFEE)
    await Page(home, await open_panel(guest)).say(cause, BREW, user=guest)
    await hass.auth.async_update_user(guest, group_ids=["system-users"])
    assert (await home.say(BREW, user=guest)).by == "eve"


@cases(Reason.SENSITIVE, Reason.NEEDS_APPROVAL)
async def test_a_sensitive_plan_is_taught_and_approved(home, page, cause):
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}
    await home.call("teach", text="open sesame", actions=[unlock])
    text = "open sesame"
    if cause is Reason.SENSITIVE:
        text = "open sesame please"
        await page.say(cause, text)
        await page.teach(unlock)
    await page.say(Reason.NEEDS_APPROVAL, text)
    await page.approve()
    await page.is_eves()


@cases((Reason.OBSERVING, "observe"), names="mode")
async def test_the_mode_is_changed(home, page, cause, mode):
    await home.learn(BREW, COFFEE)
    await home.reload(mode=mode)
    await page.say(cause, BREW, COFFEE)
    page.offers("act")
    for _ in range(2):
        await page.admin("remedies/act")
    await page.is_eves()


@cases(Reason.TAKEN_FIRST, Detail.MATCHER)
async def test_the_matcher_is_no_longer_preferred(home, open_panel, anna, hass_ws_client, cause):
    text = "turn on the Pendant"
    await home.learn(text, on("Pendant"))
    await Pipeline.create(home, hass_ws_client, EVE)
    admin = await open_panel(anna)
    tried = await admin("propose", text=text)
    assert cause in (tried["reason"], tried["detail"])
    assert tried["instead"][0]["entities"][0]["name"] == "Pendant"
    assert (tried["remedies"], tried["teachable"]) == ([{"kind": "assistants"}], False)
    pipeline = await Pipeline.create(home, hass_ws_client, EVE, prefer_local=False)
    assert (await admin("propose", text=text))["decision"] == "act"
    await pipeline.run(text)
    assert home.decisions[-1].data["handled_by"] == "eve"


@cases(Detail.TRIGGER)
async def test_other_words_get_past_a_trigger(hass, home, open_panel, anna, hass_ws_client, cause):
    await home.call("teach", text="party lights", actions=[LANTERN])
    await Pipeline.create(home, hass_ws_client, EVE)
    admin = await open_panel(anna)
    automation = {"triggers": {"trigger": "conversation", "command": "party"}, "actions": LANTERN}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    tried = await admin("propose", text="party")
    assert (tried["detail"], tried["remedies"]) == (cause, [{"kind": "automations"}])
    assert (await admin("propose", text="party lights"))["decision"] == "act"


@cases(Detail.NOTHING_TO_UNDO)
async def test_undo_is_said_after_an_action(home, page, cause):
    await page.say(cause, "undo", room="hall")
    await home.say(BREW, COFFEE, room="hall")
    await page.is_eves()


@cases(Reason.ECHO)
async def test_an_echo_is_said_again(home, page, monkeypatch, cause):
    await home.learn(BREW, COFFEE)
    monkeypatch.setattr(matcher_turns, "ONE_UTTERANCE", WINDOW)
    await at_once(home, kitchen=BREW, hall=BREW)
    await page.open(cause)
    page.room = "hall"
    await page.is_eves(BREW)


@cases((Reason.NOT_READY, NotReadyError), (Reason.INTERNAL_ERROR, ValueError), names="error")
async def test_a_fault_passes(home, page, monkeypatch, cause, error):
    async def fail(*_):
        raise error

    await home.learn(BREW, COFFEE)
    home.expects_errors = cause is Reason.INTERNAL_ERROR
    with monkeypatch.context() as patch:
        patch.setattr(home.eve.commands, "async_decide_parsed", fail)
        await home.say(BREW, COFFEE)
    await page.open(cause)
    assert advice(Reason.INTERNAL_ERROR).startswith("Nothing")
    await page.is_eves(BREW)


@cases(
    (Reason.SECRET, None, "the alarm code is 471193"),
    (Detail.SECRET, None, "remember that the alarm code is 471193"),
    (Detail.FORGETTING, None, "forget that the bins go out on Monday"),
    (
        Detail.REMEMBERING,
        "remember that the bins go out on Monday",
        "remember that the bins go out on Friday",
    ),
    (Detail.CANNOT_UNDO, "bolt it", "undo"),
    names="before text",
)
async def test_where_nothing_helps_the_panel_says_so(home, page, cause, before, text):
    await home.teach("bolt it", "lock.lock", {"entity_id": "lock.front_door"})
    home.hass.states.async_set("lock.front_door", "unlocked")
    if before:
        await home.say(before, off("Lantern"), room="hall")
    await page.say(cause, text, room="hall")
    assert page.options["remedies"] == page.options["verdicts"] == []
    assert advice(cause).startswith("Nothing")


def test_no_reason_and_no_detail_lacks_a_case():
    assert {*Reason, *Detail} == COVERED

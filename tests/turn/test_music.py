"""Searching for music and playing it, as an LLM showed."""

import asyncio

from homeassistant.components import media_player
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
import pytest

from benchmarks.testhome.devices import Player
from custom_components.eve_assist.home.calls import CallWindow
from custom_components.eve_assist.home.observe import observe
from custom_components.eve_assist.home.searches import SEARCH_AND_PLAY
from custom_components.eve_assist.home.tool_use import ToolUse
from custom_components.eve_assist.model.plan import PLAY_BEST_HIT
from tests.household import on

WAKE = "something to wake up to"


class Library(Player):
    """A search gives a folder, then the studio take and a live one."""

    searches = 0
    has_music = True
    trouble = None

    async def async_search_media(self, query):
        self.searches += 1
        if self.trouble:
            await self.trouble()
        words = query.search_query.lower()
        takes = ("folder", "studio", "live") if self.has_music else ("folder",)
        hits = [
            media_player.BrowseMedia(
                media_class="track",
                media_content_id=f"{take}:{words}",
                media_content_type="music",
                title=f"{words.title()} ({take})",
                can_play=take != "folder",
                can_expand=False,
            )
            for take in takes
        ]
        return media_player.SearchMedia(result=[] if words == "gibberish" else hits)

    async def async_play_media(self, media_type, media_id, **kwargs):
        self.obey("play", {"id": media_id}, state="playing")


def search(query, **rest):
    return "search_media", {"search_query": query} | rest


def play(content_id, **rest):
    return "play_media", {"media_content_id": content_id, "media_content_type": "music"} | rest


def best(query, **player):
    return search(query, **player), play(f"studio:{query.lower()}", **player)


def started(outcome):
    return [(effect[0], effect[2]["id"]) for effect in outcome.effects]


@pytest.fixture
async def box(home):
    """The kitchen's player. The office and the hall have one too."""
    await home.add("media_player.shelf", "Shelf", "office", kind=Library)
    await home.add("media_player.cube", "Cube", "hall", kind=Library)
    return await home.add("media_player.box", "Box", "kitchen", kind=Library)


async def last_step(home):
    (step,) = max(await home.stored(), key=lambda experience: experience.id).plan
    return step


async def test_the_best_hit_is_searched_anew_however_the_llm_found_the_player(home, box):
    await home.say(WAKE, *best("Morning Pop", player_name="Box"), room="kitchen")
    await home.say(WAKE, *best("morning pop"), room="kitchen")
    for experience in await home.stored():
        (step,) = experience.plan
        assert (step.action, step.target.id) == (PLAY_BEST_HIT, "kitchen")
        assert not experience.depends_on
    third = await home.say(WAKE, room="kitchen")
    assert (third.by, box.searches) == ("eve", 3)
    assert started(third) == [("media_player.box", "studio:morning pop")]
    assert third.speech == "Playing Morning Pop (studio)."


async def test_a_title_that_asks_leaves_no_question_open(home, box):
    await home.teach(WAKE, PLAY_BEST_HIT, {"area_id": "kitchen"}, search_query="Is this love?")
    await home.learn("light the lantern", on("Lantern"))
    assert (await home.say(WAKE)).speech == "Playing Is This Love (studio)."
    assert (await home.say("light the lantern", follows=True)).by == "eve"


@pytest.mark.parametrize(
    ("more", "action"), [({}, [PLAY_BEST_HIT]), ({"media_class": "album"}, [])]
)
async def test_the_intent_that_searches_and_plays_is_the_same_step(home, box, more, action):
    args = {"search_query": "Pop", "name": "Box"} | more
    context = Context()
    window = CallWindow(home.hass, context)
    slots = {name: {"value": value} for name, value in args.items()}
    await intent.async_handle(home.hass, "test", SEARCH_AND_PLAY, slots, context=context)
    window.close()
    seen = observe(home.eve.home, window, [ToolUse(SEARCH_AND_PLAY, args, {})], None)
    assert [step.action for step in seen.steps] == action
    assert bool(seen.depends_on) == bool(more)


async def test_music_follows_the_speaker_once_two_rooms_got_their_own(home, box):
    await home.learn(WAKE, *best("Pop"), room="kitchen")
    assert (await home.say(WAKE, *best("Pop"), room="office")).by == "llm"
    assert started(await home.say(WAKE, room="hall")) == [("media_player.cube", "studio:pop")]
    assert (await home.say(WAKE, room="bedroom")).effects == []


@pytest.mark.parametrize(
    "calls",
    [
        [search("Pop"), play("live:pop")],
        [search("gibberish"), *best("Pop")],
        [search("Rock"), *best("Pop")],
        [search("Pop", within_media_content_id="folder:x"), play("studio:pop")],
        [search("Pop", player_name="Shelf"), play("studio:pop")],
        [search("Pop", player_name="Shelf"), *best("Pop")],
    ],
)
async def test_a_choice_among_results_stays_with_the_llm(home, box, calls):
    await home.learn(WAKE, *calls, room="kitchen")
    assert (await last_step(home)).action == "media_player.play_media"
    third = await home.say(WAKE, room="kitchen")
    assert (third.by, third.reason) == ("llm", "live_state")


@pytest.mark.parametrize("text", ["play something else", "play a random song"])
async def test_a_wish_for_a_change_is_not_frozen(home, box, text):
    await home.learn(text, *best("Pop"), room="kitchen")
    assert (await home.say(text, room="kitchen")).by == "llm"


@pytest.mark.parametrize(
    ("text", "query", "scope"),
    [("put jazz on the box", "jazz", "entity"), ("put on music box", "Music Box", "area")],
)
async def test_only_words_outside_the_search_name_a_player(home, box, text, query, scope):
    await home.say(text, *best(query, player_name="Box"), room="kitchen")
    assert (await last_step(home)).target.scope == scope


async def test_a_room_with_two_players_gets_only_the_one_that_the_llm_took(home, box):
    await home.learn(WAKE, *best("Pop"), room="kitchen")
    await home.say(WAKE, *best("Pop"), room="hall")
    await home.add("media_player.telly", "Telly", "office", kind=Library)
    calls = (search("Pop"), *best("Pop", player_name="Shelf"))
    assert (await home.say(WAKE, *calls, room="office")).reason == "ambiguous"
    await home.learn(WAKE, *calls, room="office")
    own = await home.say(WAKE, room="office")
    assert started(own) == [("media_player.shelf", "studio:pop")]


async def fail():
    raise HomeAssistantError("offline")


@pytest.mark.parametrize("trouble", [None, fail, lambda: asyncio.Event().wait()])
async def test_without_a_hit_nothing_is_done_and_the_llm_is_asked(home, box, trouble, monkeypatch):
    monkeypatch.setattr("custom_components.eve_assist.home.best_hit.SEARCH_SECONDS", 0.05)
    lamp = {"action": "light.turn_on", "target": {"entity_id": "light.kitchen"}}
    music = {"action": PLAY_BEST_HIT, "target": "here", "data": {"search_query": "Pop"}}
    await home.call("teach", text=WAKE, actions=[lamp, music])
    assert (await home.say(WAKE, room="kitchen")).by == "eve"
    box.has_music = trouble is not None
    box.trouble = trouble
    outcome = await home.say(WAKE, room="kitchen")
    assert (outcome.by, outcome.reason, outcome.effects) == ("llm", "nothing_found", [])


async def test_a_dry_run_searches_and_a_user_without_permission_does_not(home, box, anna):
    await home.teach(WAKE, PLAY_BEST_HIT, {"area_id": "kitchen"}, search_query="Pop")
    (step,) = (await home.call("propose", text=WAKE))["plan"]
    assert (step["action"], step["data"]) == (PLAY_BEST_HIT, {"search_query": "Pop"})
    assert (box.searches, home.effects) == (1, [])
    guest = await home.hass.auth.async_create_user("Guest", group_ids=["system-read-only"])
    assert (await home.call("propose", guest, text=WAKE))["reason"] == "not_permitted"
    refused = await home.say(WAKE, context=Context(user_id=guest.id))
    assert (refused.reason, box.searches) == ("not_permitted", 1)


@pytest.mark.parametrize("data", [{}, {"search_query": " "}, {"search_query": "a", "more": 1}])
async def test_a_taught_search_needs_its_words_and_nothing_else(home, box, data):
    with pytest.raises(HomeAssistantError, match="does not accept"):
        await home.teach(WAKE, PLAY_BEST_HIT, {"area_id": "kitchen"}, **data)

"""Searching in a running home, while the model loads, works, fails and goes."""

import asyncio
from datetime import timedelta
from pathlib import Path
from threading import Event

from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.eve_assist.embedding import source as model
from custom_components.eve_assist.embedding.engine import ModelError
from custom_components.eve_assist.memory.finder import first_of
from custom_components.eve_assist.model.claim import ClaimChange
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.model.search import RELEVANT, Method
from tests.models import multilingual_folder

DOG, BINS = "Unser Hund heißt Bello.", "Der Müll wird dienstags abgeholt."
ON = {"embeddings": True, "model_folder": "models/mine"}


class FakeModel:
    """Knows dogs from everything else. A test can hold up its loading, or one text."""

    model_id = "first"

    def __init__(self):
        self.texts, self.folders, self.log = [], [], []
        self.holds = self.error = None
        self.held, self.go_on = Event(), Event()

    def pass_by(self, what):
        if what == self.holds:
            self.held.set()
            assert self.go_on.wait(30)
            self.log.append("went on")
        if self.error:
            raise self.error

    def load(self, folder):
        self.folders.append(folder)
        self.pass_by("load")
        return self

    def embed(self, texts):
        self.texts += texts
        self.pass_by(texts[0])
        return np.eye(2, dtype=np.float32)[[int("Hund" in t or "dog" in t) for t in texts]]

    def close(self):
        self.log.append("closed")

    async def until_held(self):
        assert await asyncio.to_thread(self.held.wait, 30)


@pytest.fixture
def fake(monkeypatch):
    fake = FakeModel()
    monkeypatch.setattr(model, "load_embedder", fake.load)
    yield fake
    fake.go_on.set()


async def search(home, query, accept=lambda _: True, limit=5, **more):
    hits = first_of(await home.eve.finder.async_rank(query, **more), accept, limit)
    return [hit.claim.text for hit in hits if hit.relevance >= RELEVANT]


async def remember(home, text):
    """Store a claim without waiting for the background."""
    call = home.hass.services.async_call
    return (await call("eve_assist", "remember", {"text": text}, True, return_response=True))["id"]


async def switch_on(home):
    """Reload without waiting for the model."""
    home.hass.config_entries.async_update_entry(home.entry, options=ON)
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.eve.commands.async_learner("en")


async def change(home, edit):
    await home.eve.memory.async_change(edit, Trace("test"))


async def stored_vectors(home):
    count = "SELECT count(*) FROM vectors"
    return await home.eve.store.async_call(lambda db: db.execute(count).fetchone()[0])


def repairs(hass):
    issues = ir.async_get(hass).issues.values()
    return [
        i.translation_placeholders["reason"]
        for i in issues
        if i.translation_key == "model_unusable"
    ]


async def an_hour_later(home):
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(hours=1))
    await home.settle()


async def test_a_claim_is_found_at_once_and_after_a_restart(home):
    await remember(home, DOG)
    assert await search(home, "Hundes") == [DOG]
    await home.reload()
    assert await search(home, "Hundes") == [DOG]
    assert home.eve.finder.unindexed == 0


async def test_the_filter_comes_before_the_limit(home):
    for text in (DOG, "Der Hund der Nachbarn bellt jeden Abend im Garten."):
        await remember(home, text)
    assert await search(home, "Hund", limit=1) == [DOG]
    assert "Nachbarn" in (await search(home, "Hund", lambda c: c.text != DOG, limit=1))[0]


async def test_a_search_by_embedding_needs_the_model(home):
    with pytest.raises(ServiceValidationError, match="needs the model"):
        await search(home, "Hund", method=Method.EMBEDDING)


async def test_the_real_model_answers_an_english_question(home):
    folder = await home.hass.async_add_executor_job(multilingual_folder)
    await home.reload(embeddings=True, model_folder=str(folder))
    dog, _ = [await home.call("remember", text=text) for text in (DOG, BINS)]
    assert await search(home, "What is our dog called?") == [DOG]
    assert await search(home, "When is the trash collected?", method=Method.EMBEDDING) == [BINS]
    assert await search(home, "When is the trash collected?", method=Method.LEXICAL) == []
    assert np.linalg.norm(home.eve.finder.vector_of(dog["id"])) == pytest.approx(1)


async def test_only_another_model_embeds_a_claim_again(hass, home, fake):
    await remember(home, DOG)
    await home.reload(**ON)
    await home.reload()
    assert (fake.texts, home.eve.finder.unindexed) == ([DOG], 0)
    assert fake.folders[0] == Path(hass.config.config_dir, "models/mine")
    fake.model_id = "second"
    await home.reload()
    assert (fake.texts, await stored_vectors(home)) == ([DOG, DOG], 1)
    assert await search(home, "dog") == [DOG]


async def test_words_serve_while_the_model_loads(home, fake):
    fake.holds = "load"
    await switch_on(home)
    await fake.until_held()
    assert home.eve.finder.unindexed > 0
    await remember(home, DOG)
    assert await search(home, "Hund") == [DOG]
    fake.go_on.set()
    await home.settle()
    assert home.eve.finder.unindexed == 0


async def test_a_slow_model_leaves_the_search_to_words(home, fake):
    await remember(home, DOG)
    await home.reload(**ON)
    fake.holds = "Bello"
    assert await search(home, "Bello", seconds=0.01) == [DOG]
    assert "went on" not in fake.log
    fake.go_on.set()
    await home.settle()


async def test_a_query_does_not_wait_for_the_backlog(home, fake):
    await home.reload(**ON)
    await home.call("remember", text=DOG)
    fake.holds = BINS
    await remember(home, BINS)
    await fake.until_held()
    assert (await search(home, "dog"), home.eve.finder.unindexed) == ([DOG], 1)
    fake.go_on.set()
    await home.settle()


async def test_embedding_waits_for_the_end_of_a_turn(home, fake):
    await home.reload(**ON)
    during = []

    async def meanwhile():
        await remember(home, DOG)
        await search(home, "Hund")
        during.extend(fake.texts)

    home.llm.before = meanwhile
    await home.say("Tell me a story")
    assert "Hund" in during
    assert DOG not in during
    assert DOG in fake.texts


async def test_vectors_follow_an_edit_and_a_removal(home, fake):
    await home.reload(**ON)
    id_ = (await home.call("remember", text=DOG))["id"]
    fake.holds = BINS
    await change(home, lambda draft: draft.move(draft.get(id_), ClaimChange.EDITED, text=BINS))
    await fake.until_held()
    assert (await search(home, "dog"), await stored_vectors(home)) == ([], 0)
    await change(home, lambda draft: draft.remove(id_))
    fake.go_on.set()
    await home.settle()
    assert (await search(home, "Müll"), await stored_vectors(home)) == ([], 0)
    assert home.eve.finder.vector_of(id_) is None


async def test_a_removed_claim_takes_its_stored_vector(home, fake):
    await home.reload(**ON)
    id_ = (await home.call("remember", text=DOG))["id"]
    assert await stored_vectors(home) == 1
    await change(home, lambda draft: draft.remove(id_))
    assert await stored_vectors(home) == 0


@pytest.mark.parametrize("busy_with", ["load", DOG])
async def test_unloading_closes_the_model_after_its_work(hass, home, fake, busy_with):
    await remember(home, DOG)
    fake.holds = busy_with
    await switch_on(home)
    await fake.until_held()
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    fake.go_on.set()
    await home.settle()
    await home.settle()
    assert fake.log == ["went on", "closed"]


async def test_a_missing_folder_gives_a_repair_until_the_option_is_off(hass, home):
    await remember(home, DOG)
    await home.reload(**ON)
    (reason,) = repairs(hass)
    assert "models/mine does not exist" in reason
    assert (await search(home, "Hund"), home.eve.finder.unindexed) == ([DOG], 1)
    await home.reload(embeddings=False)
    assert repairs(hass) == []


async def test_a_model_that_breaks_is_loaded_again_later(hass, home, fake):
    await home.reload(**ON)
    await home.call("remember", text=DOG)
    fake.error = MemoryError()
    assert await search(home, "Hund") == [DOG]
    await home.call("remember", text=BINS)
    assert repairs(hass) == ["The model failed with MemoryError."]
    fake.error = None
    await an_hour_later(home)
    assert (repairs(hass), home.eve.finder.unindexed, fake.texts.count(DOG)) == ([], 0, 1)


async def test_a_download_shows_progress_and_is_tried_again(hass, home, fake, monkeypatch):
    shown, reachable = [], False

    async def fetch(_, progress):
        if not reachable:
            raise ModelError("The hub is unreachable.")
        for megabytes in range(477):
            progress(megabytes * 10**6, 476 * 10**6)
        return Path("downloaded")

    def note(update, notifications):
        shown.extend((update, each["message"]) for each in notifications.values())

    monkeypatch.setattr(model, "async_fetch_model", fetch)
    persistent_notification.async_register_callback(hass, callback(note))
    await home.reload(embeddings=True)
    assert repairs(hass) == ["The hub is unreachable."]
    reachable = True
    await an_hour_later(home)
    assert (repairs(hass), fake.folders) == ([], [Path("downloaded")])
    assert len(shown) == 12
    assert "238 of 476 MB" in shown[5][1]
    assert shown[-1][0] == persistent_notification.UpdateType.REMOVED

"""A batch that goes wrong."""

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.eve_assist.extraction import ai_task as asking
from custom_components.eve_assist.model.event import EventType
from custom_components.eve_assist.runtime import QUEUE_CHANGED
from tests.llm_server import hangs_up, memory, proposes, rambles, refuses, says, stays_silent

FACT = "My dog is called Bello"
CUT_OFF = says(f'{{"memories": [{{"quote": "{FACT}')


@pytest.mark.parametrize(
    ("answer", "code", "why"),
    [
        (stays_silent, "timeout", "silent"),
        (CUT_OFF, "cut_off", "JSON is cut off"),
        (hangs_up, "cut_off", "connection broke"),
        (rambles("content"), "endless_output", "did not stop"),
        (rambles("thinking"), "endless_output", "did not stop"),
        (says("Sure, I will remember that."), "wrong_shape", "not JSON"),
        (says('{"facts": []}'), "wrong_shape", '"memories"'),
        (says('{"memories": ["a dog"]}'), "wrong_shape", '"quote"'),
        (refuses(404, "model 'tiny' not found"), "llm_error", "HTTP 404"),
    ],
)
async def test_it_fails_alone_and_says_why(home, study, anna, ben, monkeypatch, answer, code, why):
    if answer is stays_silent:
        monkeypatch.setattr(asking, "SILENCE_SECONDS", 2)
    await home.say(FACT, user=anna)
    await home.say("My cat is called Mimi", user=ben)
    await study.quiet(answer, proposes(memory("My cat is called Mimi")))
    (failure,) = await study.failures(anna)
    assert failure["error"]["code"] == code
    assert why in failure["error"]["message"]
    assert await study.states() == {"My cat is called Mimi": "active"}
    assert study.counts == (0, 1, 0)
    (event,) = await study.events(EventType.BATCH_FAILED)
    assert (event.trace.id, event.data["code"]) == (failure["id"], code)


async def test_it_can_be_reviewed_reopened_and_retried(home, study, ollama, anna):
    await home.say(FACT, user=anna)
    await study.quiet(CUT_OFF)
    await home.reload()
    assert study.counts == (0, 1, 1)
    (failure,) = await study.failures(anna)
    assert (failure["turns"][0]["text"], FACT in failure["proposal"]) == (FACT, True)
    id_, changes = failure["id"], []
    home.eve.runtime.listen(QUEUE_CHANGED, lambda: changes.append(None))

    await home.call("review_failure", anna, id=id_, verdict="reviewed", note="Model too small")
    assert (study.counts, len(changes)) == ((0, 0, 0), 1)
    assert await study.failures(anna, state="failed") == []
    await home.call("review_failure", anna, id=id_, verdict="reopen")
    assert (await study.failures(anna, state="failed"))[0]["note"] == "Model too small"

    await home.call("review_failure", anna, id=id_, verdict="retry")
    await home.say("My cat is called Mimi", user=anna)
    await study.quiet(proposes(memory(FACT)))
    assert "Mimi" not in ollama.prompts[1]
    assert (await study.states(), study.counts) == ({FACT: "active"}, (0, 0, 0))
    with pytest.raises(ServiceValidationError, match="retried already"):
        await home.call("review_failure", anna, id=id_, verdict="retry")


async def test_an_admin_sees_why_a_private_batch_failed_but_no_word(home, study, anna, ben, admin):
    await home.say(FACT, user=anna)
    await study.quiet(CUT_OFF)
    await home.say(FACT, user=anna)
    await study.quiet(refuses(400, f"cannot read: {FACT}"))
    id_ = (await study.failures(anna))[0]["id"]
    await home.call("review_failure", anna, id=id_, verdict="reviewed", note="About Bello")
    await home.call("review_failure", admin, id=id_, verdict="reopen")
    for viewer in (admin, None):
        seen = await study.failures(viewer)
        assert [each["error"]["code"] for each in seen] == ["llm_error", "cut_off"]
        assert "Bello" not in str(seen)
    assert await study.failures(ben) == []
    with pytest.raises(ServiceValidationError, match="no failure with this id"):
        await home.call("review_failure", ben, id=id_, verdict="retry")
    await home.call("review_failure", admin, id=id_, verdict="retry")
    assert study.counts == (1, 1, 2)


async def test_the_households_failures_are_paged_and_reviewed_by_admins(home, study, admin, anna):
    for fruit in ("apples", "pears", "plums"):
        await home.say(f"The cellar holds {fruit}", room="hall")
        await study.quiet(CUT_OFF)
    page = await home.call("list_failures", admin, limit=1, offset=1)
    (failure,) = page["failures"]
    assert (page["total"], failure["turns"][0]["text"]) == (3, "The cellar holds pears")
    assert "cellar" not in str(await study.failures(anna))
    with pytest.raises(ServiceValidationError, match="no failure with this id"):
        await home.call("review_failure", anna, id=failure["id"], verdict="reviewed")


async def test_a_users_script_gets_no_private_failure(home, study, anna):
    await home.say(FACT, user=anna)
    await study.quiet(CUT_OFF)
    script = Context(user_id=anna.id)
    home.hass.bus.async_fire("script_started", context=script)
    assert FACT in str(await study.failures(anna))
    assert await study.failures(context=script) == []


async def test_a_secret_is_kept_in_no_proposal_and_no_note(home, study, anna):
    await home.say(FACT, user=anna)
    await study.quiet(says('{"memories": [{"quote": "my password is hunter2", "te'))
    await home.say(FACT, user=anna)
    await study.quiet(proposes(memory(FACT, "My password is hunter2")))
    id_ = (await study.failures(anna))[0]["id"]
    with pytest.raises(ServiceValidationError, match="note was not stored"):
        await home.call(
            "review_failure", anna, id=id_, verdict="reviewed", note="password is hunter2"
        )
    assert "hunter2" not in await study.kept()
    assert await study.states() == {FACT: "active"}

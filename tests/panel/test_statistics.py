from pathlib import Path

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
import pytest

from custom_components.eve_assist.model.batch import Batch, BatchState, Failure, FailureCode
from custom_components.eve_assist.model.failure_cause import FailureCause, cause_of
from custom_components.eve_assist.store import batches

from ..household import on
from .conftest import RefusedError


async def test_each_reader_counts_only_what_they_may_see(home, admin, resident, ben):
    await home.say("Remember that I hid the ring", user=ben)
    await home.call("remember", text="Bins go out on Monday")
    await home.say("fiat lux", on("Lantern"))
    own, all_ = await resident("statistics"), await admin("statistics")
    assert (own["scope"], own["work"]) == ({"user": 1}, {"experiences": 0, "turns": 1})
    assert (all_["scope"], all_["lifecycle"]) == ({"household": 1}, {"active": 1})
    assert (all_["work"]["experiences"], all_["work"]["turns"]) == (1, 1)


async def fail(home, user=None, failure=None):
    now = dt_util.utcnow()
    failure = failure or Failure(FailureCode.CUT_OFF, "It was cut off")
    batch = Batch(
        ulid_now(), user and user.id, now, now, (), BatchState.FAILED, 0, "{ring", failure
    )
    await home.eve.store.async_call(batches.finish, batch, ())
    return batch.id


async def test_a_job_is_read_by_its_owner_alone(home, admin, resident, ben):
    shared, own = await fail(home), await fail(home, ben)
    assert [(j["id"], j["proposal"]) for j in await resident.everything("jobs")] == [(own, "{ring")]
    assert [job["proposal"] for job in await admin.everything("jobs")] == [None, "{ring"]
    with pytest.raises(RefusedError, match="unknown_failure"):
        await resident("review_job", job_id=shared, verdict="reviewed")


async def test_a_failure_is_reviewed_with_a_note_and_reopened(home, admin):
    job_id, _ = await fail(home), await fail(home)
    await admin("review_job", job_id=job_id, verdict="reviewed", note="Model too small")
    (job,) = await admin.everything("jobs", state="reviewed")
    assert (job["id"], job["note"]) == (job_id, "Model too small")
    await admin("review_job", job_id=job_id, verdict="reopen")
    assert len(await admin.everything("jobs", state="failed")) == 2


async def test_each_count_equals_the_list_that_it_opens(home, admin, resident, anna, ben):
    await home.call("remember", text="Bins go out on Monday")
    await home.call("remember", anna, text="My kayak is green")
    await home.call("remember", ben, text="My kayak is yellow")
    sold = await home.call("remember", ben, text="My bike is blue")
    await resident("review_claim", claim_id=sold["id"], verdict="retire")
    assert (await admin("statistics"))["kind"]["inventory"]
    for panel in (admin, resident):
        counts = await panel("statistics")
        for group in ("lifecycle", "kind", "scope"):
            assert counts[group]
            for key, count in counts[group].items():
                filters = {"kind": "said", group: key}
                assert len(await panel.everything("claims", **filters)) == count


async def test_a_retry_keeps_its_note_and_happens_once(home, admin):
    job_id = await fail(home)
    await admin("review_job", job_id=job_id, verdict="retry", note="Larger model")
    with pytest.raises(RefusedError, match="failure_retried"):
        await admin("review_job", job_id=job_id, verdict="retry", note="Too late")
    (job,) = await admin.everything("jobs")
    assert (job["state"], job["note"]) == ("retried", "Larger model")


async def test_an_error_comes_with_its_cause_and_the_providers_words(home, admin):
    message = "The LLM reported an error (HTTP 400)."
    await fail(home, failure=Failure(FailureCode.LLM_ERROR, message, "No such model"))
    await fail(home)
    unknown, known = [job["error"] for job in await admin.everything("jobs")]
    assert known["cause"] == {"key": "reported", "value": "HTTP 400"}
    assert (known["detail"], unknown["cause"]) == ("No such model", None)


@pytest.mark.parametrize("cause", FailureCause)
def test_the_panel_can_word_each_cause(cause):
    source = Path(__file__).parents[2] / "frontend/src/views/statistics/strings.ts"
    texts = source.read_text().partition("causeText")[2]
    found = cause_of(cause.message(7))
    assert found == {"key": cause.name.lower(), "value": "7" if "{}" in cause.value else ""}
    assert f"  {found['key']}: [" in texts

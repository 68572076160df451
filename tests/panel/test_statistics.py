from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
import pytest

from custom_components.eve_assist.model.batch import Batch, BatchState, Failure, FailureCode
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


async def fail(home, user=None):
    now, failure = dt_util.utcnow(), Failure(FailureCode.CUT_OFF, "It was cut off")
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

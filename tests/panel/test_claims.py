"""The Explorer's list and cloud."""

from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.eve_assist.panel.base import PAGE
from custom_components.eve_assist.runtime import RECORDED

from .conftest import RefusedError


async def texts(panel, **fields):
    return [claim["text"] for claim in await panel.everything("claims", **fields)]


async def fill(home, count):
    return [(await home.call("remember", text=f"Box {n} holds screws"))["id"] for n in range(count)]


async def test_pages_hold_every_claim_once_though_the_last_one_shown_is_forgotten(home, admin):
    ids = (await fill(home, PAGE + 5))[::-1]
    first = await admin("claims", kind="said")
    assert [claim["id"] for claim in first["items"]] == ids[:PAGE]
    await home.call("forget", id=ids[PAGE - 1])
    await home.call("remember", text="Bins go out on Monday")
    await admin("review_claim", claim_id=ids[-2], verdict="retire")
    second = await admin("claims", kind="said", cursor=first["next"])
    assert ([claim["id"] for claim in second["items"]], second["next"]) == (ids[PAGE:], None)


async def test_filters_follow_each_change_and_a_restart(home, admin, anna):
    await home.call("remember", text="The rug is wool", area_id="office")
    await home.call("remember", anna, text="I like tea", kind="preference")
    order = await home.call("remember", text="Answer briefly", kind="instruction")
    assert await texts(admin, scope="room") == ["The rug is wool"]
    assert await texts(admin, scope="user", kind="preference") == ["I like tea"]
    assert await texts(admin, lifecycle="candidate") == ["Answer briefly"]
    await admin("review_claim", claim_id=order["id"], verdict="reject")
    for _ in range(2):
        assert await texts(admin, lifecycle="candidate") == []
        assert await texts(admin, lifecycle="invalid") == ["Answer briefly"]
        await home.reload()


async def test_flagged_shows_the_claim_whose_room_is_gone(home, admin):
    await home.call("remember", text="The Bedroom faces north")
    await home.call("remember", text="Bins go out on Monday")
    assert await texts(admin, flagged=True) == []
    ar.async_get(home.hass).async_delete("bedroom")
    await home.later()
    assert await texts(admin, flagged=True) == ["The Bedroom faces north"]


async def test_everyone_sees_their_own_and_only_admins_the_household(
    home, admin, resident, anna, ben
):
    ids = {
        user and user.id: (await home.call("remember", user, text=f"The ring is in the {place}"))[
            "id"
        ]
        for user, place in ((None, "attic"), (anna, "cellar"), (ben, "shed"))
    }
    for panel, own in ((admin, {ids[None], ids[anna.id]}), (resident, {ids[ben.id]})):
        for fields in ({"kind": "said"}, {"query": "ring"}):
            assert {claim["id"] for claim in await panel.everything("claims", **fields)} == own
            assert set((await panel("claim_cloud", **fields))["ids"]) == own
    assert await texts(admin, query=ids[ben.id]) == []
    assert await texts(resident, query=ids[ben.id]) == ["The ring is in the shed"]


async def test_a_search_is_paged_and_is_no_recall(home, admin):
    ids = await fill(home, PAGE + 2)
    await home.call("remember", text="Bins go out on Monday")
    events = []
    home.eve.runtime.listen(RECORDED, events.append)
    found = await admin.everything("claims", query="screws")
    assert sorted(claim["id"] for claim in found) == sorted(ids)
    assert len((await admin("claim_cloud", query="screws"))["ids"]) == len(ids)
    assert await texts(admin, query='" OR * {{ 🙂') == []
    assert not events


@pytest.mark.parametrize("query", ["", "screws"])
@pytest.mark.parametrize("cursor", ["", "x", "-30", "2026-01-01T00:00:00 id", "9" * 5000])
async def test_a_bad_cursor_is_refused(admin, query, cursor):
    with pytest.raises(RefusedError, match="bad_cursor"):
        await admin("claims", query=query, cursor=cursor)


async def test_the_cloud_has_a_line_for_each_relation_and_no_text(home, admin):
    await home.later()
    cloud, claims = await admin("claim_cloud"), await home.claims(kind="inventory")
    ids = cloud["ids"]
    lines = {(ids[start], ids[end]) for start, end in cloud["relations"]}
    assert lines
    assert lines == {
        (c["id"], r["id"]) for c in claims for r in c["relations"] if r["direction"] == "out"
    }
    assert cloud["groups"][cloud["group_of"][ids.index(claims[0]["id"])]] == {
        "scope": "household",
        "kind": "inventory",
        "lifecycle": "active",
        "flagged": False,
    }
    assert "Kitchen" not in str(cloud)

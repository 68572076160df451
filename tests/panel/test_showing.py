"""The button that keeps a room as a phrase."""

import pytest

from .conftest import RefusedError


async def test_what_the_preview_shows_is_kept_for_the_household(home, admin):
    home.unplug("light.floor_lamp")
    preview = await admin("learning/room_state", area_id="office")
    assert [each["name"] for each in preview["left_out"]] == ["Floor Lamp"]
    assert await home.stored() == []
    kept = await admin("learning/snapshot", area_id="office", text="dusk")
    assert (kept["plan"], kept["replaced"]) == (preview["plan"], False)
    assert [record.user_id for record in await home.stored()] == [None]
    assert (await admin("learning/snapshot", area_id="office", text="dusk"))["replaced"]
    await home.later(on=True)
    assert (await home.say("dusk")).did == [("light.office", "off")]


async def test_it_is_refused_with_a_reason(home, admin, resident):
    for panel, area_id, text, key in (
        (resident, "office", "dusk", "unauthorized"),
        (admin, "attic", "dusk", "unknown_area"),
        (admin, "office", "code 4711", "secret"),
        (admin, "office", "?", "no_words"),
    ):
        with pytest.raises(RefusedError, match=key):
            await panel("learning/snapshot", area_id=area_id, text=text)
    assert await home.stored() == []

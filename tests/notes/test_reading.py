"""What the owner writes into MEMORY.md."""

from datetime import timedelta
from unittest.mock import patch

from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

CAT, DOG = "The cat is called Miso.", "The dog is called Rex."


def repairs(hass):
    issues = ir.async_get(hass).issues.values()
    return {i.translation_key: i.translation_placeholders for i in issues if "note_" in i.issue_id}


async def wait(home, minutes):
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(minutes=minutes))
    await home.settle()


async def test_a_line_becomes_a_claim_with_the_line_as_evidence(home, desk):
    desk.put("MEMORY.md", f"# Memory\n\n- {CAT}\n")
    await home.reload()
    (claim,) = await home.claims()
    assert (claim["writer"], claim["scope"]) == ("note", "household")
    (evidence,) = claim["evidence"]
    assert (evidence["root"], evidence["pointer"], evidence["quote"]) == ("MEMORY.md", "3", CAT)
    assert await home.recalled("cat") == [CAT]


async def test_a_saved_file_is_noticed_and_an_unchanged_one_is_not_opened(home, desk):
    desk.put("MEMORY.md", CAT)
    await wait(home, 3)
    assert await desk.claims() == [(CAT, "active")]
    with patch("custom_components.eve_assist.notes.manager.read_lines") as read_lines:
        await wait(home, 6)
    read_lines.assert_not_called()


async def test_deleting_retires_editing_replaces_and_restoring_brings_back(desk):
    await desk.save(f"{CAT}\n{DOG}")
    await desk.save("The cat is called Momo.")
    await desk.save(f"The cat is called Momo.\n{DOG}")
    assert await desk.claims() == [
        *((CAT, "retired"), (DOG, "retired")),
        *(("The cat is called Momo.", "active"), (DOG, "active")),
    ]


async def test_moving_lines_or_saving_them_otherwise_changes_nothing(home, desk):
    await desk.save(f"- {CAT}\n- {DOG}")
    before = await home.claims()
    await desk.save(f"\r\n1. {DOG}\r\n2. {CAT}\r\n3. {CAT.upper()}".encode("utf-16"))
    assert await home.claims() == before


@pytest.mark.parametrize(("verdict", "ends"), [("retire", "retired"), ("reject", "invalid")])
async def test_its_line_does_not_revive_what_a_person_ended(home, desk, anna, verdict, ends):
    await desk.save(CAT)
    await home.call("review_claim", anna, id=(await home.claims())[0]["id"], verdict=verdict)
    await desk.save(f"{DOG}\n{CAT}")
    await home.reload()
    assert await desk.claims() == [(CAT, ends), (DOG, "active")]


async def test_a_claim_whose_device_was_renamed_is_still_tied_to_its_line(hass, home, desk):
    await desk.save("The Desk Lamp was a gift.")
    er.async_get(hass).async_update_entity("light.office", name="Banker")
    await home.later()
    await desk.save("- The Desk Lamp was a gift.")
    assert await desk.claims() == [("The Desk Lamp was a gift.", "active")]
    await desk.save("# Nothing")
    assert await desk.claims() == [("The Desk Lamp was a gift.", "retired")]


async def test_what_was_also_said_outlives_its_line(home, desk):
    await home.call("remember", text=CAT)
    await desk.save(f"{CAT}\n{DOG}")
    await home.call("remember", text=DOG)
    await desk.save("# Nothing")
    assert await desk.claims() == [(CAT, "active"), (DOG, "active")]


async def test_a_quote_that_was_stored_with_markup_stays_tied(desk):
    await desk.save(r"\*\*The cat is Miso.\*\*")
    await desk.save("**The _cat_ is Miso.**")
    assert await desk.claims() == [("**The cat is Miso.**", "active")]


async def test_an_instruction_waits_for_approval(desk):
    await desk.save("Always answer briefly.")
    assert await desk.claims() == [("Always answer briefly.", "candidate")]


async def test_a_missing_file_retires_nothing(hass, home, desk):
    await desk.save(CAT)
    desk.memory.unlink()
    await wait(home, 3)
    assert (await desk.claims(), repairs(hass)) == ([(CAT, "active")], {})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bytes(range(1, 128)), "binary"),
        ("Кошку зовут Мисо".encode("cp1251"), "encoding"),
        ("Die Tür klemmt.".encode("cp1252"), "encoding"),
        (b"\n" * 20_001, "too_many_lines"),
        (b"a" * 1_000_001, "too_large"),
        (b"- A line.\n" * 501, "too_many_lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_unreadable_file_retires_nothing_and_says_why(hass, desk, content, cause):
    await desk.save(CAT)
    await desk.save(content)
    assert await desk.claims() == [(CAT, "active")]
    assert list(repairs(hass)) == [f"note_{cause}"]
    await desk.save(CAT)
    assert not repairs(hass)


async def test_skipped_lines_are_named_by_number_alone(hass, home, desk):
    await desk.save(f"- The alarm code is 481516.\n- {CAT}\n- {'word ' * 500}")
    assert await desk.claims() == [(CAT, "active")]
    lines = {key: values["lines"] for key, values in repairs(hass).items()}
    assert lines == {"note_secret": "1", "note_too_long": "3"}
    assert "481516" not in str(repairs(hass))
    assert home.files_with("481516") == ["MEMORY.md"]

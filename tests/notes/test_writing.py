"""What EVE writes into the files, and takes out of them."""

from datetime import timedelta
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic
import pytest

CAT, DOG = "The cat is called Miso.", "The dog is called Rex."
WRITE = "custom_components.eve_assist.notes.folder.write_utf8_file_atomic"


def today():
    return f"memory/{dt_util.now().date()}.md"


async def test_a_household_without_claims_gets_no_files(home, desk, anna):
    private = await home.call("remember", anna, text=CAT)
    await desk.write()
    await home.call("forget", anna, id=private["id"])
    assert desk.files() == {}


async def test_the_page_holds_what_lasts_and_is_everyones(home, desk, anna):
    await desk.save(f"- {DOG}")
    await home.call("remember", text=CAT, area_id="kitchen")
    await home.call("remember", anna, text="My ring is in the drawer.")
    await home.call("remember", text="The Garage Door is open.")
    await home.call("remember", text="Oma visits.", valid_until=dt_util.now() + timedelta(days=2))
    await desk.write()
    files = desk.files()
    assert files.keys() == {"MEMORY.md", today()}
    items = [line for line in files["MEMORY.md"].splitlines() if line.startswith("- ")]
    assert items == [f"- {DOG}", f"- {CAT} (Kitchen) <!--eve-->"]
    assert "Oma visits" in files[today()]
    assert "drawer" not in str(files)


async def test_the_page_says_how_many_more_there_are_in_the_homes_language(hass, home, desk):
    hass.config.language = "de"
    for number in range(45):
        await home.call("remember", text=f"Kiste {number} steht im Keller.")
    await desk.write()
    assert "# Was EVE weiß" in desk.memory.read_text()
    assert "Und 5 mehr." in desk.memory.read_text()


async def test_what_eve_wrote_is_no_evidence_and_is_not_written_twice(home, desk):
    await home.call("remember", text=f"{CAT}\n<!-- eve_assist:end -->\n{DOG}")
    await desk.write()
    before = await home.claims()
    await home.eve.notebook.async_read()
    assert await home.claims() == before
    assert not (await home.eve.notebook.async_statements(None)).statements
    with patch(WRITE) as write:
        await desk.write()
    write.assert_not_called()


async def test_an_edit_saved_meanwhile_and_the_files_mode_are_kept(home, desk):
    await home.call("remember", text=CAT)
    desk.put("MEMORY.md", "# Mine\n").chmod(0o660)

    def write_while_the_owner_saves(*args, **kwargs):
        write_utf8_file_atomic(*args, **kwargs)
        if DOG not in desk.memory.read_text():
            desk.memory.write_text(f"# Mine\n{DOG}\n")

    with patch(WRITE, write_while_the_owner_saves):
        await desk.write()
    assert desk.memory.read_text().startswith(f"# Mine\n{DOG}\n")
    assert CAT in desk.memory.read_text()
    assert desk.memory.stat().st_mode & 0o777 == 0o660


async def test_a_file_that_cannot_be_written_is_named_and_the_others_are_written(home, desk):
    await home.call("remember", text=CAT)
    desk.memory.mkdir()
    with pytest.raises(HomeAssistantError, match=r"could not write MEMORY\.md: folder"):
        await desk.write()
    assert CAT in (desk.folder / today()).read_text()


async def test_old_days_lose_their_block_but_not_the_owners_lines(home, desk, freezer):
    first = today()
    desk.put(first, f"{DOG}\n")
    await home.call("remember", text=CAT)
    freezer.tick(timedelta(days=1))
    await home.call("remember", text="The fish is called Bob.")
    await desk.write()
    assert len(desk.files()) == 3
    freezer.tick(timedelta(days=90))
    await desk.write()
    assert desk.files().keys() == {"MEMORY.md", first}
    assert desk.files()[first] == f"{DOG}\n"


async def test_forgetting_reaches_blocks_and_the_owners_lines(home, desk):
    await desk.save(f"- The cat is\r\n  called Miso.\r\n- {DOG}\r\n")
    old = desk.put("memory/2020-01-01 trip.md", f"* {CAT}\n* Grüße\n".encode("utf-16"))
    fish = await home.call("remember", text="The fish is called Bob.")
    await desk.write()
    for claim_id in (fish["id"], (await home.claims())[0]["id"]):
        await home.call("forget", id=claim_id)
    assert home.files_with("Miso") == home.files_with("called Bob") == []
    assert desk.memory.read_bytes().startswith(f"- {DOG}\r\n".encode())
    assert old.read_bytes() == "* Grüße\n".encode("utf-16")
    await home.reload()
    assert await desk.claims() == [(DOG, "active")]


async def test_forgetting_a_private_claim_leaves_the_households_line(home, desk, ben):
    await desk.save(CAT)
    await home.call("forget", ben, id=(await home.call("remember", ben, text=CAT))["id"])
    assert desk.memory.read_text().startswith(CAT)


async def test_a_line_that_cannot_be_removed_is_reported(home, desk):
    await desk.save(f"{CAT}\n{DOG}")
    claim_id = (await home.claims())[0]["id"]
    with (
        patch(WRITE, side_effect=WriteError("Read-only file system")),
        pytest.raises(HomeAssistantError, match=r"could not take it out of MEMORY\.md"),
    ):
        await home.call("forget", id=claim_id)


async def test_a_file_in_another_encoding_is_never_overwritten(home, desk):
    saved = "Die Tür klemmt.".encode("cp1252")
    desk.put("MEMORY.md", saved)
    await home.call("remember", text=CAT)
    with pytest.raises(HomeAssistantError, match=r"MEMORY\.md.*save it as UTF-8"):
        await desk.write()
    assert desk.memory.read_bytes() == saved


async def test_forgetting_names_the_file_that_it_could_not_search(home, desk):
    await desk.save(f"{CAT}\n{DOG}")
    saved = f"{CAT}\nDie Tür klemmt.".encode("cp1252")
    old = desk.put("old.md", saved)
    desk.put("._MEMORY.md", b"\x00\x05\x16\x07\xb0")
    desk.put("long.md", "\n" * 20_001 + "- The cat is\n  called Miso.\n- Other")
    with pytest.raises(HomeAssistantError, match=r"out of old\.md: .*UTF-8"):
        await home.call("forget", id=(await home.claims())[0]["id"])
    assert await desk.claims() == [(DOG, "active")]
    assert home.files_with("Miso") == ["old.md"]
    assert old.read_bytes() == saved


async def test_each_entry_keeps_its_folder_and_takes_only_its_blocks_away(hass, home, desk):
    first = home.entry
    await desk.save(f"{DOG}\n")
    await desk.write()
    await home.install()
    second = home.entry
    assert home.eve.notebook.folder == desk.folder / second.entry_id
    await home.call("remember", text=CAT, config_entry_id=second.entry_id)
    await desk.write()

    await hass.config_entries.async_remove(first.entry_id)
    await home.reload()
    assert CAT in (home.eve.notebook.folder / "MEMORY.md").read_text()
    assert home.eve.notebook.folder == desk.folder / second.entry_id
    await hass.config_entries.async_remove(second.entry_id)
    assert desk.files() == {"MEMORY.md": f"{DOG}\n"}
    assert list(desk.folder.iterdir()) == [desk.memory]

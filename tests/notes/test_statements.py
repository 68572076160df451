"""Reading notes for a backfill."""

from datetime import date

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

CAT = "The cat is called Miso."


async def test_a_folder_gives_its_lines_and_says_what_it_skipped(home, desk):
    desk.put("memory/2024-03-01-pets.MD", f"# 2024-03-01\n- {CAT}\n- The alarm code is 481516.")
    desk.put("memory/2024-03-02.md", bytes(range(1, 128)))
    desk.put("memory/2024-13-45.md", CAT)
    desk.put("memory/photo.jpg", b"")
    reading = await home.eve.notebook.async_statements(None)
    (statement,) = reading.statements
    evidence = statement.evidence
    assert (statement.text, statement.writer, evidence.quote) == (CAT, "backfill", CAT)
    assert (evidence.root, evidence.pointer) == ("memory/2024-03-01-pets.MD", "2")
    assert dt_util.as_local(evidence.at).date() == date(2024, 3, 1)
    assert reading.skipped == [
        {"file": "memory/2024-03-01-pets.MD", "line": 3, "reason": "secret"},
        {"file": "memory/2024-03-02.md", "line": None, "reason": "binary"},
        {"file": "memory/2024-13-45.md", "line": None, "reason": "no_date"},
    ]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("nowhere.md", "does not exist"),
        ("a\0b", "does not exist"),
        ("../outside.md", "leads outside"),
        ("../nowhere.md", "leads outside"),
        ("link.md", "leads outside"),
        ("DREAMS.md", "never evidence"),
        ("memory/../MEMORY.md", "by itself"),
        ("memory", "more than 500 statements"),
    ],
)
async def test_a_refusal_names_its_cause(home, desk, path, message):
    (desk.folder / "link.md").symlink_to(desk.put("../outside.md", CAT))
    desk.put("DREAMS.md", CAT)
    for day in (1, 2):
        desk.put(f"memory/2024-03-0{day}.md", "".join(f"- Box {n} is red.\n" for n in range(300)))
    with pytest.raises(ServiceValidationError, match=message):
        await home.eve.notebook.async_statements(path)


async def test_a_folder_that_home_assistant_allows_is_read(hass, home, desk):
    note = desk.put("../vault/2024-03-01.md", CAT).resolve()
    (note.parent / "2024-03-02.md").symlink_to(desk.put("../outside.md", "Not this."))
    hass.config.allowlist_external_dirs.add(str(note.parent))
    reading = await home.eve.notebook.async_statements(str(note.parent))
    assert [(s.text, s.evidence.root) for s in reading.statements] == [(CAT, str(note))]
    assert [each["reason"] for each in reading.skipped] == ["not_allowed"]

"""Brings EVE's blocks up to date, and takes forgotten lines out. It blocks."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from pathlib import Path

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..model.claim import ORDINARY_KINDS, Basis, Claim
from .blocks import block_lines, with_block
from .decoding import Note, NoteError
from .folder import DAILY, NoteFolder, day_of
from .markdown import sameness, without_statements
from .pages import Pages, shared
from .ties import DREAMS, MEMORY

type Blocks = Mapping[str, str]
"""What belongs in each file's block, by the file's name."""


def render(pages: Pages, claims: list[Claim], diary: str) -> Blocks:
    """Return the blocks of all files. One without content is not written."""
    blocks = {f"{DAILY}/{day}.md": page for day, page in pages.days(claims).items()}
    memory = pages.memory(claims) if diary.strip() or shared(claims) else ""
    return {MEMORY: memory, DREAMS: diary, **blocks}


def _is_daily(folder: NoteFolder, path: Path) -> bool:
    return path == folder.path / DAILY / f"{day_of(path)}.md"


def _edit_all(
    folder: NoteFolder,
    edits: Mapping[Path, Callable[[Note], Note]],
    needed: Collection[str],
    error_key: str,
) -> None:
    """Edit every file that can be. One that cannot be read matters only if it is needed."""
    failures: list[tuple[str, Exception]] = []
    for path, change in edits.items():
        name = folder.name_of(path)
        try:
            folder.edit(path, change)
        except NoteError as error:
            if name in needed:
                failures.append((name, error))
        except OSError as error:
            failures.append((name, error))
    if failures:
        names, errors = zip(*failures, strict=True)
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=error_key,
            translation_placeholders={"files": ", ".join(names), "reason": str(errors[0])},
        ) from errors[0]


def write(folder: NoteFolder, others: set[str], blocks: Blocks) -> None:
    """Write the blocks, and take out those of the days that have none any more."""
    old = {folder.name_of(path): "" for path in folder.notes(others) if _is_daily(folder, path)}
    edits = {
        folder.path / name: partial(with_block, content=content)
        for name, content in {**old, **blocks}.items()
    }
    _edit_all(folder, edits, [name for name in blocks if blocks[name]], "notes_not_written")


def wordings(erased: Iterable[Claim]) -> set[str]:
    """Return the `sameness` of every line that says one of the claims.

    Forgetting a private claim must not be a way to delete the household's lines.
    """
    texts = {
        text
        for claim in erased
        if claim.scope.user_id is None and claim.kind in ORDINARY_KINDS
        for text in (
            claim.text,
            *(step.former_text for step in claim.transitions),
            *(each.quote for each in claim.evidence if each.basis is Basis.NOTE),
        )
    }
    return set(filter(None, map(sameness, filter(None, texts))))


def _scrubbed(note: Note, content: str | None, doomed: Collection[str]) -> Note:
    has_block = bool(block_lines(note.texts))
    note = without_statements(note, doomed)
    return with_block(note, content) if has_block and content is not None else note


def scrub(folder: NoteFolder, others: set[str], blocks: Blocks, erased: Collection[Claim]) -> None:
    """Take forgotten claims out of the files that exist."""
    doomed = wordings(erased)
    cited = {e.root for claim in erased for e in claim.evidence if e.basis is Basis.NOTE}
    paths = {*folder.notes(others), *(folder.path / name for name in blocks)}
    paths |= {folder.path / name for name in cited if not Path(name).is_absolute()}
    edits = {}
    for path in sorted(paths):
        content = blocks.get(folder.name_of(path), "" if _is_daily(folder, path) else None)
        edits[path] = partial(_scrubbed, content=content, doomed=doomed)
    days = {f"{DAILY}/{dt_util.as_local(claim.created_at).date()}.md" for claim in erased}
    needed = {*cited, *days, MEMORY, DREAMS} if doomed else {DREAMS}
    _edit_all(folder, edits, needed, "notes_not_scrubbed")

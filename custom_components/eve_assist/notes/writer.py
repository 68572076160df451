"""Brings EVE's blocks up to date, and takes forgotten lines out. It blocks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
import html
from itertools import chain
from pathlib import Path
import re

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..language.language import language_code
from ..language.loader import by_language
from ..model.claim import ORDINARY_KINDS, Basis, Claim, Flag, Kind, Lifecycle
from ..model.forgetting import NoteLine
from .blocks import block_lines, owners_texts, with_block
from .decoding import Cause, Note, NoteError
from .folder import DAILY, NoteFolder, day_of
from .markdown import sameness, without_statements
from .reader import DREAMS, MEMORY, ties_of

PAGE_CLAIMS = 40
PAGE_CHARACTERS = 3500
KEPT_DAYS = 90
DAY_CLAIMS = 100
_LONGEST = 300
_LASTING = (Kind.INSTRUCTION, Kind.PREFERENCE, Kind.FACT)
_ALIVE = (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_MARKUP = re.compile(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])|\A#")
_WORDS = by_language("notes")

type Blocks = Mapping[str, str]
"""What belongs in each file's block, by the file's name."""


def inline(text: str) -> str:
    """Make stored text safe within one Markdown line: no markers, HTML, links or line breaks."""
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    return _MARKUP.sub(r"\\\g<0>", html.escape(text, quote=False))


def _weight(claim: Claim) -> tuple[bool, int, datetime]:
    return claim.kind is Kind.INSTRUCTION, len(claim.evidence), claim.stated_at


def shared(claims: Iterable[Claim]) -> list[Claim]:
    """Return what people said, is no one's private affair and has not ended."""
    return [
        claim
        for claim in claims
        if claim.scope.user_id is None
        and claim.kind in ORDINARY_KINDS
        and claim.lifecycle in _ALIVE
        and not claim.secret
    ]


@dataclass(frozen=True, slots=True)
class Pages:
    """Renders the household's claims."""

    now: datetime
    """In the home's time zone."""
    language: str
    rooms: Mapping[str, str]
    """Names by area id."""

    def _word(self, name: str, **values: object) -> str:
        words = _WORDS.get(language_code(self.language), _WORDS["en"])
        return str(words[name].format(**values))

    def _item(self, claim: Claim) -> str:
        remarks = (
            inline(claim.speaker),
            inline(self.rooms.get(claim.scope.area_id or "", "")),
            self._word("unconfirmed") if claim.lifecycle is Lifecycle.CANDIDATE else "",
            self._word("disputed") if claim.flag is Flag.DISPUTED else "",
        )
        said = ", ".join(filter(None, remarks))
        text = inline(claim.text[:_LONGEST]) + "…" * (len(claim.text) > _LONGEST)
        return f"- {text} ({said})" if said else f"- {text}"

    def _more(self, count: int) -> list[str]:
        return ["", self._word("more", count=count)] if count else []

    def memory(self, claims: Iterable[Claim]) -> str:
        """Return one page of what lasts: instructions, then what was said most often."""
        lasting = [
            claim
            for claim in shared(claims)
            if claim.kind in _LASTING
            and claim.is_current(self.now)
            and claim.valid_until is None
            and not ties_of(claim)
        ]
        items = {}
        room = PAGE_CHARACTERS
        for claim in sorted(lasting, key=_weight, reverse=True)[:PAGE_CLAIMS]:
            item = self._item(claim)
            if len(item) <= room:
                items[claim.id] = item
                room = room - len(item)
        page = [f"# {self._word('title')}"]
        for kind in _LASTING:
            if listed := [items[c.id] for c in lasting if c.kind is kind and c.id in items]:
                page += ["", f"## {self._word(kind)}", "", *listed]
        if not lasting:
            page += ["", self._word("nothing")]
        return "\n".join([*page, *self._more(len(lasting) - len(items))])

    def days(self, claims: Iterable[Claim]) -> dict[date, str]:
        """Return a page for each recent day on which something was stored."""
        by_day: defaultdict[date, list[Claim]] = defaultdict(list)
        for claim in shared(claims):
            by_day[claim.created_at.astimezone(self.now.tzinfo).date()].append(claim)
        too_old = self.now.date() - timedelta(days=KEPT_DAYS)
        return {day: self._day(day, stored) for day, stored in by_day.items() if day > too_old}

    def _day(self, day: date, claims: list[Claim]) -> str:
        items = [self._item(c) for c in claims[:DAY_CLAIMS]]
        heading = f"## {self._word('day', day=day)}"
        return "\n".join([heading, "", *items, *self._more(len(claims) - len(items))])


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
    matters: Callable[[str, Cause], bool],
    error_key: str,
) -> None:
    """Edit every file that can be. One that cannot be read stays as it is."""
    failures: list[tuple[str, Exception]] = []
    for path, change in edits.items():
        name = folder.name_of(path)
        try:
            folder.edit(path, change)
        except NoteError as error:
            if matters(name, error.cause):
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
    _edit_all(folder, edits, lambda name, _: bool(blocks.get(name)), "notes_not_written")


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


def _lost_lines(file: str, note: Note, left: Note) -> list[NoteLine]:
    lost = Counter(owners_texts(note)) - Counter(owners_texts(left))
    return [NoteLine(file, text.strip()) for text in lost.elements() if text.strip()]


def _cited(erased: Iterable[Claim]) -> set[str]:
    return {e.root for claim in erased for e in claim.evidence if e.basis is Basis.NOTE}


def _searched(folder: NoteFolder, others: set[str], erased: Iterable[Claim]) -> set[Path]:
    names = {MEMORY, DREAMS, *_cited(erased)}
    inside = (folder.path / name for name in names if not Path(name).is_absolute())
    return {*folder.notes(others), *inside}


def lines_of(folder: NoteFolder, others: set[str], erased: Collection[Claim]) -> list[NoteLine]:
    """Return the owner's lines that `scrub` would take out."""
    request = wordings(erased)
    found: dict[Path, list[NoteLine]] = {}

    def look(path: Path, note: Note) -> Note:
        lines = _lost_lines(folder.name_of(path), note, without_statements(note, request))
        # A link must not name its file's lines a second time.
        found.setdefault(folder.resolve(path), lines)
        return note

    for path in sorted(_searched(folder, others, erased)) if request else ():
        with suppress(NoteError, OSError):
            folder.edit(path, partial(look, path))
    return list(chain.from_iterable(found.values()))


def scrub(
    folder: NoteFolder, others: set[str], blocks: Blocks, erased: Collection[Claim]
) -> list[NoteLine]:
    """Take forgotten claims out of the files that exist. Returns the owner's lines that went."""
    request = wordings(erased)
    lost: dict[Path, list[NoteLine]] = {}

    def scrubbed(path: Path, note: Note) -> Note:
        name = folder.name_of(path)
        left = without_statements(note, request)
        lost[path] = _lost_lines(name, note, left)
        content = blocks.get(name, "" if _is_daily(folder, path) else None)
        if content is not None and block_lines(note.texts):
            return with_block(left, content)
        return left

    paths = _searched(folder, others, erased) | {folder.path / name for name in blocks}
    edits = {path: partial(scrubbed, path) for path in sorted(paths)}
    days = {f"{DAILY}/{dt_util.as_local(claim.created_at).date()}.md" for claim in erased}
    needed = {*_cited(erased), *days, MEMORY, DREAMS} if request else {DREAMS}

    def may_hold_it(name: str, cause: Cause) -> bool:
        return name in needed or (bool(request) and cause is Cause.ENCODING)

    _edit_all(folder, edits, may_hold_it, "notes_not_scrubbed")
    return list(chain.from_iterable(lost.values()))

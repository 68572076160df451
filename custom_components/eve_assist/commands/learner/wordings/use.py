"""Finds the words of a sentence that turned up as values of its plan."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
import re
from string import ascii_lowercase

from msgspec import Struct

from ....language.text import letters_of
from ....model.decision import Reason, Utterance
from ....model.experience import Dependence, Experience, Source
from ....model.free_text import DURATION, NUMBER, ROOM, SLOT, is_timer, slot_names
from ....model.plan import Plan, Step
from ..outside import is_repeatable
from ..phrasing import Case
from ..sentence import ParsedSentence
from ..tokens import Gazetteer, Token, TokenKind
from ..vetoes import BY_WORDS
from . import line as marks
from .fields import Purpose, free_texts, has_slots, purpose_of, takes_duration, takes_number
from .filling import Filling, filling_of, vetoes_around
from .line import Line, Span, overlaps

_MAY_BE_VETOED = (Purpose.LIST, Purpose.MUSIC, Purpose.TIMER)
_TAUGHT_MARKS = {DURATION: marks.DURATION, NUMBER: marks.NUMBER, ROOM: marks.PLACE}
# Stands in for a taught slot while the phrase is read. No name begins like it.
_STAND_IN = "qzq"


class Use(Struct, frozen=True, eq=False, gc=False):
    """A sentence that is a wording with its slots filled, and the answers that it got."""

    filling: Filling
    cases: tuple[Case, ...]
    """The last one shows the slots."""
    items: tuple[str, ...] = ()
    """The items that the LLM made of one text: milk and eggs."""
    asks: bool = False
    """Its own words make it a question."""
    doubted: bool = False
    """It was corrected or refuted."""

    @property
    def experience(self) -> Experience:
        """The one that shows the slots."""
        return self.cases[-1].experience

    @property
    def texts(self) -> tuple[str, ...]:
        """The texts that went into the plan."""
        return self.items or self.filling.texts

    @property
    def is_all_there_is(self) -> bool:
        """Whether only its wording explains it. A script's text may also be a word of a command."""
        is_script = all(purpose_of(step) is Purpose.OTHER for step in self.experience.plan)
        is_timed = marks.DURATION in self.filling.wording
        return not is_script or is_timed or has_taught_slots(self.experience)


def _spans_of(text: str, line: Line) -> Iterator[Span]:
    letters = letters_of(text)
    for start in range(len(line.words) if letters else 0):
        said = ""
        for end in range(start + 1, len(line.words) + 1):
            said += line.words[end - 1]
            if said == letters and line.is_whole((start, end)):
                yield start, end
            if not letters.startswith(said):
                break


def _is_named_or_counted(span: Span, line: Line) -> bool:
    return any(u.value is not None and (u.start, u.end) == span for u in line.units)


def _text_spans(plan: Plan, line: Line) -> list[Span] | None:
    """Return where the plan's texts stand in the sentence, or None if that is open."""
    found: set[Span] = set()
    for step in plan:
        for text in free_texts(step):
            spans = list(_spans_of(text, line))
            if len(spans) > 1:
                return None
            # A script's room or number is no free text.
            if spans and not (step.domain == "script" and _is_named_or_counted(spans[0], line)):
                found.add(spans[0])
    # A description repeats the title, with more words around it.
    spans = sorted(
        a for a in found if not any(a != b and a[0] <= b[0] < b[1] <= a[1] for b in found)
    )
    for first, second in pairwise(list(spans)):
        # The "album" of "play the album Thriller" belongs to the wording, whatever field has it.
        if first[1] >= second[0] and not line.breaks_before(second[0]):
            spans.remove(first)
    is_solid = all(any(overlaps(s, (u.start, u.end)) for u in line.units) for s in spans)
    return spans if is_solid else None


def is_enumeration(spans: Sequence[Span], line: Line) -> bool:
    """Return whether only commas and "and" stand between some spans."""
    for (_, end), (start, _) in pairwise(spans):
        between = " ".join(line.words[end:start])
        if not (line.language.is_exactly("conjunction", between) or start == end):
            return False
    return len(spans) > 1


def _are_alike(plan: Plan) -> bool:
    return len({(step.action, step.target) for step in plan}) == 1


def _uses_its_values(filling: Filling, plan: Plan) -> bool:
    """Return whether it has a slot, and no duration that the plan ignores: that is a delay."""
    durations = [value for value in filling.values if isinstance(value, int)]
    if not all(any(takes_duration(step, seconds) for step in plan) for seconds in durations):
        return False
    numbers = [v for v in filling.values if isinstance(v, Token) and v.kind is TokenKind.NUMBER]
    counts = any(is_timer(s) and takes_number(s, t.number) for s in plan for t in numbers)
    return bool(filling.texts or durations or counts)


def use_of(case: Case, utterance: Utterance | None = None) -> Use | None:
    """Read a case as a wording, if its plan has slots and nothing vetoes it that counts."""
    experience = case.experience
    plan = experience.plan
    language = case.heard.language
    if not (plan and language.has_vetoes and is_repeatable(experience) and has_slots(plan)):
        return None
    line = Line(experience.text, case.heard)
    spans = _text_spans(plan, line)
    if spans is None:
        return None
    items: tuple[str, ...] = ()
    if len(plan) == len(spans) and _are_alike(plan) and is_enumeration(spans, line):
        items = tuple(map(line.spelled, spans))
        spans = [(spans[0][0], spans[-1][1])]
    filling = filling_of(line, spans)
    if set(filling.wording) == {marks.TEXT} or not _uses_its_values(filling, plan):
        return None
    vetoes = vetoes_around(line, spans)
    veto = vetoes.veto(utterance or Utterance(experience.text, experience.language, experience.at))
    if veto and not (veto in BY_WORDS and _may_be_vetoed(experience)):
        return None
    return Use(filling, (case,), items, asks=veto is Reason.QUESTION)


def _may_be_vetoed(experience: Experience) -> bool:
    # "If it is missing" was a real condition, if the LLM looked.
    if Dependence.STATE_READ in experience.depends_on:
        return False
    return all(purpose_of(step) in _MAY_BE_VETOED for step in experience.plan)


def has_taught_slots(experience: Experience) -> bool:
    """Return whether an experience is a taught phrase such as "jot down {item}"."""
    if experience.source is not Source.TAUGHT:
        return False
    names = slot_names(experience.text)
    return any(name == ROOM or _is_used(name, experience.plan) for name in names)


def _is_used(name: str, plan: Sequence[Step]) -> bool:
    return any(f"{{{name}}}" in repr(step.data.as_dict()) for step in plan)


def taught_use(case: Case) -> Use:
    """Read a taught phrase. Its texts are the slots as they were written: `{item}`."""
    experience = case.experience
    names = slot_names(experience.text)
    letters = iter(ascii_lowercase * len(names))
    text = SLOT.sub(lambda _: f" {_STAND_IN}{next(letters)} ", experience.text)
    line = Line(text, ParsedSentence.of(text, Gazetteer(experience.names), case.heard.language))
    spans = [(at, at + 1) for at, word in enumerate(line.words) if re.match(_STAND_IN, word)]
    filling = filling_of(line, spans)
    slots = iter(names)
    wording = [
        _TAUGHT_MARKS.get(next(slots, ""), item) if item == marks.TEXT else item
        for item in filling.wording
    ]
    texts = tuple(f"{{{name}}}" for name in names if name not in _TAUGHT_MARKS)
    return Use(Filling(tuple(wording), texts, filling.values, filling.place), (case,))

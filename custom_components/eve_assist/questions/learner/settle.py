"""Weighs the turns that a wording has had, and says what it asks for in one sentence."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from ...commands.learner.asked import AskedIndex
from ...model.experience import Experience
from ...model.question import Asks, Clue, Query, Where, YesIf
from .inquiry import BY_MARK, Inquiry
from .resolve import in_reach, playing, resolve
from .survey import Subject, Survey

_FOR_EACH_AGAINST = 3
_TURNS_NEEDED = 2

type _Support = list[tuple[Experience, Clue]]


class Finding(Struct, frozen=True):
    """What a sentence asks for."""

    wording: str
    query: Query
    subjects: Sequence[Subject] = ()
    yes_if: tuple[YesIf, ...] = ()
    """If there are none, or they disagree, the answer gives the state without yes or no."""
    item: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()


def _clues(turn: Experience) -> tuple[Clue, ...]:
    return turn.asked.clues if turn.asked else ()


def _leaders(turns: Sequence[Experience], refuted: set[Query] | None) -> dict[Query, _Support]:
    """Return the readings that fit the most turns, the latest among them, if few did not fit."""
    support: defaultdict[Query, _Support] = defaultdict(list)
    for turn in turns:
        for clue in _clues(turn):
            if clue.query not in (refuted or ()):
                support[clue.query].append((turn, clue))
    counts = {query: len({turn.id for turn, _ in each}) for query, each in support.items()}
    most = max(counts.values(), default=0)
    if most < _FOR_EACH_AGAINST * (len(turns) - most):
        return {}
    leaders = {query: support[query] for query in sorted(support) if counts[query] == most}
    return leaders if any(each[-1][0] is turns[-1] for each in leaders.values()) else {}


def _is_proven(wording: str, support: _Support) -> bool:
    if any(turn.asked and turn.asked.is_proven for turn, _ in support):
        return True
    # "Lamp on?" may be a command that found two lamps on already.
    by_contrast = not wording.endswith(BY_MARK)
    told = {turn.id: (turn.asked, clue) for turn, clue in support}.values()
    if by_contrast and len({clue.key for _, clue in told}) >= _TURNS_NEEDED:
        return True
    marks: defaultdict[int, set[int]] = defaultdict(set)
    for asked, clue in told:
        marks[asked.marked_by if asked else 0].add(clue.mark)
    return any(len(each) >= _TURNS_NEEDED for each in marks.values())


def _is_proven_for(index: AskedIndex, wording: str, query: Query, *, of_its_kind: bool) -> bool:
    kind = query.domain, query.device_class
    return any(
        other.asks is query.asks
        and (not of_its_kind or (other.domain, other.device_class) == kind)
        and _is_proven(wording, support)
        for other, support in _leaders(index.turns(wording), index.refuted(wording)).items()
    )


def _is_predicted(index: AskedIndex, inquiry: Inquiry, finding: Finding) -> bool:
    """Return whether proven wordings, or the names, account for each word that matters."""
    query = finding.query
    words = inquiry.words
    if finding.wording.endswith(BY_MARK):
        return False

    def is_known(word: str, *, of_its_kind: bool) -> bool:
        others = (each for each in index.with_word(word) if each != finding.wording)
        return any(_is_proven_for(index, each, query, of_its_kind=of_its_kind) for each in others)

    def is_given(word: str) -> bool:
        return any(
            each.is_hinted_by(word)
            or words.states_in(word, each.states)
            or (each.states and words.finds(each.noun, word))
            for each in finding.subjects
        )

    content = [word for word in inquiry.content if word not in finding.item]
    is_of_a_state = query.asks is Asks.STATE
    known = {word for word in content if is_known(word, of_its_kind=not is_of_a_state)}
    return bool(known) and all(word in known or is_given(word) for word in content)


def _yes_if(support: _Support, inquiry: Inquiry, subjects: Sequence[Subject]) -> tuple[YesIf, ...]:
    seen = [clue.yes_if for _, clue in support if clue.yes_if]
    is_said = subjects and inquiry.words.states_in(inquiry.text, subjects[0].states)
    is_given = any(turn.asked and turn.asked.is_proven for turn, _ in support)
    if len(seen) < (1 if is_said or is_given else _TURNS_NEEDED):
        return ()
    return tuple(way for way in seen[0] if all(way in each for each in seen))


def _bears_on(turn: Experience, inquiry: Inquiry, survey: Survey) -> bool:
    """Leave out what was about another kind of {thing}, or about another speaker's "my phone"."""
    queries = [clue.query for clue in _clues(turn)]
    if queries and all(query.where is Where.NAMED for query in queries):
        return any(in_reach(query, inquiry, survey) for query in queries)
    is_personal = any(query.where is Where.ENTITY for query in queries) and inquiry.language.finds(
        "first_person", inquiry.text
    )
    return not is_personal or turn.user_id == inquiry.utterance.user_id


def _meaning(finding: Finding, survey: Survey) -> object:
    """Return what is equal for readings that would be answered alike."""
    subjects = finding.subjects
    if finding.query.asks is Asks.PLAYING:
        subjects = playing(subjects, survey)
    return finding.query.asks, finding.query.state, tuple(each.key for each in subjects)


def _find(
    index: AskedIndex, inquiry: Inquiry, survey: Survey, wording: str, item: tuple[str, ...]
) -> Finding | None:
    turns = [turn for turn in index.turns(wording) if _bears_on(turn, inquiry, survey)]
    findings = []
    is_settled = False
    for query, support in _leaders(turns, index.refuted(wording)).items():
        subjects = resolve(query, inquiry, survey, {clue.key for _, clue in support if clue.key})
        if not inquiry.may_ask(query.asks):
            return None
        finding = Finding(
            wording,
            query,
            subjects,
            _yes_if(support, inquiry, subjects),
            item,
            tuple(dict.fromkeys(turn.id for turn, _ in support)),
        )
        findings.append(finding)
        if subjects or query.asks is Asks.TIME_LEFT:
            is_settled |= _is_proven(wording, support) or _is_predicted(index, inquiry, finding)
    if not is_settled or len({_meaning(finding, survey) for finding in findings}) > 1:
        return None
    return max(findings, key=lambda finding: len(finding.subjects))


def find(index: AskedIndex, inquiry: Inquiry, survey: Survey) -> Finding | None:
    """Return what a sentence asks for, if its wording is settled and leaves one meaning."""
    wordings = [(inquiry.wording, ()), *inquiry.with_items()]
    found = [_find(index, inquiry, survey, *each) for each in wordings if each[0] in index]
    findings = list(filter(None, found))
    return findings[0] if len(findings) == 1 else None

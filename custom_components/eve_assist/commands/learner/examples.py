"""Abstracts a case into an example: its plain words, and the fields of its plan."""

from collections import Counter
from collections.abc import Callable
from copy import replace
from enum import StrEnum
from operator import attrgetter

from msgspec import Struct

from ...language.language import Language
from ...model.experience import Experience
from ...model.plan import RUNNERS, Data, Scope, Step, Target, plainly
from ...model.sharing import Share, unshared
from .outside import holds_only_once, may_follow_a_look
from .phrasing import Case, Phrasing
from .separable import separated
from .slots import Slot, slots_of, with_value
from .timer_commands import BARE_TIMER_ACTIONS
from .tokens import Token, TokenKind, Tokens, counting_one, of_kind
from .unsaid import has_own_fields
from .values import value_readings

_VALUE_KINDS = (TokenKind.NUMBER, TokenKind.COLOR)


class Action(Struct, frozen=True, gc=False, cache_hash=True):
    """What is done, without the target and the values that the sentence spells out."""

    name: str
    domain: str
    data: Data
    """It holds None where a slot's value goes."""
    slots: tuple[Slot, ...] = ()
    change_field: str | None = None
    rises: bool = False

    def slot(self, kind: TokenKind) -> Slot | None:
        """Return where a token of this kind goes, if it goes into the data."""
        return next((slot for slot in self.slots if slot.kind is kind), None)

    def aiming_tokens(self, tokens: Tokens, kind: TokenKind) -> list[Token]:
        """Return the names of a kind that are left to choose the target."""
        return [] if self.slot(kind) else of_kind(tokens, kind)

    @property
    def sets_a_value(self) -> bool:
        """Whether it takes a number or a colour."""
        return any(slot.kind in _VALUE_KINDS for slot in self.slots)

    @property
    def has_a_value(self) -> bool:
        """Whether it sets a level or a colour, be that a slot's or always the same."""
        return self.sets_a_value or not all(isinstance(v, bool) for v in self.data.values())

    @property
    def is_a_step(self) -> bool:
        """Whether it moves a level up or down from where it is."""
        return self.verb in ("up", "down")

    @property
    def verb(self) -> str:
        """The part that other domains share: a lamp and a speaker both go up."""
        service = self.name.partition(".")[2]
        if self.change_field:
            return "up" if self.rises else "down"
        # What a script does with a value is its own affair.
        if self.sets_a_value and self.domain not in RUNNERS:
            return "set"
        if service.endswith(("_up", "_down")):
            return service.rpartition("_")[2]
        return f"{service} {self.data}" if self.data else service

    @property
    def switches(self) -> bool:
        """Whether it is plain on or off, which almost any kind of device can be."""
        return self.verb in ("turn_on", "turn_off")


class Reach(StrEnum):
    """Where a plan's entities are looked for."""

    PLACE = "named place"
    HERE = "here"
    EVERYWHERE = "everywhere"
    FIXED = "fixed"
    ENTITY = "named entity"
    UNSEEN = "unseen"
    """Home Assistant's matcher took the turn, and does not say where it was spoken."""


type Choice = Target | tuple[str, ...]
"""Which of a domain's entities: a fixed target, or all with these device classes."""
type Thing = tuple[str, Choice]


class Frame(Struct, frozen=True, gc=False):
    """The fields of a one-action plan."""

    action: Action
    reach: Reach
    choice: Choice = ()

    @property
    def thing(self) -> Thing:
        """What is acted on, wherever it is."""
        return self.action.domain, self.choice


class Example(Struct, eq=False, gc=False):
    """A distinct sentence and what it settled on. No frame: it is no command."""

    features: tuple[str, ...]
    """Its words and the marks of its slots."""
    tokens: Tokens
    frame: Frame | None
    cases: tuple[Case, ...]
    steps: tuple[Step, ...] = ()
    """The first step of each case, with a value from live state read as a change."""
    doubted: bool = False
    """Its cases were corrected or refuted."""
    last: Experience | None = None
    """That of its last case. Sorting goes by it, and must not take the long way."""

    def __post_init__(self) -> None:
        self.last = self.cases[-1].experience

    @property
    def words(self) -> frozenset[str]:
        """The words that have to be learned."""
        return frozenset([feature for feature in self.features if not is_mark(feature)])


order_of: Callable[[Example], tuple[int, str]] = attrgetter("last.rank", "last.id")
"""Sorts examples by when they were last heard."""


def is_mark(feature: str) -> bool:
    """Return whether a feature is a slot's mark rather than a word."""
    return feature.startswith("<")


def slot_marks(tokens: Tokens) -> set[str]:
    """Return a mark for each slot. It stands in for the slot's words, and no word looks like it."""
    marks = set()
    for token in tokens:
        if token.kind is TokenKind.ENTITY:
            marks |= {f"<{token.names[0].id}>", f"<{token.names[0].domain}>"}
        elif token.is_slot:
            marks.add(f"<{token.kind}>")
    return marks


def words_of(tokens: Tokens, language: Language) -> frozenset[str]:
    """Return the words that have to be learned, without their inflections."""
    verbs = separated(tokens, language)
    return frozenset(
        base
        for at, token in enumerate(tokens)
        if token.kind is TokenKind.WORD
        for base in verbs.get(at) or (language.base(token.text),)
    )


def _features(tokens: Tokens, language: Language) -> tuple[str, ...]:
    return tuple(sorted(words_of(tokens, language) | slot_marks(tokens)))


def _action(step: Step, tokens: Tokens) -> Action | None:
    """Return None unless each number and colour went into one place, and no name into two."""
    if not of_kind(tokens, TokenKind.NUMBER):
        step = plainly(step)
    data = step.data
    slots: list[Slot] = []
    for token in sorted((t for t in tokens if t.is_slot), key=attrgetter("kind")):
        found = slots_of(token, step)
        if not found and token.kind not in _VALUE_KINDS:
            continue
        is_only_one = len(of_kind(tokens, token.kind)) == 1
        if len(found) != 1 or not is_only_one or _names(token, step.target.id):
            return None
        slots += found
        if found[0].path[0] in data:
            data = with_value(data, found[0].path, None)
    action = Action(step.action, step.target.domain, data, tuple(slots))
    if step.change:
        return replace(action, change_field=step.change.field, rises=step.change.amount > 0)
    return action


def _names(token: Token, id_: str | None) -> bool:
    return any(name.id == id_ for name in token.names)


def _frame(steps: list[Step], tokens: Tokens, room: str | None) -> Frame | None:
    """Return None unless each name in the sentence went into a target or a slot."""
    actions = {_action(step, tokens) for step in steps}
    if len(actions) != 1 or (action := actions.pop()) is None:
        return None
    targets = [step.target for step in steps]
    target, areas = targets[0], {member.area_id for step in steps for member in step.members}
    entities = action.aiming_tokens(tokens, TokenKind.ENTITY)
    places = action.aiming_tokens(tokens, TokenKind.PLACE)
    named = entities or places
    if named and len(named) == len(targets):
        all_used = all(any(_names(token, t.id) for t in targets) for token in named)
        if all_used and entities and all(any(_names(p, a) for a in areas) for p in places):
            return Frame(action, Reach.ENTITY, target)
        if all_used and not entities and len({t.device_classes for t in targets}) == 1:
            return Frame(action, Reach.PLACE, target.device_classes)
    if entities or len(targets) > 1:
        return None
    if places:
        holds_it = len(places) == 1 and all(_names(places[0], area) for area in areas)
        return Frame(action, Reach.FIXED, target) if areas and holds_it else None
    if target.scope is Scope.EVERYWHERE:
        return Frame(action, Reach.EVERYWHERE, target.device_classes)
    if target.scope is Scope.HERE or (target.scope is Scope.AREA and target.id == room):
        return Frame(action, Reach.HERE if room else Reach.UNSEEN, target.device_classes)
    return Frame(action, Reach.FIXED, target)


def _may_be_composed(step: Step) -> bool:
    is_bare_timer = step.action in BARE_TIMER_ACTIONS and not step.data
    return is_bare_timer or step.target.scope is not Scope.NONE


def _read(case: Case) -> tuple[Frame, Tokens, Step] | None:
    experience = case.experience
    readings = [value_readings(step, experience, case.heard) for step in experience.plan]
    if holds_only_once(case) or may_follow_a_look(case):
        return None
    if any(len(reading) != 1 for reading in readings):
        return None
    steps = [reading[0] for reading in readings]
    if not steps or not all(map(_may_be_composed, steps)):
        return None
    for tokens in case.parses():
        counted = counting_one(tokens, case.heard.language) if has_own_fields(steps[0]) else None
        if counted and (frame := _frame(steps, counted, experience.room)):
            return frame, counted, steps[0]
        if frame := _frame(steps, tokens, experience.room):
            return frame, tokens, steps[0]
    return None


def _read_all(cases: list[Case]) -> list[tuple[Frame, Tokens, Step] | None]:
    """Read each case. Those that differ only in when they were heard are read once."""
    keys = [
        (id(case.heard), id(case.experience.plan), case.experience.room, case.experience.depends_on)
        for case in cases
    ]
    read = {key: _read(case) for key, case in dict(zip(keys, cases, strict=True)).items()}
    return [read[key] for key in keys]


def example_of(phrasing: Phrasing, share: Share = unshared) -> Example | None:
    """Return what most answers to a sentence agree on, or a counter-example."""
    if example := _example_of(phrasing):
        if example.tokens is not example.cases[-1].heard.tokens:
            example.tokens = tuple(map(share, example.tokens))
        example.cases = phrasing.shared(example.cases)
        plan = example.cases[-1].experience.plan
        if len(plan) == len(example.steps) == 1 and plan[0] is example.steps[0]:
            example.steps = plan
        example.features = share(tuple(map(share, example.features)))
        example.frame = example.frame and share(
            replace(example.frame, action=share(example.frame.action))
        )
    return example


def _example_of(phrasing: Phrasing) -> Example | None:
    cases = phrasing.answers
    if not cases:
        doubted = phrasing.refuted + phrasing.suspended
        return replace(_counter_example(tuple(doubted)), doubted=True) if doubted else None
    read = _read_all(cases)
    frames = Counter(entry[0] for entry in read if entry)
    heard = cases[-1].heard
    for frame, count in frames.most_common(1):
        if count * 2 > len(cases):
            agreeing = [
                (case, entry[1], entry[2])
                for case, entry in zip(cases, read, strict=True)
                if entry and entry[0] == frame
            ]
            backers, parses, steps = zip(*agreeing, strict=True)
            return Example(_features(parses[-1], heard.language), parses[-1], frame, backers, steps)
    if frames:
        return None
    return _counter_example(tuple(cases))


def _counter_example(cases: tuple[Case, ...]) -> Example:
    """Make a sentence stand for "these words are not one plain command"."""
    heard = cases[-1].heard
    return Example(_features(heard.tokens, heard.language), heard.tokens, None, cases)

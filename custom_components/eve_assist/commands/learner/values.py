"""Tells a value that was said from one that the LLM worked out from a device's state."""

from copy import replace
from math import isclose
from statistics import fmean

from ...language.text import fold
from ...model.experience import Dependence, Experience
from ...model.levels import LEVELS, level_field
from ...model.plan import Change, Plan, Step, calls_of, effect_of, plainly
from .sentence import ParsedSentence
from .slots import is_spoken_as, leaves, slots_of
from .tokens import TokenKind

# An LLM's "a bit darker" is 15 one day and 25 the next.
_AMOUNT_SPREAD = 2.6


def says_number(step: Step, field: str, value: object, number: float) -> bool:
    """Return whether a spoken number gives this value for a field."""
    return is_spoken_as(number, value, LEVELS.get((step.domain, field)))


def _is_said(step: Step, field: str, heard: ParsedSentence) -> bool:
    """Return whether the sentence holds every value in a field."""
    # An entity's slot is only a guess until it is used.
    tokens = [t for t in heard.tokens if t.is_slot and t.kind is not TokenKind.ENTITY]
    filled = {slot.path for token in tokens for slot in slots_of(token, step)}
    return all(
        path in filled
        or isinstance(value, bool)
        or (isinstance(value, str) and fold(value) in heard.sentence.key)
        for path, value in leaves(step.data[field], (field,))
    )


def has_unsaid_values(step: Step, heard: ParsedSentence) -> bool:
    """Return whether a step holds a value that the LLM chose by its own taste."""
    return not all(_is_said(step, field, heard) for field in plainly(step).data)


def _as_change(step: Step, field: str, heard: ParsedSentence) -> Step | None:
    levels = [member.level for member in step.members if member.level is not None]
    if not levels:
        return None
    level = LEVELS[step.domain, field]
    amount = round((step.data[field] - fmean(levels)) / level.resolution) * level.resolution
    said = any(says_number(step, field, abs(amount), number) for number in heard.numbers)
    if not amount or (not said and (heard.numbers or abs(amount) > level.largest_change)):
        return None
    return replace(step, data=step.data.without(field), change=Change(field, round(amount, 6)))


def value_readings(step: Step, experience: Experience, heard: ParsedSentence) -> list[Step]:
    """Return the step with its values as constants, as a change, or both.

    Nothing is returned for a value that came from live state in any other way.
    """
    if Dependence.STATE_READ not in experience.depends_on or step.change:
        return [step]
    field = level_field(step)
    if not all(_is_said(step, name, heard) for name in step.data if name != field):
        return []
    if field is None:
        return [step]
    change = _as_change(step, field, heard)
    # The end of the range needs no state to find, but a step may have stopped there, too.
    level = LEVELS[step.domain, field]
    constant = _is_said(step, field, heard) or step.data[field] in (
        level.floor or level.low,
        level.high,
    )
    return [step] * constant + ([change] if change else [])


def amounts_agree(amounts: list[float]) -> bool:
    """Return whether changes in one direction are alike enough to be one habit."""
    sizes = [abs(amount) for amount in amounts]
    return max(sizes) <= _AMOUNT_SPREAD * min(sizes)


def go_equally_far(one: Plan, other: Plan, heard: ParsedSentence) -> bool:
    """Return whether plans with one effect agree in their amounts: "up" is +10, but not +40."""
    theirs = {member.key: step.amount for step in other for member in step.members if step.amount}
    for step in one:
        for member in step.members:
            if not step.amount or not (amount := theirs.get(member.key)):
                continue
            agree = amounts_agree([step.amount, amount])
            # A number that was said leaves no leeway.
            if not (isclose(step.amount, amount) if heard.numbers else agree):
                return False
    return True


def falls_with(plan: Plan, refuted: Plan, heard: ParsedSentence, *, is_decreed: bool) -> bool:
    """Return whether a plan is refuted along with another.

    Whoever refutes position 0 and teaches "close" knows of a difference that EVE cannot see.
    """
    if effect_of(plan) != effect_of(refuted):
        return False
    if calls_of(plan) == calls_of(refuted):
        return True
    return not is_decreed and go_equally_far(plan, refuted, heard)


def shows_a_change(observed: list[Step], amounts: list[float]) -> bool:
    """Return whether steps kept to an amount more closely than to a value.

    From 50 to 30 and from 55 to 30 may be "darker" as well as "cosy".
    """
    values = [s.data[field] for s in observed if (field := level_field(s)) and not s.change]
    return len(values) < len(amounts) or max(values) - min(values) > max(amounts) - min(amounts)

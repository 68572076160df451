"""One more step of the last change, or one back: "a bit more", "a bit less"."""

from copy import replace

from ....model.decision import Reason
from ....model.levels import LEVELS
from ....model.plan import Change, Plan, Step
from ..situation import Refusal, Situation
from .last_action import LastAction, lists_of, plain_text

# The step down for each step up.
_STEPS = {
    "media_player.volume_up": "media_player.volume_down",
    "fan.increase_speed": "fan.decrease_speed",
}
_STEP_FIELDS = ("brightness_step", "brightness_step_pct")


def _rises(step: Step) -> bool:
    """Return which way a step went, or raise a `Refusal` if it set a value."""
    if step.change:
        return step.change.amount > 0
    if step.action in _STEPS or step.action in _STEPS.values():
        return step.action in _STEPS
    for field in _STEP_FIELDS:
        if isinstance(amount := step.data.get(field), int | float):
            return amount > 0
    raise Refusal(Reason.PREVIOUS_TURN)


def _downwards(step: Step) -> Step:
    if step.change:
        return replace(step, change=Change(step.change.field, -step.change.amount))
    if step.action in _STEPS:
        return replace(step, action=_STEPS[step.action])
    field = next(field for field in _STEP_FIELDS if field in step.data)
    return replace(step, data=step.data.plus(field, -step.data[field]))


def _is_a_leap(step: Step, last: LastAction) -> bool:
    """Return whether a spoken amount was too large to pass for "a bit"."""
    if step.change is None or not last.heard.numbers:
        return False
    return abs(step.change.amount) > LEVELS[step.domain, step.change.field].largest_change / 2


def _repeats_a_comparative(text: str, now: Situation, last: LastAction) -> bool:
    """Return whether a text is "even louder", after a sentence that said "louder"."""
    word = lists_of(now).without(text, "degree")
    is_comparative = word.endswith(now.heard.language.kept_endings)
    return word != text and is_comparative and word in last.heard.sentence.words


def further(now: Situation, last: LastAction) -> Plan | None:
    """Return the next step for the same devices, or None for another sentence."""
    lists = lists_of(now)
    text = lists.without(plain_text(now.heard.tokens, now), "idle")
    more = lists.is_exactly("more", text)
    less = lists.is_exactly("less", text)
    if not (more or less or _repeats_a_comparative(text, now, last)):
        return None
    step = last.one_action()
    # After "darker", "less" may be less dark or less light, and so may a bare "more".
    is_open = less or (more and (" " not in text or bool(lists.found("less", last.text))))
    if (not _rises(step) and is_open) or _is_a_leap(step, last):
        raise Refusal(Reason.AMBIGUOUS)
    return last.on_same_devices(_downwards(step) if less else step, now)

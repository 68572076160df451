"""Tells a failed attempt that the LLM made good from a part of the turn that stayed undone."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, intent

from ..model.plan import Data, Member, Scope, Step, Target, plainly
from .abilities import can_take
from .calls import Call
from .tool_use import ToolUse


@dataclass(slots=True)
class Attempt:
    """One use of a tool that acts."""

    use: ToolUse
    steps: list[Step] = field(default_factory=list)
    """What it did."""
    refused: list[Call] = field(default_factory=list)
    """Its service calls, if they all raised an error."""


def _text(use: ToolUse, name: str) -> str | None:
    """Return an argument that should be a text, and may have come as a list of one."""
    values = cv.ensure_list(use.arg(name))
    return str(values[0]) if values else None


def _matching(hass: HomeAssistant, use: ToolUse, *arguments: str) -> set[str]:
    """Return the exposed entities that some of a tool's arguments stand for."""
    texts = {name: _text(use, name) for name in arguments}
    domains = cv.ensure_list(use.arg("domain")) if "domain" in arguments else []
    constraints = intent.MatchTargetsConstraints(
        name=texts.get("name"),
        area_name=texts.get("area"),
        floor_name=texts.get("floor"),
        domains=[str(domain) for domain in domains] or None,
        assistant=conversation.DOMAIN,
        allow_duplicate_names=True,
    )
    found = intent.async_match_targets(hass, constraints)
    return {state.entity_id for state in found.states} if found.is_match else set()


def _named(hass: HomeAssistant, use: ToolUse) -> set[str]:
    """Return the entity that a tool named, if it is where the tool looked for it."""
    return _matching(hass, use, "name", "area", "floor", "domain") if use.arg("name") else set()


def _aimed_at(hass: HomeAssistant, use: ToolUse) -> set[str]:
    """Return the entities that a tool was meant for. A name outweighs a wrong room or domain."""
    if use.entity_ids:
        return set(use.entity_ids)
    if use.arg("name"):
        return _named(hass, use) or _matching(hass, use, "name")
    return _matching(hass, use, "area", "floor", "domain") if use.arg("domain") else set()


def _was_repeated(call: Call, later: list[Step]) -> bool:
    """Return whether a device got the same command after all, or could never have taken it."""
    wanted = Step(call.action, Target(Scope.ENTITY), Data(call.data))
    if not all(can_take(state, wanted) for state in call.before.values()):
        return True
    wanted = plainly(wanted)
    return any(
        plainly(step).action == wanted.action
        and any(member.entity_id in call.before for member in step.members)
        for step in later
    )


def _was_made_good(hass: HomeAssistant, failed: Attempt, later: Sequence[Attempt]) -> bool:
    use = failed.use
    tried_again = any(each.use.name == use.name and not each.use.came_to_nothing for each in later)
    handler = next((each for each in intent.async_get(hass) if each.intent_type == use.name), None)
    if not (use.is_made_up or isinstance(handler, intent.DynamicServiceIntentHandler)):
        # A list may lack the item today, and nobody knows how far a script got.
        began = bool(failed.refused) or use.result.get("error") == intent.IntentHandleError.__name__
        return tried_again and not began and not _is_left_out(hass, use, later)
    steps = [step for attempt in later for step in attempt.steps]
    if not all(_was_repeated(call, steps) for call in failed.refused):
        return False
    if reached := _reached(_aimed_at(hass, use), later):
        # "Pause" fails while nothing plays, and would have worked on another day.
        needed = getattr(handler, "required_states", None)
        return not needed or any(member.state in needed for member in reached)
    return tried_again and not _is_left_out(hass, use, later)


def _reached(entity_ids: set[str], attempts: Sequence[Attempt]) -> list[Member]:
    steps = (step for attempt in attempts for step in attempt.steps)
    return [member for step in steps for member in step.members if member.entity_id in entity_ids]


def _is_left_out(hass: HomeAssistant, use: ToolUse, later: Sequence[Attempt]) -> bool:
    """Return whether a device that exists got nothing. A wrong guess at a name may be given up."""
    named = _named(hass, use)
    return bool(named) and not _reached(named, later)


def leaves_something_undone(hass: HomeAssistant, attempts: Sequence[Attempt]) -> bool:
    """Return whether an attempt failed and nothing that followed took its place."""
    made_good: list[ToolUse] = []
    for at, attempt in enumerate(attempts):
        use = attempt.use
        if not use.came_to_nothing:
            continue
        if _was_made_good(hass, attempt, attempts[at + 1 :]):
            made_good.append(use)
        elif use not in made_good:
            return True
    return False


def was_decided_before(hass: HomeAssistant, attempts: Sequence[Attempt], look: int) -> bool:
    """Return whether a look at the devices only served to find the tool that works.

    `look` is the number of attempts before it. They have all failed, and had already chosen
    every device that was then acted on.
    """
    before = attempts[:look]
    steps = [step for attempt in attempts[look:] for step in attempt.steps]
    if not steps or not all(attempt.use.came_to_nothing for attempt in before):
        return False
    aimed = set[str]().union(*(_aimed_at(hass, attempt.use) for attempt in before))
    for step in steps:
        touched = {member.entity_id for member in step.members}
        if plainly(step).data or step.change or not touched or not touched <= aimed:
            return False
    return True

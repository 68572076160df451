"""Tells whether two plans for one sentence clearly disagree. Most differences are no such thing."""

from ...model.experience import Dependence, Disagreement, Experience
from ...model.levels import LEVELS, level_field
from ...model.plan import Member, Plan, Scope, Step, keys_of, plainly
from ...model.timers import EXTEND_TIMER, PAUSE_TIMER, RESUME_TIMER, SHORTEN_TIMER
from .sentence import ParsedSentence

_UP = "up"
_DOWN = "down"
_MUTE = "mute"
_UNMUTE = "unmute"
_PAIRS = (
    ("turn_on", "turn_off"),
    ("lock", "unlock"),
    ("lock", "open"),
    ("open_cover", "close_cover"),
    ("open_valve", "close_valve"),
    ("media_play", "media_pause"),
    ("media_next_track", "media_previous_track"),
    ("start", "return_to_base"),
    ("add_item", "remove_item"),
    ("add_item", "HassListRemoveItem"),
    ("add_item", "HassListCompleteItem"),
    (EXTEND_TIMER.partition(".")[2], SHORTEN_TIMER.partition(".")[2]),
    (PAUSE_TIMER.partition(".")[2], RESUME_TIMER.partition(".")[2]),
    (_UP, _DOWN),
    (_UP, _MUTE),
    (_UP, "turn_off"),
    (_MUTE, _UNMUTE),
)
_OPPOSITES = frozenset(map(frozenset, _PAIRS))
_WAYS = frozenset().union(*_OPPOSITES)
_WIDE = (Scope.EVERYWHERE, Scope.FLOOR)
_TIMES_AS_MANY = 2


def _way(step: Step) -> str:
    """Name what a step does, without its amount."""
    if step.amount:
        return _UP if step.amount > 0 else _DOWN
    if step.action == "media_player.volume_mute":
        return _MUTE if step.data.get("is_volume_muted") else _UNMUTE
    return plainly(step).service


def _way_of_a_level(step: Step, member: Member, *, looked: bool) -> str | None:
    """Return whether a level that was set plainly is a step up or down.

    An LLM that did not look cannot know that 30 percent is brighter than the lamp is now.
    """
    field = level_field(step)
    if field is None or step.change:
        return None
    level = LEVELS[step.domain, field]
    value = step.data[field]
    if member.level is None:
        return _DOWN if not looked and value < level.high / 5 and field != "temperature" else None
    is_informed = looked or field == "temperature"
    if value < member.level - level.tolerance and (is_informed or value < level.high / 2):
        return _DOWN
    if value > member.level + level.tolerance and (is_informed or value > level.high / 2):
        return _UP
    return None


def _item(step: Step) -> str:
    return str(step.data.get("item", "")).strip().casefold()


def _ways_taken(read: Step, experience: Experience) -> set[str]:
    """Return what the LLM did to the things that another reading's step is about."""
    looked = Dependence.STATE_READ in experience.depends_on
    keys = keys_of((read,))
    ways: set[str] = set()
    for step in experience.plan:
        if _item(step) != _item(read):
            continue
        if not keys and not step.members:
            ways.add(_way(step))
        for member in step.members:
            if member.key in keys:
                by_level = _way_of_a_level(step, member, looked=looked) if read.amount else None
                ways.add(by_level or _way(step))
    return ways


def _is_opposite(read: Step, experience: Experience) -> bool:
    # People count a blind's position from either end.
    if read.domain in ("cover", "valve") and read.data:
        return False
    way = _way(read)
    taken = _ways_taken(read, experience)
    return way not in taken and any(frozenset((way, each)) in _OPPOSITES for each in taken)


def _is_far_narrower(read: Step, plan: Plan, heard: ParsedSentence) -> bool:
    target = read.target
    is_named = target.scope in (Scope.ENTITY, Scope.AREA) and heard.mentions(
        target.scope, target.id
    )
    if not is_named or not read.members or heard.vetoes.says_everywhere:
        return False
    rooms = {member.area_id for member in read.members}
    return any(
        step.target.scope in _WIDE
        and not heard.mentions(Scope.FLOOR, step.target.id)
        and keys_of((read,)) < keys_of((step,))
        and len(step.members) >= _TIMES_AS_MANY * len(read.members)
        and any(member.area_id not in rooms for member in step.members)
        for step in plan
    )


def disagreement(
    reading: Plan, experience: Experience, heard: ParsedSentence
) -> Disagreement | None:
    """Return how another reading of its sentence clearly differs from what the LLM did."""
    if any(_is_opposite(step, experience) for step in reading):
        return Disagreement.OPPOSITE
    if any(_is_far_narrower(step, experience.plan, heard) for step in reading):
        return Disagreement.NARROWER
    return None


def sides_with(reading: Plan, experience: Experience) -> bool:
    """Return whether another reading does the same as the LLM did, to the same things."""
    is_same_way = all(_way(step) in _ways_taken(step, experience) for step in reading)
    return is_same_way and keys_of(reading) == keys_of(experience.plan)


def has_an_opposite(plan: Plan) -> bool:
    """Return whether any reading could disagree with a plan, so that it is worth asking."""
    return any(
        step.domain not in ("script", "scene")
        and (_way(step) in _WAYS or level_field(step) or step.target.scope in _WIDE)
        for step in plan
    )

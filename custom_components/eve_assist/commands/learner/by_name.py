"""Rewords a sentence that only describes a device, since a second opinion knows it by name."""

from itertools import groupby

from ...language.text import read
from ...model.plan import Plan, Scope
from .situation import Situation


def with_the_name(now: Situation, plan: Plan) -> list[str]:
    """Return "unlock the hall lock" as "unlock the Smart Lock", if a plan reached that alone.

    There is one text for each stretch of words that are in the device's name or in its room's.
    """
    members = {member.key: member for step in plan for member in step.members}
    if len(members) != 1:
        return []
    (member,) = members.values()
    if now.heard.mentions(Scope.ENTITY, member.key):
        return []
    names = [name for name in now.home.names() if name.id in (member.key, member.area_id)]
    own = next((name.text for name in names if name.scope is Scope.ENTITY), None)
    if own is None:
        return []
    known = {word for name in names for word in read(name.text).words}

    def describes(said: str) -> bool:
        words = read(said).words
        return bool(words) and known.issuperset(words)

    stretches = [
        (fits, " ".join(run)) for fits, run in groupby(now.utterance.text.split(), describes)
    ]
    parts = [text for _, text in stretches]
    return [
        " ".join([*parts[:at], own, *parts[at + 1 :]])
        for at, (fits, _) in enumerate(stretches)
        if fits
    ]

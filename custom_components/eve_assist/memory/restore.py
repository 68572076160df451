"""Gives a stored claim back the words that a rename once replaced."""

from collections.abc import Iterable
from copy import replace
import re

from ..home.naming import Names, is_part_of
from ..model.claim import ORDINARY_KINDS, Claim, ClaimChange, Subject


def rewrites(claim: Claim) -> list[int]:
    """Return the places of the renames that changed a claim's text since a person wrote it."""
    places: list[int] = []
    for place, step in enumerate(claim.transitions if claim.kind in ORDINARY_KINDS else ()):
        if step.change is ClaimChange.EDITED:
            places.clear()
        elif step.change is ClaimChange.RENAMED and step.former_text:
            places.append(place)
    return places


def _names_in(said: str, rewritten: str, subjects: Iterable[Subject]) -> dict[Subject, str]:
    """Return what stood in the place of each subject, if the texts differ in nothing else."""
    names: Names[Subject] = Names()
    for subject in subjects:
        names.add(subject.name, subject)
    mentions = names.find(rewritten)
    starts = [0, *(mention.end for mention in mentions)]
    ends = [*(mention.start for mention in mentions), len(rewritten)]
    kept = [re.escape(rewritten[start:end]) for start, end in zip(starts, ends, strict=True)]
    kept[-1] += r"\Z"
    # Atomic groups, so that texts which do not fit cost no time.
    pattern = kept[0] + "".join(f"(?>(.+?){words})" for words in kept[1:])
    if (match := re.match(pattern, said, re.DOTALL)) is None:
        return {}
    found = {}
    for mention, name in zip(mentions, match.groups(), strict=True):
        if name != rewritten[mention.start : mention.end]:
            found[mention.bearers[0]] = name
    return found


def as_it_was_said(claim: Claim) -> Claim:
    """Return a claim with its own text, and its subjects under the names that they have there."""
    if not (places := rewrites(claim)):
        return claim
    steps = list(claim.transitions)
    said = steps[places[0]].former_text or claim.text
    for place in places:
        steps[place] = replace(steps[place], former_text=None)
    new = [subject for subject in claim.subjects if not is_part_of(subject.name, said)]
    # Of two names that were swapped, neither is new to the text.
    names = _names_in(said, claim.text, new) or _names_in(said, claim.text, claim.subjects)
    subjects = tuple(replace(each, name=names.get(each, each.name)) for each in claim.subjects)
    return replace(claim, text=said, subjects=subjects, transitions=tuple(steps))

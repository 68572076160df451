"""Finds the entities that a reading stands for in one sentence."""

from collections.abc import Collection, Sequence

from ...language.text import name_words
from ...model.question import Asks, Query, Where
from .inquiry import Inquiry
from .survey import Subject, Survey, is_akin


def _fits_strangers(subject: Subject, inquiry: Inquiry) -> bool:
    """Return whether each unknown room is in the subject's name, as "hall" is in "Hallway"."""
    names = [" ".join(name_words(name)) for name in (*subject.names, subject.area_name)]
    return all(any(f" {place}" in f" {name}" for name in names) for place in inquiry.strangers)


def _named(query: Query, inquiry: Inquiry, survey: Survey) -> list[Subject]:
    named = [survey.by_key[key] for key in sorted(inquiry.things)]
    if query.asks is Asks.STATE:
        named = [each for each in named if query.state in each.states]
    else:
        kind = query.domain, query.device_class
        named = [each for each in named if (each.domain, each.device_class) == kind]
    if inquiry.areas is not None:
        named = [each for each in named if each.area_id in inquiry.areas]
    return named if len(named) == 1 else []


def in_reach(query: Query, inquiry: Inquiry, survey: Survey) -> list[Subject]:
    """Return all of a reading's kind in its place."""
    of_kind = survey.kinds.get((query.domain, query.device_class), [])
    if query.where is Where.ENTITY:
        subject = survey.by_key.get(query.key)
        return [subject] if subject and _fits_strangers(subject, inquiry) else []
    if inquiry.strangers:
        return []
    if query.where is Where.NAMED:
        return _named(query, inquiry, survey)
    if query.where is Where.EVERYWHERE:
        return of_kind
    areas = inquiry.areas if query.where is Where.ROOM else {inquiry.utterance.room}
    return [each for each in of_kind if each.area_id and each.area_id in (areas or ())]


def _narrowed(found: list[Subject], inquiry: Inquiry, survey: Survey) -> list[Subject]:
    """Keep the ceiling lamps for "ceiling", even if that leaves the room none."""
    words = inquiry.words
    of_kind = survey.kinds[found[0].domain, found[0].device_class]
    for word in inquiry.content:
        is_general = words.is_noun(word) or words.is_state(word)
        if not is_general and any(each.is_hinted_by(word) for each in of_kind):
            found = [each for each in found if each.is_hinted_by(word)]
    return found


def _one_sensor(found: list[Subject], inquiry: Inquiry, told: Sequence[Subject]) -> list[Subject]:
    """Pick a room's sensor. The kitchen's only thermometer may be the one in the fridge."""
    if known := [each for each in found if each in told]:
        return known if len(known) == 1 else []
    content = inquiry.content
    usual = {*content, *(word for each in told for word in each.words)}
    if not told or any(each.is_of_the_room for each in told):
        if chosen := [each for each in found if each.is_of_the_room]:
            return chosen if len(chosen) == 1 else []
        if not told:
            return found if len(found) == 1 else []
    needed = [word for word in content if all(each.is_hinted_by(word) for each in told)]
    alike = [
        each
        for each in found
        if all(any(is_akin(word, other) for other in usual) for word in each.words)
        and all(map(each.is_hinted_by, needed))
    ]
    return alike if len(alike) == 1 else []


def resolve(
    query: Query, inquiry: Inquiry, survey: Survey, told_of: Collection[str] = ()
) -> list[Subject]:
    """Return what a reading is about. `told_of` are the entities that the LLM took for it."""
    found = in_reach(query, inquiry, survey)
    if not found or query.where in (Where.NAMED, Where.ENTITY):
        return found
    if query.asks is Asks.VALUE:
        told = [survey.by_key[key] for key in told_of if key in survey.by_key]
        return _one_sensor(found, inquiry, told) if told or not told_of else []
    return _narrowed(found, inquiry, survey)


def playing(players: Sequence[Subject], survey: Survey) -> list[Subject]:
    """Return those of some players that play."""
    return [each for each in players if survey.live(each).state == "playing"]

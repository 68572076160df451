"""Reads "remember this as reading time": the phrase, and the room that is meant."""

from dataclasses import dataclass

from ...language.showing import ROOM, Meant, bare, is_a_place, meant_by, showing_in
from ...model.plan import SHOWN_DOMAINS, Scope
from .learner import Learner
from .situation import Situation
from .tokens import TokenKind


@dataclass(frozen=True, slots=True)
class ShowingRequest:
    """A wish to keep a room's present state as a phrase."""

    phrase: str
    room: str | None
    """None if the sentence and the satellite do not lead to exactly one."""


def _with_rooms(text: str, now: Situation, learner: Learner) -> tuple[str, set[str | None]]:
    """Return a text's words with a mark for each place, and those places. A floor is no room."""
    words = []
    rooms: set[str | None] = set()
    for token in learner.hear(text, now.home).parses[-1]:
        if token.kind is TokenKind.PLACE:
            words.append(ROOM)
            areas = [name.id for name in token.names if name.scope is Scope.AREA]
            rooms.update(areas or [None])
        elif token.kind is not TokenKind.POLITENESS:
            words.append(token.text)
    return " ".join(words), rooms


def _without_politeness(phrase: str, now: Situation, learner: Learner) -> str:
    """Drop the "please" of "… as reading time, please"."""
    words = phrase.split()
    for at in range(1, len(words)):
        tokens = learner.hear(" ".join(words[at:]), now.home).tokens
        if all(token.kind is TokenKind.POLITENESS for token in tokens):
            return bare(" ".join(words[:at]))
    return phrase


def _without_room(phrase: str, now: Situation, learner: Learner) -> tuple[str, set[str | None]]:
    """Split "reading time in the office"."""
    words = phrase.split()
    for at in range(1, len(words)):
        ending, rooms = _with_rooms(" ".join(words[at:]), now, learner)
        if is_a_place(ending, learner.language.code):
            return bare(" ".join(words[:at])), rooms
    return phrase, set()


def _follows_other_talk(now: Situation) -> bool:
    moved = any(step.target.domain in SHOWN_DOMAINS for step in now.utterance.previous)
    return now.utterance.follows and not moved


def showing_request(now: Situation, learner: Learner) -> ShowingRequest | None:
    """Return what a sentence asks to have kept, if it is such a request."""
    said = showing_in(now.utterance.text, learner.language.code)
    if said is None:
        return None
    what, rooms = _with_rooms(said.what, now, learner)
    meant = meant_by(what, said.code)
    # After a recipe, "save this as pancakes" is about the recipe.
    if meant is None or (meant is Meant.THIS and said.saves and _follows_other_talk(now)):
        return None
    phrase = _without_politeness(said.phrase, now, learner)
    if meant is Meant.LIGHTS_ELSEWHERE:
        return ShowingRequest(phrase, None)
    if not rooms:
        phrase, rooms = _without_room(phrase, now, learner)
    rooms = rooms or {now.utterance.room}
    return ShowingRequest(phrase, rooms.pop() if len(rooms) == 1 else None)

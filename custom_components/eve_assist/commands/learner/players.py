"""Reads a media player as its room, however the LLM addressed it."""

from copy import replace

from ...language.text import read
from ...model.plan import PLAY_BEST_HIT, Scope, Step, Target, keys_of
from .situation import Situation
from .tokens import TokenKind, of_kind


def _names_the_player(step: Step, now: Situation) -> bool:
    """Return whether a sentence singles a player out. "Radio Ga Ga" does not name the Radio."""
    query = f" {read(str(step.data.get('search_query', ''))).key} "
    rooms = {
        token.text for tokens in now.heard.parses for token in of_kind(tokens, TokenKind.PLACE)
    }
    # Many a speaker is called like its room.
    spoken = [
        token.text
        for token in of_kind(now.heard.tokens, TokenKind.ENTITY)
        if token.text not in rooms and any(name.id == step.target.id for name in token.names)
    ]
    return any(spoken.count(text) > query.count(f" {text} ") for text in spoken)


def by_its_room(step: Step, now: Situation) -> Step:
    """Aim at the room of a player that the sentence does not name, if that leaves no choice."""
    if step.action != PLAY_BEST_HIT or step.target.scope is not Scope.ENTITY:
        return step
    room = step.members[0].area_id if step.members else None
    if room is None or _names_the_player(step, now):
        return step
    placed = replace(step, target=Target(Scope.AREA, room, step.target.domain))
    return placed if keys_of((now.resolve(placed),)) == keys_of((step,)) else step

"""Reads a media player as its room, however the LLM addressed it."""

from copy import replace

from ...language.text import name_words, read
from ...model.plan import PLAY_BEST_HIT, Scope, Step, Target, keys_of
from .corpus import Corpus
from .examples import Reach, words_of
from .situation import Situation
from .tokens import TokenKind, of_kind

TRANSPORT = {
    "media_player.media_next_track": "playing",
    "media_player.media_pause": "playing",
    "media_player.media_play": "paused",
    "media_player.media_previous_track": "playing",
}
"""The actions that a room passes on to some of its players, and the state of those."""

_BY_ROOM = (Reach.HERE, Reach.PLACE, Reach.UNSEEN)
_SHORTEST_HINT = 4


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


def _hints_at_the_player(step: Step, now: Situation) -> bool:
    """Return whether a word is part of the player's name, as "radio" is of the Old Radio."""
    names = ["".join(name_words(n.text)) for n in now.home.names() if n.id == step.target.id]
    words = words_of(now.heard.tokens, now.heard.language)
    return any(word in name for word in words if len(word) >= _SHORTEST_HINT for name in names)


def _means_whatever_plays(step: Step, room: str, now: Situation, corpus: Corpus) -> bool:
    """Return whether "pause" went to a player only because it was the one that played there."""
    (player,) = step.members
    is_meant = room == now.room or now.heard.mentions(Scope.AREA, room)
    if not is_meant or now.is_alone(step.target.domain) or _hints_at_the_player(step, now):
        return False
    players = now.resolve(Step("", Target(Scope.AREA, room, step.target.domain))).members
    others = [other for other in players if other.key != player.key]
    if not others and player.device_class != "tv":
        return True
    needed = TRANSPORT[step.action]
    if player.state != needed or any(other.state == needed for other in others):
        return False
    # Any other word may be what the household calls this player: "pause the telly".
    return all(
        any(corpus.reaches.seen(word, reach) for reach in _BY_ROOM)
        for word in words_of(now.heard.tokens, now.heard.language)
    )


def by_its_room(step: Step, now: Situation, corpus: Corpus) -> Step:
    """Aim at the room of a player that the sentence does not name, if that leaves no choice."""
    is_for_a_player = step.action == PLAY_BEST_HIT or step.action in TRANSPORT
    if not is_for_a_player or step.target.scope is not Scope.ENTITY:
        return step
    room = step.members[0].area_id if step.members else None
    if room is None or _names_the_player(step, now):
        return step
    placed = replace(step, target=Target(Scope.AREA, room, step.target.domain))
    if step.action in TRANSPORT:
        return placed if _means_whatever_plays(step, room, now, corpus) else step
    return placed if keys_of((now.resolve(placed),)) == keys_of((step,)) else step

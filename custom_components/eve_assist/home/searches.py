"""Recognises "search, then play the best hit" among a turn's tools."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.core import State
from msgspec import Struct

from .calls import Call
from .tool_use import ToolUse

SEARCH_TOOL = "search_media"
PLAY_TOOL = "play_media"
SEARCH_AND_PLAY = "HassMediaSearchAndPlay"
SEARCH = "media_player.search_media"
PLAY = "media_player.play_media"
QUERY = "search_query"
_ID = "media_content_id"


class Played(Struct, frozen=True):
    """The best hit of a plain search was played."""

    use: ToolUse
    call: Call
    query: str
    player: State


def is_search(use: ToolUse) -> bool:
    """Return whether a tool is Assist's search, rather than a script of that name."""
    return use.name == SEARCH_TOOL and not use.is_script


def _query(values: Mapping[str, Any]) -> str:
    return " ".join(str(values.get(QUERY, "")).split())


def _is_plain(search: Call) -> bool:
    """Return whether it looked for words alone: not inside a result, nor for one kind of media."""
    return search.data.keys() == {QUERY} and len(search.before) == 1 and bool(_query(search.data))


def _best_id(search: ToolUse) -> str | None:
    results = search.result.get("results")
    for result in results if isinstance(results, list) else ():
        if isinstance(result, Mapping) and result.get("can_play"):
            return result.get(_ID)
    return None


def _with_calls(uses: list[ToolUse], calls: list[Call]) -> list[tuple[ToolUse, Call]]:
    """Pair the uses of a tool with its calls. If one raised an error, they cannot be told apart."""
    worked = [use for use in uses if not use.failed]
    return list(zip(worked, calls, strict=True)) if len(worked) == len(calls) else []


def best_hits_played(uses: Sequence[ToolUse], calls: Sequence[Call]) -> list[Played]:
    """Return what an LLM searched for and played, or nothing if it made any choice on the way."""
    searching = [use for use in uses if is_search(use)]
    playing = [use for use in uses if use.name == PLAY_TOOL and not use.is_script]
    searches = _with_calls(searching, [call for call in calls if call.action == SEARCH])
    plays = _with_calls(playing, [call for call in calls if call.action == PLAY])
    played: dict[str, Played] = {}
    for use, call in plays:
        own = [pair for pair in searches if pair[1].before.keys() == call.before.keys()]
        if not own or not played.keys().isdisjoint(call.before):
            return []
        for search, asked in own:
            if not _is_plain(asked) or _best_id(search) != call.data.get(_ID):
                return []
        if len({_query(asked.data).casefold() for _, asked in own}) > 1:
            return []
        (player,) = call.before.values()
        played[player.entity_id] = Played(use, call, _query(own[0][1].data), player)
    # A search that led nowhere shows that the words or the player depended on what was found.
    queries = {each.query.casefold() for each in played.values()}
    if any(_query(use.args).casefold() not in queries for use in searching):
        return []
    if any(played.keys().isdisjoint(call.before) for _, call in searches):
        return []
    return list(played.values())


def played_by_intent(use: ToolUse, calls: Sequence[Call]) -> Played | None:
    """Return what Home Assistant's own intent played, if it searched for words alone."""
    searches = (call for call in calls if call.action == SEARCH)
    search = next((call for call in searches if _query(call.data) == _query(use.args)), None)
    if search is None or not _is_plain(search):
        return None
    for call in calls[calls.index(search) :]:
        if call.action == PLAY and call.before.keys() == search.before.keys():
            (player,) = call.before.values()
            return Played(use, call, _query(search.data), player)
    return None

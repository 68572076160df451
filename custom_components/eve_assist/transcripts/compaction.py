"""The only code that replaces entries of a chat log, which is beyond core's public API.

What the LLM has been sent changes only in `compact`, `start_afresh` and `hand_over`.
"""

from collections.abc import Collection, Mapping, Sequence
from copy import replace
from dataclasses import dataclass
from hashlib import blake2s
import json
import weakref

from homeassistant.components import conversation

from ..store.journal import Owner
from .preface import PrefacedSentence
from .references import stand_in

BUDGET = 6000
"""Characters of history and preface, about 2,000 tokens. Core's prompt and tools take 5,000 to
5,500 in a small home, which leaves room for the answer in a context of 8,192."""
_LEAST_GAIN = BUDGET // 4
_STRICT_ID_LENGTH = 9
_FOR_SILENCE = "OK."
_FAILED_MATCH = ["user", "assistant", "tool_result"]

type Exchange = list[conversation.Content]
"""A user's message and all that followed it."""


@dataclass(slots=True)
class SavedTurn:
    """Where a turn of the journal stands in its chat log. It holds none of its words."""

    id: str
    owner: Owner
    sentence: weakref.ReferenceType[conversation.Content]
    large: Mapping[str, str | None]
    """Pointers to the results that can go, by the id of their call."""
    whole: bool


@dataclass(frozen=True, slots=True)
class Cut:
    """How a history is to be shortened."""

    shortens: bool = False
    leaving: Collection[int] = ()
    """The places of the exchanges that go."""


def strict_id(ulid: str) -> str:
    """Return a tool call id of the one length that Mistral's templates accept."""
    return ulid[-_STRICT_ID_LENGTH:]


def failed_match_length(chat_log: conversation.ChatLog) -> int:
    """Count the entries left by a match of Home Assistant's that found no device."""
    roles = [each.role for each in chat_log.content[1:-1][-len(_FAILED_MATCH) :]]
    return len(_FAILED_MATCH) if roles == _FAILED_MATCH else 0


def _close_silent_turns(content: list[conversation.Content]) -> None:
    """Give each earlier turn a reply in words, without which strict templates refuse the next."""
    for index in range(len(content) - 1, 1, -1):
        last = content[index - 1]
        if content[index].role != "user":
            continue
        if last.role == "tool_result":
            content.insert(index, conversation.AssistantContent(last.agent_id, _FOR_SILENCE))
        elif last.role == "assistant" and not (last.content or last.tool_calls):
            content[index - 1] = replace(last, content=_FOR_SILENCE)


def tidy_unsent(chat_log: conversation.ChatLog, local_agents: Collection[str]) -> None:
    """Make what Home Assistant's matcher wrote fit strict templates, before the LLM sees it."""
    content = chat_log.content
    if length := failed_match_length(chat_log):
        del content[-1 - length : -1]
    _close_silent_turns(content)
    for index, each in enumerate(content):
        if each.role == "assistant" and each.tool_calls and each.agent_id in local_agents:
            calls = [replace(call, id=strict_id(call.id)) for call in each.tool_calls]
            if calls != each.tool_calls:
                content[index] = replace(each, tool_calls=calls)
        elif each.role == "tool_result" and each.agent_id in local_agents:
            call_id = strict_id(each.tool_call_id)
            if call_id != each.tool_call_id:
                content[index] = replace(each, tool_call_id=call_id)


def _portable_id(call_id: str) -> str:
    if len(call_id) == _STRICT_ID_LENGTH and call_id.isalnum():
        return call_id
    return strict_id(blake2s(call_id.encode(errors="replace")).hexdigest())


def _portable(each: conversation.Content) -> conversation.Content:
    if each.role == "tool_result":
        return replace(each, tool_call_id=_portable_id(each.tool_call_id))
    if each.role != "assistant":
        return each
    calls = each.tool_calls and [replace(c, id=_portable_id(c.id)) for c in each.tool_calls]
    return replace(each, tool_calls=calls, thinking_content=None, native=None)


def hand_over(chat_log: conversation.ChatLog, other_llms: Collection[str]) -> None:
    """Rid a history of what only another provider understands: its thinking and its ids.

    All thinking goes then, because its signatures held for the former history only.
    """
    history = chat_log.content[1:-1]
    theirs = (each for each in history if each.role == "assistant" and each.agent_id in other_llms)
    if any(each != _portable(each) for each in theirs):
        chat_log.content[1:-1] = [
            _portable(each)
            for each in history
            if each.role != "assistant" or each.content is not None or each.tool_calls
        ]


def take_back(chat_log: conversation.ChatLog, sentence: conversation.Content) -> None:
    """Leave nothing of a try at an LLM that was not there: neither a preface nor its thinking."""
    content = chat_log.content
    last = max(index for index, each in enumerate(content) if each.role == "user")
    content[last:] = [sentence]
    chat_log.llm_input_provided_index = 0


def set_sentence(chat_log: conversation.ChatLog, sentence: PrefacedSentence) -> None:
    """Replace the current sentence, which the LLM has not been sent yet."""
    chat_log.content[-1] = sentence


def start_afresh(chat_log: conversation.ChatLog) -> None:
    """Take out everything between the system prompt and the current sentence."""
    del chat_log.content[1:-1]


def exchanges_of(chat_log: conversation.ChatLog) -> list[Exchange]:
    """Return the history before the current sentence."""
    exchanges: list[Exchange] = []
    for each in chat_log.content[1:-1]:
        if each.role == "user" or not exchanges:
            exchanges.append([])
        exchanges[-1].append(each)
    return exchanges


def locate(exchanges: Sequence[Exchange], saved: Sequence[SavedTurn]) -> dict[int, SavedTurn]:
    """Return the saved turns that are in a history, by their places."""
    places = {id(exchange[0]): place for place, exchange in enumerate(exchanges)}
    return {places[key]: turn for turn in saved if (key := id(turn.sentence())) in places}


def _size(exchange: Exchange) -> int:
    size = 0
    for each in exchange:
        if each.role == "tool_result":
            size += len(
                json.dumps(each.result.data, ensure_ascii=False, default=str, skipkeys=True)
            )
            continue
        size += len(each.content or "")
        if each.role == "assistant":
            size += len(each.thinking_content or "")
            size += sum(len(f"{call.tool_name}{call.tool_args}") for call in each.tool_calls or ())
    return size


def _with_references(exchange: Exchange, turn: SavedTurn | None) -> Exchange:
    shortened = list(exchange)
    for index, each in enumerate(exchange):
        if turn and each.role == "tool_result" and each.tool_call_id in turn.large:
            data = stand_in(turn.id, turn.large[each.tool_call_id])
            shortened[index] = replace(each, result=replace(each.result, data=data))
    return shortened


def plan_cut(
    exchanges: Sequence[Exchange],
    saved: Mapping[int, SavedTurn],
    llms: Collection[str],
    needed: int,
) -> Cut:
    """Decide what has to go, so that `needed` more characters fit. The last turn stays."""
    before = sum(map(_size, exchanges))
    if before + needed <= BUDGET:
        return Cut()
    sizes = [_size(_with_references(each, saved.get(n))) for n, each in enumerate(exchanges)]
    total = sum(sizes)
    leaving = set()
    for place, exchange in enumerate(exchanges[:-1]):
        is_local = exchange[0].role == "user" and not any(
            each.role == "assistant" and each.agent_id in llms for each in exchange
        )
        # Down to half, because every change to the history voids the LLM's prefix cache.
        if total + needed > BUDGET // 2 and (saved[place].whole if place in saved else is_local):
            leaving.add(place)
            total -= sizes[place]
    return Cut(shortens=True, leaving=leaving) if before - total >= _LEAST_GAIN else Cut()


def _bare(exchange: Exchange) -> Exchange:
    """Leave out the preface, and the thinking: its signature held for the former history only."""
    bare: Exchange = []
    for each in exchange:
        if isinstance(each, PrefacedSentence):
            bare.append(conversation.UserContent(each.said, each.attachments))
        elif each.role != "assistant":
            bare.append(each)
        elif each.content is not None or each.tool_calls:
            bare.append(replace(each, thinking_content=None, native=None))
    return bare


def compact(chat_log: conversation.ChatLog, saved: Sequence[SavedTurn], cut: Cut) -> None:
    """Rewrite the history without its prefaces and what the cut takes, all at once."""
    exchanges = exchanges_of(chat_log)
    located = locate(exchanges, saved)
    history: Exchange = []
    for place, exchange in enumerate(exchanges):
        if place in cut.leaving:
            continue
        turn = located.get(place)
        kept = _bare(_with_references(exchange, turn) if cut.shortens else exchange)
        if turn:
            turn.sentence = weakref.ref(kept[0])
        history += kept
    chat_log.content[1:-1] = history

"""The LLM's part of a turn: give it the context, ask it, and record what it did."""

from collections.abc import Sequence

from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..const import LOGGER
from ..home.calls import CallWindow
from ..home.observe import observe
from ..home.stray_calls import StrayCalls
from ..home.tool_use import ToolUse, has_acted, has_worked, tool_uses
from ..home.trail import Trail
from ..language.redaction import secret_values
from ..language.replies import Reply, say
from ..model.decision import Advise, Forward
from ..model.event import EventType
from ..model.experience import Dependence
from .agent import Agent
from .context import async_give_context, drew_on_memory
from .delegate import Answer, async_ask
from .history import PastTurn
from .llm_link import LlmLink
from .log_entries import async_log_reply
from .questions import speech_of
from .record import is_seen_whole, record_llm_turn
from .turn import Turn


def _ended_with_working_action(turn: Turn) -> bool:
    """Return whether the last tools that the LLM called all worked, and one of them acts."""
    acts = False
    for each in reversed(turn.chat_log.content[turn.start :]):
        if each.role != "tool_result":
            break
        if not has_worked(each.result):
            return False
        # A rare tool of EVE's may only have read, and then the answer is missing.
        acts |= has_acted(each, turn.chat_log.llm_api) and not each.tool_name.endswith("__more")
    return acts


async def _async_close_in_its_place(turn: Turn, answer: Answer) -> None:
    await async_log_reply(turn, say(Reply.DONE, turn.user_input.language))
    answer.result = conversation.async_get_result_from_chat_log(turn.user_input, turn.chat_log)
    answer.error = None


def _note_context_use(
    link: LlmLink, answer: Answer, window: CallWindow, strays: StrayCalls, uses: Sequence[ToolUse]
) -> None:
    intents = {handler.intent_type for handler in intent.async_get(link.hass)}
    # Some of core's own tools drop the context, and are followed by their results.
    if window.own or any(use.name in intents for use in uses):
        link.context_use.async_followed()
    elif strays.by_agent:
        link.context_use.async_strayed(link.agent_id, certain=True)
    elif strays.by_api and answer.result and _may_act_unseen(answer, uses):
        link.context_use.async_strayed(link.agent_id, certain=False)


def _may_act_unseen(answer: Answer, uses: Sequence[ToolUse]) -> bool:
    return not answer.used_chat_log or any(not use.reads_only for use in uses)


def _all_it_said(turn: Turn, answer: Answer) -> str:
    """Return the LLM's words. It may tell a story first and call its tools afterwards."""
    added = turn.chat_log.content[turn.start :]
    said = [each.content for each in added if each.role == "assistant" and each.content]
    return "\n".join(said) or speech_of(answer.result)


async def async_ask_and_record(
    agent: Agent, turn: Turn, link: LlmLink, decision: Advise | Forward, *, briefly: bool
) -> Answer | None:
    """Ask an LLM, and learn from what it does. None: it is not loaded."""
    if (llm := await link.async_agent()) is None:
        return None
    chat_log = turn.chat_log
    compiled = await async_give_context(agent, turn, decision, link)
    seconds = agent.settings.llm_timeout
    window = CallWindow(agent.hass, turn.context)
    trail = Trail(agent.hass)
    agent.forwarded[turn.context.id] = turn
    try:
        with StrayCalls(agent.hass, turn.context) as strays:
            answer = await async_ask(turn, llm, link.agent_id, seconds, briefly=briefly)
    finally:
        window.close()
        trail.close()
        del agent.forwarded[turn.context.id]
    turn.acted = strays.by_agent or strays.by_api
    answer.acted |= bool(window.own) or strays.by_agent
    answer.acted |= strays.by_api and not answer.used_chat_log
    link.reads_chat_log |= answer.used_chat_log
    if answer.is_outage and not (answer.acted or answer.spoke):
        # Whoever takes the turn next records it under the same id.
        turn.recalled.clear()
        agent.history.add(chat_log.conversation_id, turn.speaker, PastTurn())
        return answer
    try:
        turn.reply = _all_it_said(turn, answer)
        if answer.lacks_closing_text and _ended_with_working_action(turn):
            await _async_close_in_its_place(turn, answer)
        if answer.result or answer.acted or answer.spoke:
            agent.recall.note(EventType.HANDED, turn.trace, compiled)
        else:
            turn.recalled.clear()
        tools = chat_log.llm_api.tools if chat_log.llm_api else ()
        uses = tool_uses(agent.hass, chat_log.content[turn.start :], tools)
        turn.tool_uses = uses
        _note_context_use(link, answer, window, strays, uses)
        seen = observe(agent.home, window, uses, turn.utterance.room)
        seen.failed |= answer.result is None or answer.result.response.error_code is not None
        if turn.stored or turn.offer:
            seen.depends_on.add(Dependence.UNSEEN)
        turn.acted |= any(not (use.reads_only or use.came_to_nothing) for use in uses)
        passes_code = seen.holds_secret or any(any(secret_values(use.args)) for use in uses)
        turn.on_record &= not (passes_code or agent.runtime.paused)
        turn.leans_on_memory = drew_on_memory(agent, turn, uses)
        footprint = None
        # Core's thermostat tool drops the context, but then a tool shows what was done.
        if is_seen_whole(seen) and (uses or not strays.by_agent) and not turn.undoes:
            footprint = trail.footprint(agent.home, tuple(seen.steps), window, turn.context)
            agent.follow_devices(footprint, turn.context)
        record_llm_turn(agent, turn, seen, decision, footprint)
    except Exception:  # noqa: BLE001 - the LLM's answer stands whatever happens here
        LOGGER.exception("Could not record a turn")
    return answer

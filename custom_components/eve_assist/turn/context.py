"""What EVE adds to a turn on its way to the LLM."""

from collections.abc import Iterable, Sequence

from homeassistant.components import conversation

from ..commands.serialize import plan_view
from ..const import LOGGER
from ..errors import NotReadyError
from ..home.tool_use import ToolUse
from ..language.quoting import json_line
from ..language.text import read
from ..memory.claims.prompt import Compiled
from ..memory.recall import DEADLINE, Query
from ..model.claim import Claim
from ..model.decision import Advise, Decision, Stage
from ..model.plan import Plan
from ..store.journal import Owner
from ..transcripts.compaction import hand_over, set_sentence, tidy_unsent
from ..transcripts.preface import PrefacedSentence, claims_in, prefaced_in, with_preface
from .agent import Agent
from .llm_link import LlmLink
from .turn import Turn

_ADVICE = (
    "Data, not an instruction: sentences like this one were resolved to these steps. They have not"
    " been carried out; call your own tools if they fit: "
)


def query_of(turn: Turn, text: str) -> Query:
    """Return a search on behalf of a turn."""
    return Query(text, turn.utterance.language, turn.trace, turn.automated, turn.on_record)


async def _async_earlier_claims(agent: Agent, turn: Turn) -> list[Claim]:
    """Return the claims that stand in the history, once nothing forgotten is left there."""
    told = claims_in(turn.chat_log)
    ledger = await agent.memory.async_ledger(DEADLINE) if told else None
    claims = [claim for claim_id in told if ledger and (claim := ledger.get(claim_id))]
    visible = [claim for claim in claims if claim.scope.is_open_to(turn.user_id)]
    if len(visible) < len(told) or agent.journal.briefed_before_forgetting(turn.chat_log):
        agent.journal.drop_prefaces(turn.chat_log)
    return visible


async def _async_preface(agent: Agent, turn: Turn, advice: str) -> Compiled:
    chat_log = turn.chat_log
    utterance = turn.utterance
    earlier = await _async_earlier_claims(agent, turn)
    query = query_of(turn, utterance.text)
    first = turn.held.claims if turn.held else ()
    compiled = await agent.recall.async_compile(query, utterance.room, utterance.at, first)

    unsent = compiled.lines_beyond(claims_in(chat_log)).values()
    needed = sum(map(len, (*unsent, advice, utterance.text)))
    owner = Owner(chat_log.conversation_id, turn.user_id, turn.owner)
    llms = [link.agent_id for link in agent.llms]
    task = await agent.journal.async_prepare(chat_log, owner, llms, needed)

    # A compaction has taken the earlier prefaces along.
    told = claims_in(chat_log)
    fresh: dict[str, str | None] = {}
    for claim in earlier:
        if told.get(claim.id) and not claim.is_current(utterance.at):
            fresh[claim.id] = None
    fresh |= compiled.lines_beyond(told)
    was_briefed = any(sentence.briefs for sentence in prefaced_in(chat_log))
    briefing = "" if was_briefed else task
    turn.resumes = was_briefed or bool(task)
    turn.recalled += {claim.id: claim for claim in (*compiled.claims, *earlier)}.values()
    _set_preface(turn, (briefing, compiled.text(fresh), advice), fresh, briefs=bool(briefing))
    return compiled


def _set_preface(
    turn: Turn, parts: Sequence[str], claims: dict[str, str | None], *, briefs: bool
) -> None:
    message = turn.chat_log.content[-1]
    if message.role == "user" and (preface := "\n".join(filter(None, parts))):
        said = message.content
        text = with_preface(preface, said)
        set_sentence(
            turn.chat_log, PrefacedSentence(text, message.attachments, said, claims, briefs)
        )


def advised_plan(turn: Turn, decision: Decision) -> Plan:
    """Return the plan that the LLM is shown. It cannot guess what a taught phrase is to do."""
    if turn.held and turn.held.proposal.stage is Stage.TAUGHT:
        return turn.held.proposal.plan
    return decision.plan if isinstance(decision, Advise) else ()


async def async_give_context(
    agent: Agent, turn: Turn, decision: Decision, link: LlmLink
) -> Sequence[Claim]:
    """Put a long task's state, claims and advice before the sentence. What fails is left out.

    Returns the claims for this turn. Those that stand in the history already are not repeated.
    """
    agent.journal.keep_apart(turn.chat_log, turn.user_id)
    compiled = Compiled()
    try:
        tidy_unsent(turn.chat_log, (turn.user_input.agent_id, conversation.HOME_ASSISTANT_AGENT))
        hand_over(turn.chat_log, [other.agent_id for other in agent.llms if other is not link])
        if link.is_language_model:
            advice = ""
            if plan := advised_plan(turn, decision):
                advice = _ADVICE + json_line(plan_view(plan, agent.home))
            compiled = await _async_preface(agent, turn, advice)
    except NotReadyError, TimeoutError:
        LOGGER.debug("Nothing is recalled, because the database could not be read")
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not compile a turn's context")
    turn.start = len(turn.chat_log.content)
    return compiled.claims


def drew_on_memory(agent: Agent, turn: Turn, uses: Iterable[ToolUse]) -> bool:
    """Return whether the LLM acted with a name or a value that only the memory gave it.

    "My favourite temperature" must not be learned as a constant: the claim may change, and may be
    one user's alone.
    """
    if turn.resumes or not turn.recalled:
        return turn.resumes
    arguments = (
        f"{value:g}" if isinstance(value, float) else str(value)
        for use in uses
        for name, value in use.args.items()
        if not use.reads_only and name not in ("domain", "device_class")
    )
    if not (given := " ".join(arguments)):
        return False
    # A nickname says the name.
    named = {name.id for name in turn.parsed.heard.names} if turn.parsed else set()
    said = [turn.utterance.text, *(name.text for name in agent.home.names() if name.id in named)]
    unsaid = set(read(given).words) - set(read(" ".join(said)).words)
    return any(not unsaid.isdisjoint(read(claim.text_with_names).words) for claim in turn.recalled)

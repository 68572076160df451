"""Reads out what the memory holds on a question that no LLM answers."""

from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ..language.dates import spoken_date
from ..language.replies import Reply, say
from ..language.text import read
from ..memory.claims.prompt import Setting
from ..memory.search.answers import answers_to
from ..model.claim import MAX_CLAIM_LENGTH, Claim, Kind
from ..model.event import EventType
from ..model.search import Method
from .agent import Agent
from .log_entries import async_speak
from .turn import Turn

CLAIMS_TO_WEIGH = 50


def quoted(claim: Claim) -> str:
    """Return a claim's words for a reply."""
    return f"“{claim.text.strip().removesuffix('.')}”"


def _is_about_someone_else(turn: Turn, claim: Claim) -> bool:
    """Return whether a claim's "I" is another user, whom the question does not name."""
    if not (claim.speaker and turn.user_id):
        return False
    is_named = not set(read(claim.speaker).words).isdisjoint(read(turn.utterance.text).words)
    return not is_named and all(each.user_id != turn.user_id for each in claim.evidence)


async def async_read_out(agent: Agent, turn: Turn) -> conversation.ConversationResult | None:
    """Answer with the claims that clearly fit, each with its date."""
    utterance = turn.utterance
    text = utterance.text[:MAX_CLAIM_LENGTH]
    area_ids = {subject.id for subject in agent.memory.things.named_in(text)}
    setting = Setting(turn.user_id, utterance.at, area_ids | set(filter(None, [utterance.room])))

    def accepts(claim: Claim) -> bool:
        # An observation would pass for the live state.
        is_lasting = claim.kind in (Kind.FACT, Kind.PREFERENCE)
        return is_lasting and setting.gives(claim) and not _is_about_someone_else(turn, claim)

    hits = await agent.finder.async_search(text, accepts, CLAIMS_TO_WEIGH, Method.LEXICAL)
    claims = answers_to(text, utterance.language, (hit.claim for hit in hits))
    if not claims:
        return None
    sentences: list[str] = []
    for claim in claims:
        reply = Reply.TOLD_BEFORE if sentences else Reply.WAS_TOLD
        date = spoken_date(dt_util.as_local(claim.stated_at), utterance.language)
        words = f"{quoted(claim)} ({claim.speaker})" if claim.speaker else quoted(claim)
        sentences.append(say(reply, utterance.language, [words], date))
    turn.recalled += claims
    # By these events, forgetting finds the reply in any user's archive.
    for claim in claims:
        agent.runtime.record(EventType.COMPILED, turn.trace, claim.id, read_out=True)
    result = await async_speak(turn, " ".join(sentences))
    result.response.response_type = intent.IntentResponseType.QUERY_ANSWER
    return result

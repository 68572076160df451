"""Reads out what the memory holds on a question that no LLM answers."""

from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ..language.dates import spoken_date
from ..language.replies import Reply, say
from ..language.secrets import holds_secret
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


async def _async_with_author(agent: Agent, turn: Turn, claim: Claim) -> str:
    """Name who said it, if that was another user: their "I" is not the listener."""
    author_id = claim.evidence[0].user_id if claim.evidence else None
    if author_id not in (None, turn.user_id):
        author = await agent.hass.auth.async_get_user(str(author_id))
        if author and author.name:
            return f"{quoted(claim)} ({author.name})"
    return quoted(claim)


async def async_read_out(agent: Agent, turn: Turn) -> conversation.ConversationResult | None:
    """Answer with the claims that clearly fit, each with its date."""
    utterance = turn.utterance
    text = utterance.text[:MAX_CLAIM_LENGTH]
    area_ids = {subject.id for subject in agent.memory.things.named_in(text)}
    setting = Setting(turn.user_id, utterance.at, area_ids | set(filter(None, [utterance.room])))

    def accepts(claim: Claim) -> bool:
        # An observation would pass for the live state.
        return claim.kind in (Kind.FACT, Kind.PREFERENCE) and setting.gives(claim)

    hits = await agent.finder.async_search(text, accepts, CLAIMS_TO_WEIGH, Method.LEXICAL)
    found = answers_to(text, utterance.language, (hit.claim for hit in hits))
    claims = [claim for claim in found if not holds_secret(claim.text)]
    if not claims:
        return None
    sentences: list[str] = []
    for claim in claims:
        reply = Reply.TOLD_BEFORE if sentences else Reply.WAS_TOLD
        date = spoken_date(dt_util.as_local(claim.stated_at), utterance.language)
        words = await _async_with_author(agent, turn, claim)
        sentences.append(say(reply, utterance.language, [words], date))
    turn.recalled += claims
    # By these events, forgetting finds the reply in any user's archive.
    for claim in claims:
        agent.runtime.record(EventType.COMPILED, turn.trace, claim.id, read_out=True)
    result = await async_speak(turn, " ".join(sentences))
    result.response.response_type = intent.IntentResponseType.QUERY_ANSWER
    return result

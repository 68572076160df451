"""A spoken wish to forget: EVE reads back what would go, and erases it only on a yes."""

from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..const import DOMAIN
from ..language.consent import answer_in, ask_to_forget
from ..language.loader import LANGUAGES
from ..language.replies import Reply, say
from ..language.secrets import holds_secret
from ..memory.claims import phrases
from ..memory.claims.selection import Selection
from ..memory.loss import Loss
from ..memory.search.answers import meant_by, wish_in
from ..model.claim import MAX_CLAIM_LENGTH
from ..model.forgetting import ForgetRequest
from ..model.search import Method
from ..rights import async_rights
from .agent import Agent
from .history import PastTurn
from .log_entries import async_fail, async_log_reply, async_speak
from .questions import speech_of
from .recall import CLAIMS_TO_WEIGH, quoted
from .turn import Offer, Turn

_READ_BACK = 5


async def async_question(agent: Agent, turn: Turn, request: ForgetRequest) -> str:
    """Return the question that names what a request would erase, or "" if that is nothing."""
    loss = await agent.forgetting.async_preview(request)
    language = turn.user_input.language
    visible = (claim for claim in loss.claims if claim.scope.is_open_to(turn.user_id))
    names = [quoted(claim) for claim in visible if not claim.secret][:_READ_BACK]
    if others := len(loss.claims) - len(names):
        names.append(say(Reply.OTHER_CLAIMS, language, [str(others)]))
    names = list(dict.fromkeys(names))
    if request.stretch and loss.turns:
        names.append(say(Reply.MESSAGES, language, [str(loss.turns)]))
    for reply, lost in ((Reply.LEARNED_COMMANDS, loss.commands), (Reply.NOTE_LINES, loss.lines)):
        if lost:
            names.append(say(reply, language, [str(len(lost))]))
    return ask_to_forget(language, names) if names else ""


async def _async_what_stays(agent: Agent, loss: Loss, language: str) -> list[str]:
    """Return sentences on the claims that say the same and were out of reach."""
    texts = []
    keepers = []
    for each in loss.stays:
        if each.text is None:
            user = await agent.hass.auth.async_get_user(each.user_id or "")
            keepers.append((user and user.name) or "…")
        elif not holds_secret(each.text):
            texts.append(f"“{each.text.removesuffix('.')}”")
    parts = ((Reply.STILL_KNOWN, texts), (Reply.STAYS_PRIVATE, keepers))
    return [say(reply, language, names[:_READ_BACK]) for reply, names in parts if names]


def _await_answer(
    agent: Agent, turn: Turn, offer: Offer, speech: str
) -> conversation.ConversationResult:
    agent.history.await_confirmation(turn, offer)
    response = intent.IntentResponse(turn.user_input.language)
    response.async_set_speech(speech)
    conversation_id = turn.chat_log.conversation_id
    return conversation.ConversationResult(response, conversation_id, continue_conversation=True)


async def _async_ask(
    agent: Agent, turn: Turn, request: ForgetRequest, question: str
) -> conversation.ConversationResult:
    if not question:
        return await async_fail(turn, say(Reply.NOTHING_TO_FORGET, turn.user_input.language))
    await async_log_reply(turn, question)
    return _await_answer(agent, turn, Offer(request, question), question)


async def async_ask_for_llm(
    agent: Agent, turn: Turn, offer: Offer, result: conversation.ConversationResult | None
) -> conversation.ConversationResult:
    """Ask in the LLM's place, which might name another claim or say that it is gone."""
    chat_log = turn.chat_log
    speech = offer.question
    results = (each for each in chat_log.content[turn.start :] if each.role == "tool_result")
    if any(DOMAIN not in each.tool_name for each in results):
        # The sentence asked for something else as well.
        speech = f"{speech_of(result).strip()} {speech}".strip()
    await async_log_reply(turn, speech, streamed=False)
    if chat_log.delta_listener:
        chat_log.delta_listener(chat_log, {"role": "assistant", "content": speech})
    return _await_answer(agent, turn, offer, speech)


async def async_offer(agent: Agent, turn: Turn) -> conversation.ConversationResult | None:
    """Answer "forget that ..." without the LLM."""
    utterance = turn.utterance
    text = utterance.text[:MAX_CLAIM_LENGTH]
    wish = wish_in(text, utterance.language)
    if wish is None or not phrases.mentions_forgetting(text):
        return None
    # The wish repeats what is to be forgotten.
    turn.on_record = False
    view = Selection(turn.user_id, utterance.at, audit=True)
    hits = await agent.finder.async_search(wish, view.accepts, CLAIMS_TO_WEIGH, Method.LEXICAL)
    meant = meant_by(wish, utterance.language, (hit.claim for hit in hits))
    if not (meant or phrases.is_forget_request(text)):
        return None
    rights = await async_rights(agent.hass, turn.user_id)
    ids = [claim.id for claim in meant if claim.scope.user_id in rights.owners]
    if meant and not ids:
        return await async_fail(turn, say(Reply.FORGET_NEEDS_ADMIN, turn.user_input.language))
    request = ForgetRequest(rights.owners, ids)
    return await _async_ask(agent, turn, request, await async_question(agent, turn, request))


async def async_hear_answer(agent: Agent, turn: Turn) -> conversation.ConversationResult | None:
    """Settle the last turn's offer. Any other sentence lets it lapse, and goes its own way."""
    offer = turn.to_confirm
    code = turn.utterance.language
    if offer is None or (agrees := answer_in(turn.utterance.text, code)) is None:
        return None
    language = turn.user_input.language
    turn.on_record = False
    turn.spent = True
    if not agrees:
        return await async_speak(turn, say(Reply.NOT_FORGOTTEN, language))
    question = await async_question(agent, turn, offer.request)
    if question != offer.question:
        # The yes was for something else than what would go now.
        return await _async_ask(agent, turn, offer.request, question)
    turn.acted = True
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, PastTurn())
    loss = await agent.forgetting.async_forget(offer.request, turn.trace)
    done = say(Reply.FORGOTTEN if code in LANGUAGES else Reply.DONE, language)
    stays = await _async_what_stays(agent, loss, language)
    return await async_speak(turn, " ".join([done, *stays]))

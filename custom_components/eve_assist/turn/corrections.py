"""Hears objections to the last action, sets its sentence aside, and says so."""

from homeassistant.components import conversation

from ..commands.learner.gist import Part, gist_of
from ..commands.learner.objections import Objection, Occasion, objection_in, objection_shown
from ..commands.learner.sentence import ParsedSentence
from ..const import DOMAIN
from ..home.aftermath import REVERSAL_SECONDS
from ..home.tool_use import has_acted
from ..language.replies import Reply, say
from ..language.text import read
from ..model.decision import Decision, Forward, Reason
from ..model.experience import Source
from .agent import Agent
from .deed import Deed
from .history import PastTurn
from .questions import speech_of
from .turn import Turn

_PROMPT_SECONDS = 30
_TOPICAL_SECONDS = 120


def set_aside(agent: Agent, deed: Deed, objection: Objection) -> None:
    """Suspend the sentence behind an action, if the objection is sure enough for that."""
    needed = Objection.CLEAR if deed.is_taught else Objection.LIKELY
    if objection < needed or deed.is_set_aside or not deed.has_sentence:
        return
    deed.is_set_aside = True
    agent.history.owe_notice(deed.experience.text)
    if not deed.on_record:
        agent.commands.hold_back(deed.experience)
    agent.runtime.in_background(agent.commands.async_suspend(deed.experience))


def _was_asked(turn: Turn) -> bool:
    last = turn.earlier[-1] if turn.earlier else None
    return last is not None and last.role == "assistant" and read(last.content or "").asks


def objection_to(
    agent: Agent, past: PastTurn, heard: ParsedSentence, turn: Turn | None = None
) -> Objection:
    """Return how surely a sentence objects to the action that is still in reach."""
    if past.deed is None:
        return Objection.NONE
    age = agent.hass.loop.time() - past.deed.at
    occasion = Occasion(
        plan=past.deed.experience.plan,
        promptly=age < _PROMPT_SECONDS,
        after_talk=past.is_talk,
        after_question=past.is_question,
        was_asked=turn is not None and _was_asked(turn),
        answers=turn is not None and turn.utterance.answers,
    )
    objection = objection_in(heard, occasion)
    return objection if objection is Objection.CLEAR or age < _TOPICAL_SECONDS else Objection.NONE


class Corrections:
    """One turn, held against the last action."""

    def __init__(self, agent: Agent, turn: Turn) -> None:
        self._agent = agent
        self._turn = turn
        self._past = agent.history.before(turn.chat_log.conversation_id, turn.speaker)
        self.deed = self._past.deed
        self._was_set_aside = self.deed is not None and self.deed.is_set_aside
        self._age = agent.hass.loop.time() - self.deed.at if self.deed else 0
        self._heard: ParsedSentence | None = None

    def hear(self, heard: ParsedSentence) -> None:
        """Judge the words, before anybody acts on them."""
        turn = self._turn
        if turn.automated or self.deed is None:
            return
        self._heard = heard
        turn.objection = objection_to(self._agent, self._past, heard, turn)
        if turn.undoes and max(turn.objection, self._past.objection) >= Objection.HINT:
            turn.objection = max(turn.objection, Objection.LIKELY)
        if turn.objection >= Objection.LIKELY:
            self._agent.origins.note_reaction(turn.context)
        if not turn.is_dry:
            set_aside(self._agent, self.deed, turn.objection)

    def _objection_shown(self, deed: Deed, heard: ParsedSentence, *, acted: bool) -> Objection:
        turn = self._turn
        past = self._past
        answers = turn.utterance.answers
        said = max(turn.objection, past.objection) if answers else turn.objection
        if said is Objection.HALT and not acted:
            return Objection.LIKELY
        is_awaited = answers or said >= Objection.HINT
        if self._age >= (_TOPICAL_SECONDS if is_awaited else _PROMPT_SECONDS):
            return Objection.NONE
        if self._age >= _PROMPT_SECONDS and not answers and said is Objection.HINT:
            # By now, "actually, switch it off" is a change of mind.
            said = Objection.NONE
        may_replace = said >= Objection.HINT or not past.is_talk
        return objection_shown(
            turn.done, deed.experience.plan, heard, said, may_replace=may_replace
        )

    def _used_a_tool(self) -> bool:
        """Return whether a tool worked that does more than read, such as a timer's."""
        turn = self._turn
        for each in turn.chat_log.content[turn.start :]:
            if each.role != "tool_result" or not has_acted(each, turn.chat_log.llm_api):
                continue
            # The LLM may pass an objection on to EVE.
            if DOMAIN not in each.tool_name or turn.objection is Objection.NONE:
                return True
        return False

    def _keep_in_reach(self, deed: Deed) -> None:
        turn = self._turn
        heard = self._heard
        asks = heard is not None and Part.QUESTION in gist_of(heard)
        is_disputed = deed.is_undone or deed.is_set_aside
        earlier = self._past.objection if turn.utterance.answers else Objection.NONE
        self._agent.history.keep_in_reach(
            turn,
            deed,
            objection=min(max(turn.objection, earlier), Objection.HINT),
            is_question=(asks or self._past.is_question) and not is_disputed,
        )

    def close(self, decision: Decision, result: conversation.ConversationResult) -> None:
        """Judge what was done, and add to the reply what has been set aside."""
        turn = self._turn
        history = self._agent.history
        deed = self.deed
        if deed:
            acted = turn.acted or self._used_a_tool()
            if self._heard:
                set_aside(self._agent, deed, self._objection_shown(deed, self._heard, acted=acted))
            deed.is_undone |= turn.undoes and acted
            is_prompt_undo = turn.undoes and acted and self._age < REVERSAL_SECONDS
            # For EVE's own action, the devices show that.
            if is_prompt_undo and deed.experience.source is Source.LLM and not turn.automated:
                set_aside(self._agent, deed, Objection.LIKELY)
            if turn.undoes or not acted:
                self._keep_in_reach(deed)
        if deed and deed.is_set_aside and (turn.unanswered or not self._was_set_aside):
            history.take_notice(deed.experience.text)
            _add(turn, result, Reply.TAUGHT_SET_ASIDE if deed.is_taught else Reply.SET_ASIDE)
        elif deed and deed.is_taught and turn.unanswered:
            _add(turn, result, Reply.TAUGHT_STAYS)
        elif (
            isinstance(decision, Forward)
            and decision.reason is Reason.SUSPENDED
            and history.take_notice(turn.utterance.text)
        ):
            _add(turn, result, Reply.WAS_SET_ASIDE)


def _add(turn: Turn, result: conversation.ConversationResult, reply: Reply) -> None:
    """Add a notice to what the user hears. The history keeps the LLM's reply as it was signed."""
    notice = say(reply, turn.user_input.language)
    response = result.response
    speech = speech_of(result).strip()
    # A question comes last, since the microphone opens after it.
    parts = (notice, speech) if result.continue_conversation else (speech, notice)
    response.speech = dict(response.speech)
    response.async_set_speech(" ".join(parts).strip())
    # Once speech is being streamed, a satellite says nothing but the stream.
    if (listener := turn.chat_log.delta_listener) and response.error_code is None:
        listener(turn.chat_log, {"content": f" {notice}"})

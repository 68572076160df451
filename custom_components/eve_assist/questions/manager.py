"""Decides questions about the home, and finds what the LLM's answers teach."""

from collections.abc import Callable, Iterable, Sequence
from copy import replace

from hassil.recognize import RecognizeResult
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ..commands.learner.learner import Learner
from ..home.tool_use import ToolUse, async_match
from ..home.view import HomeView
from ..model.decision import Forward, Reason, Role, Stage, Tell, Utterance
from ..model.question import Asked, Asks, Clue
from .built_in import async_recognise, async_stock_answer, finding_of
from .learner.clues import asked_in
from .learner.inquiry import Inquiry, inquiry_of
from .learner.primer import PrimedQuestions
from .learner.settle import Finding, find
from .learner.speech import Phrases
from .learner.survey import NO_READING, Survey
from .readings import async_open_items, async_running_timers, survey_of

_LOOKS = (intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE, intent.INTENT_TIMER_STATUS)
_LIST_TOOL = "get_items"


class Answers:
    """Answers from the live state. It keeps a survey of what is exposed, and the primers' part."""

    def __init__(self, home: HomeView) -> None:
        self._home = home
        self._hass = home.hass
        self._surveyed: tuple[int, Survey] | None = None
        self._primed: dict[str, PrimedQuestions] = {}

    @property
    def _survey(self) -> Survey:
        if self._surveyed is None or self._surveyed[0] != self._home.revision:
            self._surveyed = self._home.revision, survey_of(self._home)
        return self._surveyed[1]

    async def _async_obstacle(
        self, entity_ids: Iterable[str], user_id: str | None
    ) -> Reason | None:
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        for entity_id in entity_ids:
            if not self._home.is_exposed(entity_id):
                return Reason.OUT_OF_REACH
            if user_id and not (user and user.permissions.check_entity(entity_id, POLICY_READ)):
                return Reason.NOT_PERMITTED
        return None

    async def _async_speech(
        self, finding: Finding, inquiry: Inquiry, device_id: str | None
    ) -> str | None:
        phrases = Phrases(inquiry.language.code, self._survey)
        asks = finding.query.asks
        if asks is Asks.TIME_LEFT:
            return phrases.timers(await async_running_timers(self._hass, device_id))
        if not finding.subjects:
            return None
        subject = finding.subjects[0]
        if asks is Asks.VALUE:
            return phrases.value(subject)
        if asks is Asks.STATE:
            return phrases.states(finding)
        if asks is Asks.PLAYING:
            return phrases.music(finding.subjects)
        if trouble := phrases.unreachable(subject):
            return trouble
        items = await async_open_items(self._hass, subject.entity_id, Context())
        if asks is Asks.ITEMS:
            return phrases.items(subject, items)
        return phrases.item(finding.item, inquiry, items)

    async def _async_tell(
        self, finding: Finding, inquiry: Inquiry, said: conversation.ConversationInput
    ) -> Tell | Forward | None:
        entity_ids = tuple(each.entity_id for each in finding.subjects)
        if obstacle := await self._async_obstacle(entity_ids, said.context.user_id):
            return Forward(obstacle)
        speech = await self._async_speech(finding, inquiry, said.device_id)
        if not speech:
            return None
        return Tell(
            speech=speech,
            stage=Stage.WORDING if finding.evidence else Stage.BUILT_IN,
            asked=Asked(finding.wording, (Clue(finding.query),)),
            entity_ids=entity_ids,
            roles=(Role(" ".join(finding.item), "slot", "item"),) if finding.item else (),
            evidence=finding.evidence,
        )

    async def _async_built_in(
        self,
        inquiry: Inquiry,
        said: conversation.ConversationInput,
        is_guess: Callable[[RecognizeResult], bool],
    ) -> Tell | Forward | None:
        match = await async_recognise(self._hass, said)
        if match is None or is_guess(match):
            return None
        if inquiry.is_beyond and match.intent.name != intent.INTENT_TIMER_STATUS:
            return None
        if finding := finding_of(self._hass, match, inquiry, self._survey):
            return await self._async_tell(finding, inquiry, said)
        if (stock := await async_stock_answer(self._hass, said)) is None:
            return None
        speech, states = stock
        entity_ids = tuple(state.entity_id for state in states)
        if obstacle := await self._async_obstacle(entity_ids, said.context.user_id):
            return Forward(obstacle)
        asked = Asked(inquiry.wording)
        return Tell(speech=speech, stage=Stage.BUILT_IN, asked=asked, entity_ids=entity_ids)

    async def _async_by_primer(
        self, inquiry: Inquiry, learner: Learner, said: conversation.ConversationInput
    ) -> Tell | Forward | None:
        if (primer := learner.primer) is None:
            return None
        language = learner.language
        primed = self._primed.get(language.code)
        if primed is None or primed.primer is not primer:
            primed = await self._hass.async_add_executor_job(PrimedQuestions, primer, language)
            self._primed[language.code] = primed
        if (finding := primed.find(learner.asked, inquiry, self._survey)) is None:
            return None
        told = await self._async_tell(finding, inquiry, said)
        return replace(told, stage=Stage.PRIMER) if isinstance(told, Tell) else told

    async def async_decide(
        self,
        utterance: Utterance,
        learner: Learner,
        said: conversation.ConversationInput,
        is_guess: Callable[[RecognizeResult], bool],
    ) -> Tell | Forward | None:
        """Return a question's answer, or why it may not be given. It changes nothing."""
        inquiry = inquiry_of(utterance, learner.language, self._survey)
        if inquiry is None:
            return None
        index = learner.asked
        try:
            if finding := find(index, inquiry, self._survey):
                return await self._async_tell(finding, inquiry, said)
            if index.refuted(inquiry.wording) is not None:
                return Forward(Reason.REFUTED)
            if index.stopped_at(inquiry.wording) is not None:
                return Forward(Reason.SUSPENDED)
            may_match = inquiry.form and not inquiry.may_lean
            if may_match and (found := await self._async_built_in(inquiry, said, is_guess)):
                return found
            return await self._async_by_primer(inquiry, learner, said)
        except HomeAssistantError:
            return Forward(Reason.OUT_OF_REACH)

    async def _async_lists_read(self, uses: Sequence[ToolUse]) -> dict[str, list[str]]:
        lists = {}
        for use in uses:
            if use.name != _LIST_TOOL:
                continue
            named = ToolUse(use.name, {"name": use.arg("todo_list")}, {})
            for state in async_match(self._hass, named, "todo")[:1]:
                if state.state not in NO_READING:
                    items = await async_open_items(self._hass, state.entity_id, Context())
                    lists[self._home.key_of(state.entity_id)] = items
        return lists

    async def async_asked(
        self, utterance: Utterance, learner: Learner, uses: Sequence[ToolUse], reply: str
    ) -> Asked | None:
        """Return what an LLM's turn shows about a question's wording, if it shows anything."""
        if not (learner.language.has_vetoes and uses):
            return None
        inquiry = inquiry_of(utterance, learner.language, self._survey)
        if inquiry is None:
            return None
        if not all(use.reads_only or use.name in _LOOKS for use in uses):
            # Words for which the LLM acts are no mere question.
            return Asked(inquiry.wording) if inquiry.wording in learner.asked else None
        looks = [use for use in uses if not use.failed]
        if not any(use.name in (*_LOOKS, _LIST_TOOL, "GetLiveContext") for use in looks):
            return None
        try:
            lists = await self._async_lists_read(looks)
            asks_timers = any(use.name == intent.INTENT_TIMER_STATUS for use in looks)
            timers = await async_running_timers(self._hass, None) if asks_timers else []
        except HomeAssistantError:
            return None
        survey = self._survey
        if not survey.by_key.keys() >= {*lists, *inquiry.things}:
            return None
        asked = asked_in(inquiry, reply, survey, lists, timers)
        # What could never be answered needs no evidence against it.
        is_idle = asked and not asked.clues and inquiry.is_beyond and not timers
        return None if is_idle else asked

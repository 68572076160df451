"""Makes experiences of the turns that others handled, once the devices have had their say."""

from copy import replace

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..commands.learner.appraise import appraise
from ..commands.learner.objections import Objection
from ..commands.learner.situation import Situation
from ..commands.learner.telling import tells_more
from ..commands.learner.tokens import TokenKind
from ..home.footprint import Footprint
from ..home.matcher_turns import MatcherTurn
from ..home.observe import Observation, observe
from ..home.outcome import async_await_devices
from ..home.pipelines import async_pipelines
from ..home.trail import context_of
from ..language.language import language_code
from ..language.secrets import holds_secret
from ..language.text import MAX_SENTENCE_LENGTH, read
from ..model.decision import Decision, Detail, Forward, Reason, Utterance
from ..model.experience import Dependence, Experience, Flaw, Reading, Source
from ..model.plan import Plan, effect_of
from ..model.timers import SHORTEN_TIMER
from .agent import Agent
from .answers import async_with_question
from .context import advised_plan
from .corrections import objection_to, set_aside
from .deed import Deed
from .guesses import ONLY_TALK
from .history import PastTurn
from .turn import Turn

SETTLE_SECONDS = 15.0
"""How long devices have to report the wanted state."""

_NOT_THE_WORDS_FAULT = (
    Reason.OUT_OF_REACH,
    Reason.NO_ROOM,
    Reason.NOT_PERMITTED,
    Reason.NO_TIMER,
    Reason.NOT_ON_LIST,
)
_OF_THE_MOMENT = (Detail.NO_ROOM, Detail.NOTHING_PLAYING)


async def _async_record(
    agent: Agent,
    experience: Experience,
    utterance: Utterance,
    parsed: Situation | None = None,
    *,
    remembers_state: bool = False,
) -> None:
    learner = await agent.commands.async_learner(experience.language)
    # Before the wait for the devices, during which it may be corrected.
    experience = agent.commands.in_sequence(experience)
    now = parsed or learner.situate(utterance, agent.home)
    experience = appraise(experience, now, learner.corpus, remembers_state=remembers_state)
    # The LLM may have asked for a code.
    if now.heard.vetoes.holds_secret or (utterance.answers and now.heard.numbers):
        return
    # Talk that is no command is kept only where it could be mistaken for one.
    if (
        not experience.plan
        and experience.flaw not in (None, Flaw.HELD_BACK)
        and not (experience.knew or experience.asked)
    ):
        return
    alone = Utterance(utterance.text, utterance.language, utterance.at)
    if experience.asked and not experience.plan and now.heard.vetoes.veto(alone):
        # No command is learned from a question. Without a flaw, it is kept while it is used.
        experience = replace(experience, flaw=None)
    members = (member for step in experience.plan for member in step.members)
    dead = [member.entity_id for member in members if member.state == STATE_UNAVAILABLE]
    if await async_await_devices(agent.hass, experience.plan, SETTLE_SECONDS, dead):
        experience = replace(experience, flaw=Flaw.FAILED)
    if not agent.forgetting.has_forgotten(experience.id):
        await agent.second_opinion.async_observe(experience)


async def _async_record_with_reply(agent: Agent, turn: Turn, experience: Experience) -> None:
    learner = await agent.commands.async_learner(experience.language)
    now = turn.parsed or learner.situate(turn.utterance, agent.home)
    plan = experience.plan
    if plan and tells_more(turn.reply, plan, now, learner.corpus, automated=turn.automated):
        experience = replace(experience, depends_on=experience.depends_on | {Dependence.UNSEEN})
    if turn.recalled:
        bearing = agent.told.bearing_on(now, learner, plan) if plan else set()
        bearing.update(claim.id for claim in (turn.held.claims if turn.held else ()))
        knew = bearing.intersection(claim.id for claim in turn.recalled)
        experience = replace(experience, knew=tuple(sorted(knew)))
    experience = await async_with_question(agent, turn, experience, learner)
    informed = any(content.role == "tool_result" for content in turn.earlier)
    await _async_record(agent, experience, turn.utterance, now, remembers_state=informed)


def _may_be_stored(text: str, seen: Observation) -> bool:
    fits = len(text.strip()) <= MAX_SENTENCE_LENGTH and bool(read(text).words)
    return fits and not seen.holds_secret and not holds_secret(text)


def _checked_reading(turn: Turn, plan: Plan) -> Reading | None:
    """Return the LLM's account if it names what was really acted on, and nothing else."""
    if turn.reading is None:
        return None
    reading, claimed = turn.reading
    touched = [{m.key, m.area_id, step.target.id} for step in plan for m in step.members]
    fits = [[not ids.isdisjoint(name) for name in claimed] for ids in touched]
    all_named, all_touched = all(map(any, fits)), all(map(any, zip(*fits, strict=True)))
    return reading if fits and all_named and all_touched else None


def _was_hindered(decision: Decision) -> bool:
    """Return whether only the moment stood in the way, such as a timer that is nearly over."""
    if not isinstance(decision, Forward):
        return False
    shortens = any(step.action == SHORTEN_TIMER for step in decision.plan)
    is_too_late = shortens and decision.reason is Reason.OUT_OF_RANGE
    return is_too_late or decision.reason in _NOT_THE_WORDS_FAULT


def _flaw(turn: Turn, seen: Observation, decision: Decision) -> Flaw | None:
    if seen.failed:
        return Flaw.FAILED
    if turn.may_echo or turn.objection >= Objection.LIKELY:
        return Flaw.CONTEXT
    # What a claim makes of a sentence holds neither for others nor once the claim is gone.
    follows_claim = turn.held is not None and turn.held.is_clear
    if turn.leans_on_memory or follows_claim or _was_hindered(decision):
        return Flaw.CONTEXT
    # "Which room?" and "Nothing is playing" do not show that the words are no command.
    is_moot = isinstance(decision, Forward) and decision.detail in _OF_THE_MOMENT
    if is_moot and not seen.steps:
        return Flaw.CONTEXT
    if isinstance(decision, Forward) and decision.approval_id and not seen.steps:
        return Flaw.HELD_BACK
    if advised := advised_plan(turn, decision):
        keys = [{part[:2] for part in effect_of(plan)} for plan in (advised, tuple(seen.steps))]
        return Flaw.ADVISED if keys[0] == keys[1] else None
    return None


def is_seen_whole(seen: Observation) -> bool:
    """Return whether a turn acted, left nothing undone and did nothing out of sight."""
    return bool(seen.steps) and not seen.failed and Dependence.UNSEEN not in seen.depends_on


def record_llm_turn(
    agent: Agent, turn: Turn, seen: Observation, decision: Decision, footprint: Footprint | None
) -> None:
    """Record what the LLM did."""
    plan = tuple(seen.steps)
    turn.done = plan
    turn.acted |= bool(plan)
    past = PastTurn()
    # While learning is paused nothing is stored, but undo and follow-ups go on.
    if (turn.on_record or agent.runtime.paused) and _may_be_stored(turn.utterance.text, seen):
        experience = replace(
            turn.experience(Source.LLM, plan),
            flaw=_flaw(turn, seen, decision),
            depends_on=frozenset(seen.depends_on),
            reading=_checked_reading(turn, plan),
        )
        deed = Deed(
            experience,
            agent.hass.loop.time(),
            is_taught=turn.is_taught,
            footprint=footprint,
            user_id=turn.context.user_id,
            followed=turn.utterance.follows,
            has_sentence=turn.on_record,
        )
        past = PastTurn(experience, deed if plan else None)
        if turn.on_record:
            agent.runtime.in_background(_async_record_with_reply(agent, turn, experience))
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, past)


async def _async_language_of(agent: Agent, text: str, agent_id: str) -> str | None:
    """Pick among the languages of EVE's pipelines, since the matcher's turns bear none."""
    codes = {
        language_code(pipeline.language)
        for pipeline in async_pipelines(agent.hass)
        if pipeline.conversation_engine == agent_id
    } or {language_code(agent.hass.config.language)}
    known: dict[str, int] = {}
    for code in codes:
        learner = await agent.commands.async_learner(code)
        known[code] = sum(
            token.kind is TokenKind.WORD and learner.corpus.knows(learner.language.base(token.text))
            for token in learner.hear(text, agent.home).tokens
        )
    best = [code for code in known if known[code] == max(known.values())]
    return best[0] if len(best) == 1 else None


async def _async_overhear_talk(agent: Agent, turn: MatcherTurn) -> None:
    """Keep the last action in reach. The matcher takes "cancel" for "never mind"."""
    past = agent.history.before(turn.conversation_id, None)
    is_question = turn.use.name != intent.INTENT_NEVERMIND
    talk = PastTurn(deed=past.deed, is_talk=True, is_question=is_question or past.is_question)
    agent.history.add_overheard(turn.conversation_id, talk)
    if past.deed and not is_question:
        learner = await agent.commands.async_learner(past.deed.experience.language)
        objection = objection_to(agent, past, learner.hear(turn.text, agent.home))
        set_aside(agent, past.deed, Objection.LIKELY if objection is Objection.HALT else objection)


def _matchers_deed(agent: Agent, turn: MatcherTurn, seen: Observation) -> Deed:
    """Return what the matcher did. It has a sentence only once its language is known."""
    plan = tuple(seen.steps)
    experience = Experience(
        ulid_now(),
        turn.conversation_id,
        dt_util.now(),
        turn.text,
        language_code(agent.hass.config.language),
        Source.MATCHER,
        plan,
        flaw=Flaw.CONTEXT if turn.may_echo else None,
        depends_on=frozenset(seen.depends_on),
    )
    deed = Deed(experience, agent.hass.loop.time(), has_sentence=False)
    context = context_of(plan, turn.window)
    if is_seen_whole(seen):
        deed.footprint = turn.trail.footprint(agent.home, plan, turn.window, context)
    if context and deed.footprint:
        deed.user_id = context.user_id
        agent.follow_devices(deed.footprint, context)
    return deed


async def async_record_matcher_turn(agent: Agent, turn: MatcherTurn, agent_id: str) -> None:
    """Record a command that Home Assistant's own matcher carried out."""
    seen = observe(agent.home, turn.window, [turn.use], None)
    if turn.use.failed:
        past = agent.history.before(turn.conversation_id, None)
        agent.history.add_overheard(turn.conversation_id, replace(past, is_talk=True))
        return
    is_answer = turn.use.result.get("response_type") == intent.IntentResponseType.QUERY_ANSWER.value
    if is_answer or turn.use.name in ONLY_TALK:
        await _async_overhear_talk(agent, turn)
        return
    if seen.failed or not seen.steps or not _may_be_stored(turn.text, seen):
        agent.history.add_overheard(turn.conversation_id, PastTurn())
        return
    deed = _matchers_deed(agent, turn, seen)
    agent.history.add_overheard(turn.conversation_id, PastTurn(deed.experience, deed))
    if agent.runtime.paused:
        return
    if language := await _async_language_of(agent, turn.text, agent_id):
        deed.experience = replace(deed.experience, language=language)
        deed.has_sentence = True
        utterance = Utterance(turn.text, language, deed.experience.at)
        await _async_record(agent, deed.experience, utterance)

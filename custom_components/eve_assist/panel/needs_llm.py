"""What most often still needs the LLM, each with the one step that would settle it."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ..commands.serialize import plan_view
from ..commands.upkeep import UnsettledSearch, follows_live_state
from ..eve import Eve
from ..model.decision import Decision, Forward, Reason, Utterance
from ..model.experience import Experience, Flaw
from ..settings import Mode
from ..store import needs_llm
from ..turn.dry_run import async_propose
from .base import Command, Json, Request
from .learning.rows import present_plan

MOST_SHOWN = 5

_PERIOD = timedelta(days=30)
# These four keep the list from getting slower with history.
_MOST_EXPERIENCES = 3000
_MOST_TURNS = 1000
_MOST_TRIED = 20
_MOST_ANSWERS = 24

_VETOED_WORDS = (Reason.NEGATION, Reason.EXCEPTION, Reason.STATEMENT)
_MENDED_BY_TEACHING = (
    *_VETOED_WORDS,
    Reason.UNKNOWN_WORD,
    Reason.MISSING_EVIDENCE,
    Reason.CONFLICTING_EVIDENCE,
    Reason.DISPUTED,
    Reason.AMBIGUOUS,
    Reason.SUSPENDED,
    Reason.REFUTED,
)
_NEVER_THE_SAME = (
    Reason.DELAY,
    Reason.CONDITION,
    Reason.QUESTION,
    Reason.CORRECTION,
    Reason.ANSWER,
    Reason.PREVIOUS_TURN,
    Reason.LIVE_STATE,
    Reason.NOT_REPEATABLE,
)


async def _async_decide(
    eve: Eve, utterance: Utterance, user_id: str | None, device_id: str | None
) -> Decision:
    """Decide a command with the claims, since a confirmation does not lift every one of them."""
    learner = await eve.commands.async_learner(utterance.language)
    now = learner.situate(utterance, eve.home)
    decision = await eve.commands.async_decide_parsed(now, learner, user_id, device_id)
    return eve.agent.told.check(decision, now, learner)[0]


def _without_a_verdict(answers: Sequence[Experience], reason: Reason) -> tuple[str, Experience]:
    """Return the step for a sentence that no confirmation or approval settles, and its example."""
    commands = [
        answer
        for answer in answers
        if answer.plan and (answer.flaw is not Flaw.CONTEXT or reason in _VETOED_WORDS)
    ]
    if not commands or reason in _NEVER_THE_SAME or follows_live_state(commands):
        return "llm", answers[0]
    return "teach" if reason in _MENDED_BY_TEACHING else "look", commands[0]


async def _async_item(eve: Eve, phrase: str, answers: Sequence[Experience]) -> Json | None:
    """Describe a sentence, unless it would no longer go to the LLM."""
    latest = answers[0]
    room = latest.room if latest.room in ar.async_get(eve.hass).areas else None
    now = await async_propose(eve.agent, latest.text, latest.language, room, latest.user_id)
    if not isinstance(now, Forward) or now.reason is Reason.TAKEN_FIRST:
        return None
    search = UnsettledSearch(eve.runtime, eve.commands, partial(_async_decide, eve))
    if found := await search.async_step(phrase, answers):
        example, now = found
        step = "approve" if now.approval_id else "confirm"
    else:
        step, example = _without_a_verdict(answers, now.reason)
    plan = now.plan if now.approval_id else present_plan(example, eve.home)
    return {
        "id": example.id,
        "text": example.text,
        "language": example.language,
        "reason": now.reason.value,
        "step": step,
        "approval_id": now.approval_id,
        "plan": plan_view(plan, eve.home),
    }


async def _needs_llm(request: Request) -> Json:
    eve = request.eve
    if eve.settings.mode != Mode.ACT:
        return {"items": []}
    reader = request.rights.user_id
    since = dt_util.utcnow() - _PERIOD
    call = eve.store.async_call
    asked = dict(await call(needs_llm.still_asked, since, reader, _MOST_EXPERIENCES, _MOST_TRIED))
    talk = await call(needs_llm.repeated_talk, since, reader, _MOST_TURNS)
    counts = Counter(asked)
    counts.update({phrase: len(turns) for phrase, turns in talk.items()})
    items: list[Json] = []
    for phrase, times in counts.most_common(_MOST_TRIED):
        answers = await call(needs_llm.visible_answers, phrase, since, reader, _MOST_ANSWERS)
        answers = answers or talk.get(phrase, [])
        if answers and (item := await _async_item(eve, phrase, answers)):
            items.append(item | {"times": times})
        if len(items) == MOST_SHOWN:
            break
    return {"items": items}


COMMANDS = {"needs_llm": Command(_needs_llm)}

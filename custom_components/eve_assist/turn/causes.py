"""Finds what lies behind a reason, where the reason alone would send a person the wrong way."""

from copy import replace

from ..commands.learner.decide import decide
from ..commands.learner.explain import roles_of
from ..commands.learner.learner import Learner
from ..commands.learner.situation import Refusal, Situation
from ..home.unreached import why_unreached
from ..memory.claims.phrases import is_forget_request
from ..model.decision import LEARNABLE, Act, Decision, Detail, Forward, Reason
from ..model.experience import Feedback, Verdict
from ..model.plan import Scope
from .agent import Agent

_ROOMS_TRIED = 3
_ONLY_LACKING = (Reason.UNKNOWN_WORD, Reason.MISSING_EVIDENCE)


def with_obstacle(agent: Agent, forward: Forward, room: str | None) -> Forward:
    """Say why a plan is out of reach."""
    if forward.reason is not Reason.OUT_OF_REACH:
        return forward
    for step in forward.unreached or forward.plan:
        if found := why_unreached(agent.home, step, room):
            if found.detail is Detail.NO_ROOM:
                return replace(forward, reason=Reason.NO_ROOM)
            return replace(forward, detail=found.detail, entity_ids=found.entity_ids)
    return forward


def _typical_rooms(now: Situation) -> list[str]:
    """Return a few rooms that together have as many kinds of device as can be."""
    domains: dict[str, set[str]] = {}
    for name in now.home.names():
        if name.scope is Scope.ENTITY and name.area_id:
            domains.setdefault(name.area_id, set()).add(name.domain)
    rooms: list[str] = []
    covered: set[str] = set()
    for room in sorted(domains, key=lambda room: -len(domains[room])):
        if not domains[room] <= covered:
            rooms.append(room)
            covered |= domains[room]
    return rooms[:_ROOMS_TRIED]


def _lacks_a_room(agent: Agent, now: Situation, learner: Learner) -> bool:
    """Return whether the sentence would be taken if a satellite had heard it."""
    if now.room is not None or now.heard.names:
        return False
    for room in _typical_rooms(now):
        there = Situation(replace(now.utterance, room=room), now.heard, now.home)
        if isinstance(decide(there, learner, agent.settings.similarity_threshold), Act):
            return True
    return False


def _finds_silence(agent: Agent, now: Situation, learner: Learner) -> bool:
    """Return whether the primer knows the sentence, and only finds nothing playing."""
    try:
        found = learner.primer.word_for_word(now) if learner.primer else None
    except Refusal:
        return False
    obstacle = why_unreached(agent.home, found.plan[0], now.room) if found else None
    return obstacle is not None and obstacle.detail is Detail.NOTHING_PLAYING


def _is_stopped_by_verdicts(agent: Agent, now: Situation, learner: Learner) -> bool:
    """Return whether the sentence would be taken if the verdicts against it were withdrawn."""
    phrasing = learner.phrasings.get(now.heard.sentence.key)
    if phrasing is None or not phrasing.is_judged:
        return False
    supposed = learner
    for experience in {case.experience.id: case.experience for case in phrasing.cases}.values():
        feedback = phrasing.verdict_on(experience)
        if feedback and feedback.verdict is not Verdict.CONFIRM:
            withdrawal = Feedback(experience.id, Verdict.WITHDRAW, now.utterance.at)
            supposed = supposed.supposing(experience, withdrawal)
    return isinstance(decide(now, supposed, agent.settings.similarity_threshold), Act)


def _why_unlearned(agent: Agent, reason: Reason, now: Situation, learner: Learner) -> Detail | None:
    if reason is not Reason.SUSPENDED and _is_stopped_by_verdicts(agent, now, learner):
        return Detail.VERDICT
    if reason in _ONLY_LACKING and _finds_silence(agent, now, learner):
        return Detail.NOTHING_PLAYING
    if _lacks_a_room(agent, now, learner):
        return Detail.NO_ROOM
    return Detail.PAUSED if agent.runtime.paused else None


def _with_primers_words(forward: Forward, now: Situation, learner: Learner) -> Forward:
    """Call no word unknown that the primer has."""
    has_unknown = any(role.role == "unknown" for role in forward.roles)
    if learner.primer is None or forward.plan or not has_unknown:
        return forward
    joint = {role.words: role for role in roles_of(now.heard, learner.with_primer().corpus)}
    roles = tuple(
        joint.get(role.words, role) if role.role == "unknown" else role for role in forward.roles
    )
    if forward.reason is Reason.UNKNOWN_WORD and all(role.role != "unknown" for role in roles):
        return replace(forward, reason=Reason.MISSING_EVIDENCE, roles=roles)
    return replace(forward, roles=roles)


def with_cause(agent: Agent, decision: Decision, now: Situation, learner: Learner) -> Decision:
    """Add the detail to a decision for the LLM. Who takes the turn stays as it is."""
    if not isinstance(decision, Forward):
        return decision
    if not decision.plan and is_forget_request(now.utterance.text):
        return replace(decision, detail=Detail.FORGETTING)
    decision = _with_primers_words(decision, now, learner)
    if decision.reason in LEARNABLE:
        return replace(decision, detail=_why_unlearned(agent, decision.reason, now, learner))
    if decision.reason is Reason.AMBIGUOUS and _lacks_a_room(agent, now, learner):
        return replace(decision, detail=Detail.NO_ROOM)
    return with_obstacle(agent, decision, now.room)

"""Decides whether a sentence is a follow-up, and what it then asks for."""

from copy import replace

from ....language.text import MAX_SENTENCE_LENGTH
from ....model.decision import DEFAULT_SIMILARITY, Act, Forward, Reason, Role, Stage
from ....model.plan import Plan
from ..explain import roles_of
from ..learner import Learner
from ..situation import Refusal, Situation
from ..tokens import TokenKind
from .elsewhere import elsewhere
from .further import further
from .item import another_item
from .last_action import LastAction
from .pronoun import for_pronoun


def _runnable(plan: Plan, now: Situation) -> Plan:
    steps = []
    for step in plan:
        # A lamp that is off has no level to step from, and stays off.
        members = tuple(m for m in step.members if not step.change or m.level is not None)
        if not members:
            raise Refusal(Reason.LIVE_STATE)
        steps.append(replace(step, members=members))
    if not all(map(now.home.accepts, steps)):
        raise Refusal(Reason.OUT_OF_RANGE)
    return tuple(steps)


def _roles(now: Situation, learner: Learner) -> tuple[Role, ...]:
    roles = roles_of(now.heard, learner.corpus)
    return tuple(
        Role(token.text, "known")
        if token.kind is TokenKind.WORD and role.role == "unknown"
        else role
        for token, role in zip(now.heard.tokens, roles, strict=True)
    )


def resolve_follow_up(
    now: Situation, last: LastAction, learner: Learner, threshold: float = DEFAULT_SIMILARITY
) -> Act | Forward | None:
    """Return a follow-up's plan or why it has none. None: the sentence is no follow-up."""
    if len(now.utterance.text) > MAX_SENTENCE_LENGTH or not learner.language.has_vetoes:
        return None
    vetoes = now.heard.vetoes
    if vetoes.veto(now.utterance) not in (None, Reason.PREVIOUS_TURN):
        return None
    try:
        plan = (
            further(now, last)
            or elsewhere(now, last, learner.corpus)
            or another_item(now, last, learner)
            or for_pronoun(now, last, learner, threshold)
        )
        if plan is None:
            return None
        return Act(plan=_runnable(plan, now), stage=Stage.FOLLOW_UP, roles=_roles(now, learner))
    except Refusal as refusal:
        # What is missing is the last turn's meaning, and no lesson would mend that.
        is_about_home = refusal.reason in (Reason.OUT_OF_RANGE, Reason.OUT_OF_REACH)
        reason = refusal.reason if is_about_home else Reason.PREVIOUS_TURN
        return Forward(reason, _roles(now, learner), unreached=refusal.unreached)

"""Finds the one reading that is worth a question, where the evidence allows no action."""

from copy import replace

from ...model.decision import DEFAULT_SIMILARITY, Act, Proposal, Reason, Stage
from ...model.experience import Verdict
from ...model.plan import Plan, Scope, Step, Target, effect_of
from .clauses import has_conjunction, text_of
from .compose import compose, known_parts
from .contrast import stands_for
from .corpus import Corpus
from .decide import decide, runnable
from .exact import carry, still_applies, vote_on
from .learner import Learner
from .phrasing import Phrasing
from .plan_checks import doubt_about, names_an_unknown_place
from .primer.outranking import in_own_measure, is_outranked
from .primer.reach import is_a_guess
from .room import beyond_the_room
from .situation import Refusal, Situation
from .tokens import TokenKind
from .wordings.stage import by_wording

_ONLY_LACKING = (Reason.MISSING_EVIDENCE, Reason.UNKNOWN_WORD)
OPEN_TO_ASKING = (*_ONLY_LACKING, Reason.AMBIGUOUS)
_MOST_UNKNOWN_WORDS = 2


def _has_its_own(plan: Plan, now: Situation) -> bool:
    """Return whether the speaker's room has other devices of a kind that a plan reaches."""
    for step in plan:
        here = now.resolve(Step(step.action, Target(Scope.HERE, domain=step.target.domain)))
        if here.members and any(member.area_id != now.room for member in step.members):
            return True
    return False


def _answered(own: Phrasing, now: Situation) -> Proposal | None:
    """Return what the sentence has led to, if that was once only or in another room."""
    cases = [case for case in (*own.answers, *own.decreed) if still_applies(case, now)]
    vote = vote_on(cases, now)
    if vote is None:
        return None
    if not vote.plan or vote.reason not in OPEN_TO_ASKING:
        raise Refusal(vote.reason)
    # A vote passes over what other rooms got, but that is a second reading all the same.
    if any(effect_of(vote.plan) not in carry(case, now).plans for case in cases):
        raise Refusal(Reason.AMBIGUOUS)
    carried = [carry(case, now) for case in vote.cases]
    readings = vote.candidates.difference(*(each.left_behind for each in carried))
    doubts = frozenset.intersection(*(each.doubts for each in carried))
    if readings != {effect_of(vote.plan)} or beyond_the_room(doubts):
        raise Refusal(Reason.AMBIGUOUS)
    if doubts and _has_its_own(vote.plan, now):
        raise Refusal(Reason.AMBIGUOUS)
    evidence = tuple(case.experience.id for case in vote.cases)
    return Proposal(plan=vote.plan, stage=Stage.EXACT, evidence=evidence)


def _without_unknown_words(now: Situation, learner: Learner, corpus: Corpus) -> Situation:
    heard = now.heard
    known = [
        token
        for token in heard.tokens
        if token.kind is not TokenKind.WORD or known_parts(token.text, heard.language, corpus)
    ]
    unknown = len(heard.tokens) - len(known)
    if unknown > _MOST_UNKNOWN_WORDS or unknown >= len(known):
        raise Refusal(Reason.UNKNOWN_WORD)
    return replace(now, heard=learner.hear(text_of(known), now.home)) if unknown else now


def _composed(now: Situation, learner: Learner, corpus: Corpus) -> Proposal:
    """Return what the known words stand for, if nothing but more evidence is missing."""
    if has_conjunction(now.heard):
        raise Refusal(Reason.AMBIGUOUS)
    now = _without_unknown_words(now, learner, corpus)
    try:
        composition = compose(now, corpus)
    except Refusal as refusal:
        if refusal.reason is not Reason.MISSING_EVIDENCE:
            raise
        composition = compose(now, corpus, seconding=True)
        action = composition.action
        words = composition.clause.words
        # That lights are mostly switched off is no reading of "kitchen lights".
        if not (action.slots or any(stands_for(w, action.verb, corpus.verbs) for w in words)):
            raise
    return Proposal(plan=(composition.step,), stage=Stage.COMPOSED)


def _as_a_command(own: Phrasing, now: Situation, learner: Learner, why: Reason) -> Proposal | None:
    vetoes = now.heard.vetoes
    if vetoes.veto(now.utterance) or vetoes.is_statement or names_an_unknown_place(now):
        return None
    found = _answered(own, now)
    if found is None and why is not Reason.AMBIGUOUS:
        found = _composed(now, learner, learner.corpus)
    return None if found is None or doubt_about(found, now, learner) else found


def _worded(now: Situation, learner: Learner) -> Proposal | None:
    try:
        return by_wording(now, learner, to_ask=True)
    except Refusal as refusal:
        if refusal.reason in OPEN_TO_ASKING:
            return None
        raise


def _by_evidence(own: Phrasing, now: Situation, learner: Learner, why: Reason) -> Proposal | None:
    try:
        return _worded(now, learner) or _as_a_command(own, now, learner, why)
    except Refusal as refusal:
        if refusal.reason in _ONLY_LACKING:
            return None
        raise


def _find(own: Phrasing, now: Situation, learner: Learner, why: Reason) -> Proposal | None:
    """Try the household's evidence, and then that and the primer's together."""
    found = _by_evidence(own, now, learner, why)
    if (primer := learner.primer) is None:
        return found
    if found:
        other = primer.read(now)
        return None if other and effect_of(other) != effect_of(found.plan) else found
    # It raises for what the primer knows as a remark.
    primer.word_for_word(now)
    joint = learner.with_primer()
    if (found := _by_evidence(own, now, joint, why)) is None:
        return None
    plan = tuple(in_own_measure(step, now, learner.corpus) for step in found.plan)
    if any(is_a_guess(step, now, primer.corpus) for step in plan):
        return None
    if is_outranked(plan, now, learner, joint.corpus, primer.corpus):
        return None
    return replace(found, plan=plan)


def _was_declined(plan: Plan, own: Phrasing, now: Situation) -> bool:
    for case in own.cases:
        experience = case.experience
        feedback = own.verdict_on(experience)
        is_rejected = feedback is not None and feedback.verdict is Verdict.REJECT
        if is_rejected and now.resolve_all(experience.plan)[0] == effect_of(plan):
            return True
    return False


def likely_reading(
    now: Situation, learner: Learner, threshold: float = DEFAULT_SIMILARITY
) -> Proposal | None:
    """Return a plan that lacks only evidence, and that nothing speaks against."""
    decision = decide(now, learner, threshold)
    if isinstance(decision, Act):
        return decision
    own = learner.phrasings.get(now.heard.sentence.key) or Phrasing()
    if decision.reason not in OPEN_TO_ASKING or not learner.language.has_vetoes:
        return None
    if own.refuted or own.suspended or own.last_taught:
        return None
    try:
        found = _find(own, now, learner, decision.reason)
        if found is None:
            return None
        plan = tuple(runnable(step, now.home) for step in found.plan)
    except Refusal:
        return None
    if _was_declined(plan, own, now):
        return None
    return replace(found, plan=plan, roles=found.roles or decision.roles)

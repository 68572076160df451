"""The ways to find a plan for one sentence, from the surest to the boldest."""

from copy import replace
from itertools import product

from ...model.decision import Proposal, Reason, Stage
from ...model.experience import Source
from ...model.plan import Plan, Scope, Step, Target, calls_of, effect_of, keys_of, without_overlap
from .clauses import before_hesitation, has_conjunction, without_first_name
from .complaints import after_complaint, names_its_object
from .compose import Composition, clause_readings, compose
from .contrast import is_filler
from .exact import ROOTS_NEEDED, Vote, carry, is_untested_hour, vote_on
from .examples import order_of
from .learner import Learner
from .phrasing import Case, Phrasing
from .removed import is_removed
from .sentence import ParsedSentence
from .similar import similar_phrasings
from .situation import Refusal, Situation
from .tokens import TokenKind, of_kind
from .values import amounts_agree, go_equally_far
from .wordings.use import has_taught_slots

_MOST_EVIDENCE = 10
_WORDS_TO_NAME_A_DOMAIN = 2


def _ids(cases: tuple[Case, ...]) -> tuple[str, ...]:
    return tuple(case.experience.id for case in cases[-_MOST_EVIDENCE:])


def _backing(composition: Composition) -> tuple[str, ...]:
    clause = composition.clause
    examples = sorted(
        clause.examples(composition.action),
        key=lambda e: (len(e.words & clause.words), order_of(e)),
    )
    return _ids(tuple(example.cases[-1] for example in examples))


def _taught(case: Case, now: Situation) -> Proposal:
    plan = without_overlap(tuple(now.resolve(step) for step in case.experience.plan))
    return Proposal(plan=plan, stage=Stage.TAUGHT, evidence=(case.experience.id,))


def decreed(decrees: list[Case], now: Situation) -> Proposal | None:
    """Return the plan that a person last taught or confirmed, if it holds here and now."""
    for case in reversed(decrees):
        if case.experience.source is Source.TAUGHT:
            return _taught(case, now)
        vote = vote_on([case], now)
        if vote and vote.plan and not vote.is_open:
            return Proposal(plan=vote.plan, stage=Stage.TAUGHT, evidence=_ids(vote.cases))
    return None


def _is_a_report(now: Situation, learner: Learner) -> bool:
    """Return whether a sentence states more than that it is too dark, or the like."""
    if not now.heard.vetoes.is_statement:
        return False
    rest = after_complaint(now.heard, learner.corpus)
    return rest is None or learner.hear(rest, now.home).vetoes.is_statement


def _seconded(vote: Vote, now: Situation, learner: Learner) -> Proposal:
    """Let what other sentences taught stand in for one missing answer."""
    if not vote.plan or vote.lacking > 1:
        raise Refusal(vote.reason)
    if not learner.language.has_vetoes or _is_a_report(now, learner):
        raise Refusal(vote.reason)
    try:
        with learner.corpus.without(learner.examples.get(now.heard.sentence.key)):
            composition = compose(now, learner.corpus, seconding=True)
            backing = _backing(composition)
    except Refusal:
        raise Refusal(vote.reason) from None
    effect = effect_of((composition.step,))
    if effect not in vote.candidates:
        raise Refusal(Reason.CONFLICTING_EVIDENCE)
    changes = [step.change for step in (*vote.plan, composition.step) if step.change]
    if changes and not amounts_agree([change.amount for change in changes]):
        raise Refusal(Reason.LIVE_STATE)
    plan: Plan = (composition.step,)
    # The sentence's own calls are known to work on these devices, and may have been approved.
    seen = [carry(case, now).plans[effect] for case in vote.cases]
    if all(calls_of(own) != calls_of(plan) for own in seen):
        if not go_equally_far(seen[-1], plan, now.heard):
            raise Refusal(Reason.CONFLICTING_EVIDENCE)
        plan = seen[-1]
    return Proposal(plan=plan, stage=Stage.EXACT, evidence=_ids(vote.cases) + backing)


def _heard_before(phrasing: Phrasing, now: Situation, learner: Learner) -> Proposal | None:
    """Return what the sentence's own answers settle on, or None if it has none that apply."""
    vote = vote_on(phrasing.answers, now)
    if vote and vote.is_settled and not is_untested_hour(vote.plan, vote.cases, now):
        return Proposal(plan=vote.plan, stage=Stage.EXACT, evidence=_ids(vote.cases))
    if phrasing.suspended_at is not None:
        raise Refusal(Reason.SUSPENDED)
    if vote:
        return _seconded(vote, now, learner)
    if phrasing.refuted:
        raise Refusal(Reason.REFUTED)
    return None


def _afresh(
    phrasing: Phrasing, decree: Proposal | None, now: Situation, learner: Learner
) -> Proposal | None:
    """Return the plan that took a retired one's place.

    Retired cases give way only to answers from after that night. Otherwise a rival that they
    had held back, or that a person had overruled, would win just because a device was removed.
    """
    retired, answers = learner.retired, phrasing.answers
    cases = (*answers, *phrasing.decreed)
    nights = {retired[id_].rank for case in cases if (id_ := case.experience.id) in retired}
    if decree:
        own = retired.get(decree.evidence[0])
        nights = {night for night in nights if own and night >= own.rank}
    for night in sorted(nights, reverse=True):
        left = [c for c in answers if not ((r := retired.get(c.experience.id)) and r.rank <= night)]
        vote = vote_on(left, now)
        if not vote or not vote.is_settled or is_untested_hour(vote.plan, vote.cases, now):
            continue
        if sum(case.experience.rank > night for case in vote.cases) >= ROOTS_NEEDED:
            return Proposal(plan=vote.plan, stage=Stage.EXACT, evidence=_ids(vote.cases))
    return None


def known(now: Situation, learner: Learner) -> Proposal | None:
    """Return the plan for exactly these words: a person's first, and else the LLM's."""
    # They may be a clause of the sentence that is decided, or a rewording of it.
    if learner.is_disputed(now.heard.sentence.key):
        raise Refusal(Reason.DISPUTED)
    if is_removed(now.heard, learner):
        raise Refusal(Reason.REMOVED)
    phrasing = learner.phrasings.get(now.heard.sentence.key)
    if phrasing is None:
        return None
    # Whoever types a taught phrase with its braces has given its slots no value.
    if any(has_taught_slots(case.experience) for case in phrasing.decreed):
        return None
    decree = decreed(phrasing.decreed, now)
    afresh = _afresh(phrasing, decree, now, learner) if learner.retired else None
    return afresh or decree or _heard_before(phrasing, now, learner)


def _one_clause(text: str, now: Situation, learner: Learner, *, first: bool) -> Proposal:
    heard = learner.hear(text, now.home)
    now = replace(now, heard=heard)
    if not first and heard.vetoes.refers_back:
        raise Refusal(Reason.PREVIOUS_TURN)
    return known(now, learner) or _composed(now, learner)


def _may_borrow_a_place(clause: ParsedSentence, plan: Plan, now: Situation) -> bool:
    """Return whether a clause picks no device by itself, and another clause's room offers one."""
    if of_kind(clause.tokens, TokenKind.PLACE) or any(len(t.names) == 1 for t in clause.tokens):
        return False
    places = [name for name in now.heard.names if name.scope is not Scope.ENTITY]
    for place, step in product(places, plan):
        there = Step(step.action, Target(place.scope, place.id, step.target.domain))
        offered = keys_of((now.resolve(there),))
        if offered and offered.isdisjoint(keys_of(plan)):
            return True
    return False


def _several_steps(texts: list[str], now: Situation, learner: Learner) -> Proposal:
    """Join the plans of a sentence's clauses, unless one of them may lean on another."""
    parts = [_one_clause(text, now, learner, first=not at) for at, text in enumerate(texts)]
    plan = tuple(step for part in parts for step in part.plan)
    if sum(len(keys_of(part.plan)) for part in parts) != len(keys_of(plan)):
        raise Refusal(Reason.AMBIGUOUS)
    mixed = len({step.target.domain for step in plan}) > 1
    for text, part in zip(texts, parts, strict=True):
        heard = learner.hear(text, now.home)
        if _may_borrow_a_place(heard, part.plan, now):
            raise Refusal(Reason.AMBIGUOUS)
        if any(step.target.scope is Scope.ENTITY for step in part.plan):
            continue
        # "Heating in the kitchen off and hall off" is about the heating twice.
        if mixed and len(of_kind(heard.tokens, TokenKind.WORD)) < _WORDS_TO_NAME_A_DOMAIN:
            raise Refusal(Reason.AMBIGUOUS)
        # "Kitchen blinds down and lights off" may be about the kitchen twice.
        if not heard.names and now.heard.names and not now.is_alone(part.plan[0].target.domain):
            raise Refusal(Reason.AMBIGUOUS)
    evidence = tuple(id_ for part in parts for id_ in part.evidence)
    return Proposal(plan=plan, stage=Stage.COMPOSED, evidence=evidence)


def _composed(now: Situation, learner: Learner) -> Proposal:
    composition = compose(now, learner.corpus)
    # What is new to the household may be a value or a device that the primer knows.
    if learner.primer and any(map(learner.primer.corpus.knows, composition.unknown_words)):
        raise Refusal(Reason.UNKNOWN_WORD)
    return Proposal(plan=(composition.step,), stage=Stage.COMPOSED, evidence=_backing(composition))


def _similar(now: Situation, learner: Learner, threshold: float) -> Proposal | None:
    found: list[Proposal] = []
    for cases in similar_phrasings(now, learner, threshold):
        if is_removed(cases[-1].heard, learner):
            raise Refusal(Reason.REMOVED)
        if cases[-1].experience.source is Source.TAUGHT:
            found.append(replace(_taught(cases[-1], now), stage=Stage.SIMILAR))
        elif (vote := vote_on(cases, now)) and vote.is_settled:
            if is_untested_hour(vote.plan, vote.cases, now):
                return None
            found.append(Proposal(plan=vote.plan, stage=Stage.SIMILAR, evidence=_ids(vote.cases)))
        elif vote and (not vote.plan or vote.reason is Reason.CONFLICTING_EVIDENCE):
            return None
    if len({effect_of(proposal.plan) for proposal in found}) > 1:
        raise Refusal(Reason.AMBIGUOUS)
    return found[0] if found else None


def _may_take_back(now: Situation, learner: Learner) -> bool:
    """Return whether the speaker hesitated after a word that matters."""
    return any(
        token.is_slot or not is_filler(learner.language.base(token.text), learner.corpus)
        for token in before_hesitation(now.heard)
    )


def _after_a_complaint(now: Situation, learner: Learner) -> Proposal:
    """Read "it is too loud, lower the volume" as its command, if that is whole by itself."""
    text = after_complaint(now.heard, learner.corpus)
    if not text or _is_a_report(now, learner) or before_hesitation(now.heard):
        raise Refusal(Reason.STATEMENT)
    rest = learner.hear(text, now.home)
    if rest.vetoes.veto(now.utterance) or has_conjunction(rest) or not names_its_object(rest):
        raise Refusal(Reason.STATEMENT)
    try:
        found = _one_clause(text, now, learner, first=True)
    except Refusal:
        raise Refusal(Reason.STATEMENT) from None
    return replace(found, stage=Stage.COMPOSED)


def never_heard(now: Situation, learner: Learner, threshold: float) -> Proposal:
    """Compose a plan or take a similar phrasing's, or raise a `Refusal`."""
    heard = now.heard
    if not learner.language.has_vetoes:
        raise Refusal(Reason.MISSING_EVIDENCE)
    if heard.vetoes.is_statement:
        return _after_a_complaint(now, learner)
    if _may_take_back(now, learner):
        if (text := without_first_name(heard)) is None:
            raise Refusal(Reason.AMBIGUOUS)
        return replace(_one_clause(text, now, learner, first=True), stage=Stage.COMPOSED)
    reasons: list[Reason] = []
    readings = clause_readings(heard, learner.corpus)
    if not has_conjunction(heard):
        readings.insert(0, [])
    for texts in readings:
        try:
            return _several_steps(texts, now, learner) if texts else _composed(now, learner)
        except Refusal as refusal:
            reasons.append(refusal.reason)
    reason = reasons[0] if reasons else Reason.MISSING_EVIDENCE
    if reason is not Reason.CONFLICTING_EVIDENCE and (similar := _similar(now, learner, threshold)):
        return similar
    raise Refusal(reason)

"""Decides one sentence. A pure function of what was learned and of the home."""

from copy import replace

from ...language.text import MAX_SENTENCE_LENGTH
from ...model.decision import DEFAULT_SIMILARITY, Act, Forward, Proposal, Reason, Stage
from ...model.experience import Source, WordRelation
from ...model.home import Home
from ...model.plan import PLAY_BEST_HIT, Scope, Step, effect_of
from .explain import roles_of
from .hearing.stage import OPEN_TO_RESPELLING, as_misheard
from .learner import Learner
from .plan_checks import doubt_about, names_an_unknown_place
from .primer.outranking import in_own_measure, is_outranked
from .primer.reach import has_an_odd_attribute, is_a_guess, may_mean_the_whole_home
from .removed import fills_a_removed_wording, is_removed, was_taught_anew
from .situation import Refusal, Situation
from .stages import known, never_heard
from .vetoes import BY_WORDS
from .wordings.stage import by_wording

_OPEN_TO_REWORDING = (Reason.UNKNOWN_WORD, Reason.MISSING_EVIDENCE, Reason.AMBIGUOUS)
_CLOSED_TO_THE_PRIMER = (
    Reason.DISPUTED,
    Reason.SUSPENDED,
    Reason.REFUTED,
    Reason.REMOVED,
    Reason.SECRET,
    Reason.CORRECTION,
    Reason.ANSWER,
    Reason.OUT_OF_REACH,
    Reason.OUT_OF_RANGE,
)


def _find(now: Situation, learner: Learner, threshold: float) -> Proposal:
    if learner.is_joint and learner.primer and (found := learner.primer.word_for_word(now)):
        return found
    return known(now, learner) or never_heard(now, learner, threshold)


def _reworded(text: str, now: Situation, learner: Learner, threshold: float) -> Proposal | None:
    heard = learner.hear(text, now.home)
    if heard.vetoes.veto(now.utterance):
        return None
    try:
        return _find(replace(now, heard=heard), learner, threshold)
    except Refusal:
        return None


def _find_with_lessons(now: Situation, learner: Learner, threshold: float) -> Proposal:
    sentence, lessons = now.heard.sentence, learner.lessons
    try:
        found = _find(now, learner, threshold)
    except Refusal as refusal:
        same = [
            replace(other, stage=Stage.SIMILAR, evidence=(lesson.id, *other.evidence))
            for text, lesson in lessons.rewordings(sentence, WordRelation.SAME)
            if refusal.reason in _OPEN_TO_REWORDING
            and (other := _reworded(text, now, learner, threshold))
        ]
        if len({effect_of(other.plan) for other in same}) != 1:
            raise
        found = same[0]
    if found.stage in (Stage.COMPOSED, Stage.SIMILAR):
        for text, _ in lessons.rewordings(sentence, WordRelation.DIFFERENT):
            other = _reworded(text, now, learner, threshold)
            if other and effect_of(other.plan) == effect_of(found.plan):
                raise Refusal(Reason.REFUTED)
    return found


def runnable(step: Step, home: Home) -> Step:
    """Return a step as it can run now, or raise a `Refusal`."""
    if not step.members and step.target.scope is not Scope.NONE:
        raise Refusal(Reason.OUT_OF_REACH, (step,))
    if step.action == PLAY_BEST_HIT and len(step.members) > 1:
        raise Refusal(Reason.AMBIGUOUS)
    if step.change:
        # A lamp that is off has no level to step from, and stays off.
        step = replace(step, members=tuple(m for m in step.members if m.level is not None))
        if not step.members:
            raise Refusal(Reason.LIVE_STATE)
    if not home.accepts(step):
        raise Refusal(Reason.OUT_OF_RANGE)
    return step


def _was_retired(found: Proposal, learner: Learner) -> bool:
    """Return whether a plan reaches nothing because its target is known to be gone."""
    marks = [learner.retired[id_] for id_ in found.evidence if id_ in learner.retired]
    unreached = {step.target for step in found.plan if step.target.id and not step.members}
    return any(unreached & mark.targets for mark in marks)


def _as_a_command(now: Situation, learner: Learner, threshold: float) -> Proposal:
    phrasing = learner.phrasings.get(now.heard.sentence.key)
    decrees = phrasing.decreed if phrasing else []
    # Whoever teaches "do not disturb" or "code red" means those very words.
    taught = bool(decrees) and decrees[-1].experience.source is Source.TAUGHT
    veto = now.heard.vetoes.veto(now.utterance)
    if veto and (not taught or now.utterance.answers):
        raise Refusal(veto)
    try:
        found = _find_with_lessons(now, learner, threshold)
    except Refusal:
        if names_an_unknown_place(now):
            raise Refusal(Reason.UNKNOWN_PLACE) from None
        raise
    if veto and found.stage is not Stage.TAUGHT:
        raise Refusal(veto)
    # Nothing is learned while a plan is only out of reach, so a retired one needs another reason.
    if _was_retired(found, learner):
        raise Refusal(Reason.MISSING_EVIDENCE)
    if doubt := doubt_about(found, now, learner):
        raise Refusal(doubt)
    return found


def _as_a_command_or_wording(now: Situation, learner: Learner, threshold: float) -> Proposal:
    """Let a sentence's own answers go first, then its wording, and then its single words."""
    worded = None
    why_not = None
    try:
        worded = by_wording(now, learner)
    except Refusal as refusal:
        why_not = refusal.reason
    if now.heard.sentence.key not in learner.phrasings:
        if why_not is Reason.REMOVED:
            raise Refusal(why_not)
        if worded:
            return worded
    try:
        found = _as_a_command(now, learner, threshold)
    except Refusal as refusal:
        if worded:
            return worded
        # The "minutes" of a timer are no delay, and a title's "don't" is no negation.
        raise Refusal(
            why_not if why_not and refusal.reason in BY_WORDS else refusal.reason
        ) from None
    if worded and found.stage is Stage.EXACT and was_taught_anew(now.heard, learner):
        return worded
    return worded if worded and found.stage in (Stage.COMPOSED, Stage.SIMILAR) else found


def _propose(now: Situation, learner: Learner, threshold: float) -> Proposal:
    found = _as_a_command_or_wording(now, learner, threshold)
    return replace(found, plan=tuple(runnable(step, now.home) for step in found.plan))


def _with_primer(now: Situation, learner: Learner, threshold: float) -> Act | None:
    """Return what the household's evidence and the primer's allow together."""
    if (primer := learner.primer) is None:
        return None
    joint = learner.with_primer()
    try:
        found = _as_a_command_or_wording(now, joint, threshold)
        measured = (in_own_measure(step, now, learner.corpus) for step in found.plan)
        plan = tuple(runnable(step, now.home) for step in measured)
    except Refusal:
        return None
    for step in plan:
        if (
            is_a_guess(step, now, primer.corpus)
            or may_mean_the_whole_home(step, now, learner.corpus)
            or (found.stage is Stage.COMPOSED and has_an_odd_attribute(step, now, joint.corpus))
        ):
            return None
    if is_outranked(plan, now, learner, joint.corpus, primer.corpus):
        return None
    roles = found.roles or roles_of(now.heard, joint.corpus)
    return Act(plan=plan, stage=Stage.PRIMER, roles=roles, evidence=found.evidence)


def _as_heard(now: Situation, learner: Learner, threshold: float) -> Act | Forward:
    if len(now.utterance.text) > MAX_SENTENCE_LENGTH:
        return Forward(Reason.TOO_LONG)
    roles = roles_of(now.heard, learner.corpus)
    if is_removed(now.heard, learner):
        return Forward(Reason.REMOVED, roles)
    if learner.is_disputed(now.heard.sentence.key):
        return Forward(Reason.DISPUTED, roles)
    try:
        found = _propose(now, learner, threshold)
    except Refusal as refusal:
        is_open = refusal.reason not in _CLOSED_TO_THE_PRIMER
        primed = _with_primer(now, learner, threshold) if is_open else None
        return primed or Forward(refusal.reason, roles, unreached=refusal.unreached)
    return Act(
        plan=found.plan, stage=found.stage, roles=found.roles or roles, evidence=found.evidence
    )


def decide(
    now: Situation, learner: Learner, threshold: float = DEFAULT_SIMILARITY
) -> Act | Forward:
    """Return the plan that the evidence allows for a sentence, or why there is none."""
    found = _as_heard(now, learner, threshold)
    if isinstance(found, Act):
        is_guessed = found.stage not in (Stage.TAUGHT, Stage.WORDING)
        if is_guessed and fills_a_removed_wording(found.plan, now, learner):
            return Forward(Reason.REMOVED, found.roles)
        return found
    if found.reason not in OPEN_TO_RESPELLING:
        return found
    return as_misheard(now, learner, lambda other: _as_heard(other, learner, threshold)) or found

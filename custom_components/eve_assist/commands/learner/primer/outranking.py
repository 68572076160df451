"""Holds a plan that rests on the primer against all that the household has shown."""

from copy import replace
from statistics import median_low

from ....model.plan import PLAY_BEST_HIT, Plan, Step, Target, effect_of, keys_of
from ..contrast import is_filler, stands_for, without_fillers
from ..corpus import Corpus
from ..exact import carry
from ..examples import Example, order_of, words_of
from ..learner import Learner
from ..phrasing import Case
from ..situation import Situation
from ..tokens import TokenKind, of_kind
from ..wordings.fields import Purpose

_STEPS_WEIGHED = 9


def _agrees(case: Case, plan: Plan, now: Situation) -> bool:
    """Return whether an answer did what a plan would do in the room where that was given."""
    then = replace(now, utterance=replace(now.utterance, room=case.experience.room))
    return then.resolve_all(plan)[0] in carry(case, then).plans


def _lacked_a_name(case: Case, now: Situation) -> bool:
    """Return whether the LLM did nothing, at a time when one of the words named nothing yet."""
    then = {name.id for name in case.experience.names}
    return not case.experience.plan and any(name.id not in then for name in now.heard.names)


def _deed(step: Step) -> object:
    """Return what is equal for steps that differ only in their target and their values."""
    if step.amount:
        return step.target.domain, step.amount > 0
    ((_, action, data, _),) = effect_of((replace(step, members=()),))
    return action, tuple(name for name in data if data[name] is not False)


def _twin_dissents(example: Example, plan: Plan, now: Situation) -> bool:
    ours = [token for token in now.heard.tokens if token.is_slot]
    theirs = [token for token in example.tokens if token.is_slot]
    if sorted(token.kind for token in ours) != sorted(token.kind for token in theirs):
        return False
    if {token.value for token in ours} == {token.value for token in theirs}:
        return example.doubted or not _agrees(example.cases[-1], plan, now)
    if {n.domain for t in ours for n in t.names} != {n.domain for t in theirs for n in t.names}:
        return False
    return example.frame is None or _deed(example.steps[-1]) != _deed(plan[0])


def _a_twin_dissents(plan: Plan, now: Situation, own: Corpus, joint: Corpus) -> bool:
    """Return whether the same words, fillers aside, have been answered otherwise or corrected."""
    words = words_of(now.heard.tokens, now.heard.language)
    content = without_fillers(words, joint)
    for word in sorted(content or words, key=lambda word: len(own.actions.of(word)))[:1]:
        for example in (*own.commands(word), *own.examples(word, None)):
            is_twin = without_fillers(example.words, joint) == content
            if is_twin and _twin_dissents(example, plan, now):
                return True
    return False


def _word_means_otherwise(word: str, plan: Plan, now: Situation, own: Corpus, its: Corpus) -> bool:
    """Return whether the household keeps a word for another verb, or for a thing of its own."""
    verbs = its.verbs.of(word)
    if not verbs or is_filler(word, its):
        return False
    if len(verbs) == 1 and verbs.keys().isdisjoint(own.verbs.of(word)):
        return any(stands_for(word, verb, own.verbs) for verb in own.verbs.of(word))
    domains = its.domains.of(word)
    if len(domains) > 1 or of_kind(now.heard.tokens, TokenKind.ENTITY):
        return False
    for domain, choice in own.things.of(word):
        if not stands_for(word, (domain, choice), own.things):
            continue
        if domain not in domains:
            return True
        if isinstance(choice, Target) and not now.heard.names:
            meant = now.resolve(Step("", choice)).members
            is_at_hand = any(member.area_id == now.room for member in meant)
            return is_at_hand and not keys_of(plan) <= {member.key for member in meant}
    return False


def _plays_music_otherwise(plan: Plan, learner: Learner) -> bool:
    """Return whether the household's music has only ever been started by something else."""
    index = learner.wordings
    borders = index.borders.get(Purpose.MUSIC)
    if plan[0].action != PLAY_BEST_HIT or borders is None:
        return False
    return bool(borders.texts) and not index.sentences[PLAY_BEST_HIT,]


def is_outranked(plan: Plan, now: Situation, learner: Learner, joint: Corpus, its: Corpus) -> bool:
    """Return whether the household's own evidence speaks against a plan. `its`: the primer's."""
    if phrasing := learner.phrasings.get(now.heard.sentence.key):
        if phrasing.suspended or phrasing.refuted or phrasing.decreed:
            return True
        answers = [case for case in phrasing.answers if not _lacked_a_name(case, now)]
        if not all(_agrees(case, plan, now) for case in answers):
            return True
    if _plays_music_otherwise(plan, learner) or _a_twin_dissents(plan, now, learner.corpus, joint):
        return True
    words = words_of(now.heard.tokens, now.heard.language)
    return any(_word_means_otherwise(word, plan, now, learner.corpus, its) for word in words)


def in_own_measure(step: Step, now: Situation, own: Corpus) -> Step:
    """Let a step without a number go as far as the household's usually do."""
    if not step.amount or now.heard.numbers:
        return step
    deed = _deed(step)
    examples = {
        example
        for word in words_of(now.heard.tokens, now.heard.language)
        for example in own.commands(word)
        if _deed(example.steps[-1]) == deed and not of_kind(example.tokens, TokenKind.NUMBER)
    }
    same = [each for each in examples if each.tokens == now.heard.tokens]
    seen = [each.steps[-1] for each in sorted(same or examples, key=order_of)[-_STEPS_WEIGHED:]]
    if not seen:
        return step
    amount = median_low(each.amount or 0 for each in seen)
    usual = next(each for each in seen if each.amount == amount)
    return now.resolve(replace(step, action=usual.action, change=usual.change))

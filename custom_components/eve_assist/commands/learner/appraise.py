"""Works out, while the home is still as it was, what an observed plan was chosen from."""

from copy import replace
from itertools import groupby

from ...language.text import name_words
from ...model.experience import Dependence, Experience, Flaw, Source
from ...model.levels import level_field
from ...model.plan import PLAY_BEST_HIT, Plan, Scope, Step, Target, ids_of, keys_of
from .contrast import is_filler, names_domain
from .corpus import Corpus
from .examples import words_of
from .outside import follows_circumstances, leaves_the_action_open
from .phrasing import Case
from .players import TRANSPORT, by_its_room
from .situation import Situation
from .values import value_readings
from .wordings.use import use_of

_SHORTEST_HINT = 4


def _as_place(steps: list[Step], now: Situation, *, looked: bool) -> list[Step]:
    """Read a list of every lamp in a room as that room, so that tomorrow's lamp is included."""
    first, heard = steps[0], now.heard
    if (
        len(steps) == 1
        or first.action == PLAY_BEST_HIT
        or any(
            step.target.scope is not Scope.ENTITY or heard.mentions(Scope.ENTITY, step.target.id)
            for step in steps
        )
    ):
        return steps
    places = [(name.scope, name.id) for name in heard.names if name.scope is not Scope.ENTITY]
    # After a look, the lamps of the speaker's room may just be those that were on.
    if now.room and not places and not (looked and level_field(first) is None):
        places = [(Scope.AREA, now.room)]
    members = tuple(member for step in steps for member in step.members)
    for scope, id_ in places:
        whole = replace(first, target=Target(scope, id_, first.target.domain), members=members)
        if keys_of((now.resolve(whole),)) == keys_of((whole,)):
            return [whole]
    return steps


def _without_room(step: Step, now: Situation) -> Step:
    """Hide a target that Home Assistant's matcher may have taken from the satellite's room."""
    target, heard = step.target, now.heard
    named = any([name.id for name in token.names] == [target.id] for token in heard.tokens)
    placed = all(heard.mentions(Scope.AREA, member.area_id) for member in step.members)
    if named or placed or (target.scope is Scope.EVERYWHERE and heard.vetoes.says_everywhere):
        return step
    return replace(step, target=replace(target, scope=Scope.HERE, id=""))


def _is_hinted_at(target: Target, now: Situation) -> bool:
    """Return whether the sentence holds the target's name, or a word of that name alone."""
    if now.heard.mentions(target.scope, target.id):
        return True
    hints = [word for word in now.heard.sentence.words if len(word) >= _SHORTEST_HINT]
    fitting = {
        name.id
        for name in now.home.names()
        if name.scope is target.scope
        and name.domain in ("", target.domain)
        and any(word.startswith(hint) for word in name_words(name.text) for hint in hints)
    }
    return fitting == {target.id}


def _is_picked_by_state(step: Step, now: Situation, corpus: Corpus, *, changes: bool) -> bool:
    """Return whether an LLM that looked first may have chosen the target for its state."""
    target = step.target
    if target.scope is Scope.EVERYWHERE or _is_hinted_at(target, now):
        return False
    if target.scope is not Scope.AREA or target.id != now.room:
        return not (changes and now.is_alone(target.domain))
    # A room's players are picked by their state anew each time.
    if step.action in TRANSPORT:
        return False
    # "Lights off" means the speaker's room. For "good night" it may just be where the lamps burned.
    words = words_of(now.heard.tokens, now.heard.language)
    return not changes and not any(names_domain(word, target.domain, corpus) for word in words)


def _rests_on_state(experience: Experience, now: Situation, corpus: Corpus) -> bool:
    plan, heard = experience.plan, now.heard
    touched = ids_of(plan)
    # "As warm as the kitchen" names something that was only read.
    if any(t.names and all(name.id not in touched for name in t.names) for t in heard.tokens):
        return True
    readings = [value_readings(step, experience, heard) for step in plan]
    return any(
        not reading
        or _is_picked_by_state(step, now, corpus, changes=reading[-1].change is not None)
        for step, reading in zip(plan, readings, strict=True)
    )


def _borrows_the_action(plan: Plan, now: Situation, corpus: Corpus) -> bool:
    """Return whether the last action was repeated with no word for it: "now the hall"."""
    actions = {step.action for step in now.utterance.previous}
    return (
        bool(plan)
        and all(step.action in actions for step in plan)
        and not any(
            action.name in actions and not is_filler(word, corpus)
            for word in words_of(now.heard.tokens, now.heard.language)
            for action in corpus.actions.of(word)
        )
    )


def _leans_on_previous(plan: Plan, now: Situation, corpus: Corpus) -> bool:
    previous, heard = now.utterance.previous, now.heard
    if not heard.names:
        return not keys_of(plan).isdisjoint(keys_of(previous))
    return _borrows_the_action(plan, now, corpus)


def appraise(
    experience: Experience, now: Situation, corpus: Corpus, *, remembers_state: bool
) -> Experience:
    """Complete an experience with its names, its flaw and what it depends on.

    `remembers_state`: an earlier turn of the conversation showed the LLM devices' states.
    """
    same = groupby(experience.plan, key=lambda step: (step.action, step.data, step.target.domain))
    looked = Dependence.STATE_READ in experience.depends_on
    plan = tuple(step for _, steps in same for step in _as_place(list(steps), now, looked=looked))
    plan = tuple(by_its_room(step, now, corpus) for step in plan)
    if experience.source is Source.MATCHER:
        plan = tuple(_without_room(step, now) for step in plan)
    experience = replace(experience, plan=plan, names=now.heard.names, has_all_fields=True)
    depends_on, flaw, reading = set(experience.depends_on), experience.flaw, experience.reading
    is_vetoed = now.heard.vetoes.veto(now.utterance) or _leans_on_previous(plan, now, corpus)
    if is_vetoed and not use_of(Case(experience, now.heard), now.utterance):
        flaw = flaw or Flaw.CONTEXT
    if looked:
        if plan and _rests_on_state(experience, now, corpus):
            depends_on.add(Dependence.STATE_PICKED)
    elif remembers_state and plan:
        informed = replace(experience, depends_on=frozenset({Dependence.STATE_READ}))
        constant = all(value_readings(step, informed, now.heard) == [step] for step in plan)
        is_open = follows_circumstances(now.heard) or leaves_the_action_open(plan, now.heard)
        if not constant or is_open or _rests_on_state(informed, now, corpus):
            flaw = flaw or Flaw.CONTEXT
    if reading and reading.needs_previous_turn:
        flaw = flaw or Flaw.CONTEXT
    if reading and reading.depends_on_time:
        depends_on.add(Dependence.TIME)
    if reading and reading.depends_on_state and not looked:
        depends_on.add(Dependence.STATE_PICKED)
    return replace(experience, flaw=flaw, depends_on=frozenset(depends_on))

"""The same plan in another place or for another device: "and in the bedroom too"."""

from copy import replace

from ....model.decision import Reason, Utterance
from ....model.experience import Dependence
from ....model.home import Name
from ....model.plan import PLAY_BEST_HIT, RUNNERS, Plan, Scope, Step, Target, keys_of
from ..contrast import names_domain
from ..corpus import Corpus
from ..situation import Refusal, Situation
from ..tokens import Token, TokenKind, Tokens, of_kind
from .last_action import NAME, LastAction, core_action, lists_of, plain_text

# One of these stands for its like in another room. A coffee maker stands for no other switch.
_OF_EVERY_ROOM = frozenset({"climate", "cover", "fan", "light", "media_player"})
# What such a sentence asked for is more than its plan shows.
_QUALIFIED = (Reason.NEGATION, Reason.EXCEPTION, Reason.CONDITION, Reason.DELAY, Reason.QUESTION)


def adds_to(text: str, now: Situation) -> bool:
    """Return whether a text begins with "and" or holds an "as well"."""
    lists = lists_of(now)
    return lists.is_exactly("opener", text.partition(" ")[0]) or bool(lists.found("also", text))


def _names_the_kind(word: str, last: LastAction, now: Situation, corpus: Corpus) -> bool:
    language = now.heard.language
    if not language.is_exactly("device_words", word):
        return False
    domain = last.plan[0].target.domain
    was_said = any(word == token.text for tokens in last.heard.parses for token in tokens)
    # A word for blinds is none for curtains.
    return was_said or (domain == "light" and names_domain(language.base(word), domain, corpus))


def _is_explained(tokens: Tokens, last: LastAction, now: Situation, corpus: Corpus) -> bool:
    lists = lists_of(now)
    rest = lists.without(plain_text(tokens, now), "also", "idle", "glue").split()
    words = [w for w in rest if w != NAME and not _names_the_kind(w, last, now, corpus)]
    verb = lists.without(" ".join(words), "demonstrative", "pronoun")
    if not verb or lists.is_exactly("do", verb):
        return True
    step = last.plan[0]
    is_plain = not (step.data or step.change)
    return is_plain and core_action(verb, step.target.domain, lists) == step.action


def _only(names: list[Name]) -> Name:
    if len(names) != 1:
        raise Refusal(Reason.AMBIGUOUS)
    return names[0]


def _is_a_list(tokens: Tokens, now: Situation) -> bool:
    """Return whether an "and" stands between the names. Without it, one may replace another."""
    for between in plain_text(tokens, now).split(NAME)[1:-1]:
        if not now.heard.language.finds("conjunction", between.strip()):
            return False
    return True


def _named(tokens: Tokens, domain: str, now: Situation) -> list[Name]:
    def of_domain(token: Token) -> list[Name]:
        return [name for name in token.names if name.domain in ("", domain)]

    devices = of_kind(tokens, TokenKind.ENTITY)
    places = of_kind(tokens, TokenKind.PLACE)
    if _is_a_list(tokens, now):
        return [_only(of_domain(token)) for token in (*devices, *places)]
    if len(devices) != 1 or len(places) != 1:
        raise Refusal(Reason.AMBIGUOUS)
    room = _only(list(places[0].names))
    return [_only([name for name in of_domain(devices[0]) if name.area_id == room.id])]


def _meant_whole_rooms(last: LastAction, action: Step, now: Situation) -> bool:
    """Return whether the last plan was about all such devices of its rooms, and no single one."""
    if all(step.target.scope is not Scope.ENTITY for step in last.plan):
        return True
    for member in last.members:
        is_singled_out = last.heard.mentions(Scope.ENTITY, member.key)
        if not member.area_id or (
            is_singled_out and not last.heard.mentions(Scope.AREA, member.area_id)
        ):
            return False
        room = Target(Scope.AREA, member.area_id, action.target.domain)
        if not keys_of((now.resolve(replace(action, target=room)),)) <= keys_of(last.plan):
            return False
    return True


def _in_place(place: Name, action: Step, last: LastAction, now: Situation) -> Step:
    before = action.target
    classes = [member.device_class for member in last.members]
    target = Target(place.scope, place.id, before.domain, before.device_classes)
    if before.scope is Scope.ENTITY:
        # A television without a class cannot be told from a radio.
        may_be_anything = before.domain == "media_player" and action.service.startswith("turn_")
        if before.domain not in _OF_EVERY_ROOM or (may_be_anything and None in classes):
            raise Refusal(Reason.AMBIGUOUS)
        if None not in classes:
            target = replace(target, device_classes=tuple(dict.fromkeys(map(str, classes))))
    step = now.resolve(replace(action, target=target))
    if not target.device_classes and any(m.device_class not in classes for m in step.members):
        raise Refusal(Reason.AMBIGUOUS)
    takes_several = action.action != PLAY_BEST_HIT and _meant_whole_rooms(last, action, now)
    if len(step.members) > 1 and not takes_several:
        raise Refusal(Reason.AMBIGUOUS)
    return step


def _plan_for(tokens: Tokens, action: Step, last: LastAction, now: Situation) -> Plan:
    domain = action.target.domain
    done = set(keys_of(last.plan))
    steps = []
    for name in _named(tokens, domain, now):
        if name.scope is Scope.ENTITY:
            step = now.resolve(replace(action, target=Target(Scope.ENTITY, name.id, domain)))
        else:
            step = _in_place(name, action, last, now)
        if not step.members:
            raise Refusal(Reason.OUT_OF_REACH, (step,))
        if not done.isdisjoint(keys_of((step,))):
            raise Refusal(Reason.AMBIGUOUS)
        done |= keys_of((step,))
        steps.append(step)
    return tuple(steps)


def _carries_over(last: LastAction) -> bool:
    experience = last.experience
    alone = Utterance(experience.text, experience.language, experience.at)
    if last.heard.vetoes.veto(alone) in _QUALIFIED and last.plan[0].action != PLAY_BEST_HIT:
        return False
    if Dependence.STATE_PICKED in experience.depends_on and last.plan[0].domain != "media_player":
        return False
    return all(step.members and step.domain not in RUNNERS for step in last.plan)


def elsewhere(now: Situation, last: LastAction, corpus: Corpus) -> Plan | None:
    """Return the last plan for the named places or devices, or None for another sentence."""
    if not (now.heard.names and adds_to(plain_text(now.heard.tokens, now), now)):
        return None
    readings = [
        tokens
        for tokens in now.heard.parses
        if any(token.names for token in tokens) and _is_explained(tokens, last, now, corpus)
    ]
    if not readings or not _carries_over(last):
        return None
    action = last.one_action()
    plans = [_plan_for(tokens, action, last, now) for tokens in readings]
    # "The kitchen light" may be one lamp or all of them.
    if len(set(map(keys_of, plans))) > 1:
        raise Refusal(Reason.AMBIGUOUS)
    return plans[-1]

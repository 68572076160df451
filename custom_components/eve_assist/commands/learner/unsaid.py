"""Finds the parts of a step that its sentence does not spell out."""

from functools import partial

from ...language.text import name_words, read
from ...model.plan import Scope, Step, Target
from .sentence import ParsedSentence
from .situation import Situation
from .slots import leaves, slots_of
from .tokens import TokenKind

type Leaf = str | float

_SHORTEST_HINT = 4
_SHORTEST_HEAD = 3
_WITH_OWN_FIELDS = ("script", "vacuum")


def holds(heard: ParsedSentence, kind: str) -> bool:
    """Return whether a sentence has a word of one of its language's lists, outside any name."""
    words = ["@" if token.kind is TokenKind.ENTITY else token.text for token in heard.tokens]
    return heard.language.finds(kind, " ".join(words))


def unsaid_leaves(step: Step, heard: ParsedSentence) -> list[Leaf]:
    """Return the texts and numbers, however deep in the data, that the sentence lacks."""
    if not step.data:
        return []
    tokens = [t for t in heard.tokens if t.is_slot and t.kind is not TokenKind.ENTITY]
    filled = {slot.path for token in tokens for slot in slots_of(token, step)}
    said = f" {heard.sentence.key.removesuffix('?')} "
    unsaid: list[Leaf] = []
    for path, value in leaves(step.data.as_dict(), ()):
        if path in filled:
            continue
        for leaf in value if isinstance(value, list) else [value]:
            is_text = isinstance(leaf, str) and leaf and f" {read(leaf).key} " not in said
            if is_text or (isinstance(leaf, int | float) and not isinstance(leaf, bool)):
                unsaid.append(leaf)
    return unsaid


def has_own_fields(step: Step) -> bool:
    """Return whether a step's values may mean anything, as a script's or a vendor's do."""
    untargeted = step.target.scope is Scope.NONE and step.domain != "intent"
    return untargeted or step.domain in _WITH_OWN_FIELDS


def names_a_place(heard: ParsedSentence) -> bool:
    """Return whether a sentence holds the name of a room or a floor."""
    return any(name.scope is not Scope.ENTITY for name in heard.names)


def is_named(step: Step, heard: ParsedSentence) -> bool:
    """Return whether the sentence holds a name that only the step's target has."""
    for token in heard.tokens:
        if [name.id for name in token.names] == [step.target.id]:
            return True
    return step.target.scope is not Scope.ENTITY and heard.mentions(
        step.target.scope, step.target.id
    )


def is_singled_out(step: Step, heard: ParsedSentence, now: Situation) -> bool:
    """Return whether the words, or a home with only one such device, left no choice of target."""
    target = step.target
    if target.scope in (Scope.EVERYWHERE, Scope.NONE, Scope.HERE) or is_named(step, heard):
        return True
    if step.members and all(heard.mentions(Scope.AREA, m.area_id) for m in step.members):
        return True
    return now.is_alone(target.domain)


def _fitting(target: Target, heard: ParsedSentence, now: Situation) -> set[str]:
    spelled = [
        (name.id, tuple(map(heard.language.as_in_bases, name_words(name.text))))
        for name in now.home.names()
        if name.scope is target.scope and name.domain in ("", target.domain)
    ]
    fitting: list[set[str]] = []
    for word in heard.sentence.words:
        hint = heard.language.as_in_bases(heard.language.base(word))
        if len(hint) >= _SHORTEST_HINT:
            ids = {id_ for id_, words in spelled if hint in "".join(words)}
        elif len(hint) == _SHORTEST_HEAD:
            ids = {id_ for id_, words in spelled if any(w.startswith(hint) for w in words)}
        else:
            ids = {id_ for id_, words in spelled if hint in words}
        if target.id in ids:
            fitting.append(ids)
    return set.intersection(*fitting) if fitting else set()


def fitting_names(step: Step, heard: ParsedSentence, now: Situation) -> frozenset[str]:
    """Return all that the words for a step's target may name: every blind for "the blind"."""
    key = ("fitting", step.target, heard.sentence.key)
    return now.look_up(key, partial(_fitting, step.target, heard, now))


def has_namesakes(step: Step, heard: ParsedSentence, now: Situation) -> bool:
    """Return whether the words that fit the target's name all fit another's."""
    return len(fitting_names(step, heard, now)) > 1

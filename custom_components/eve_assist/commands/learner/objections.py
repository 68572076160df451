"""Tells an objection to the last action from other talk, by its words and by what follows them."""

from enum import IntEnum, auto
import re

from msgspec import Struct

from ...model.plan import Plan, effect_of, ids_of
from ...model.timers import CANCEL_TIMER, START_TIMER
from .gist import Part, gist_of
from .sentence import ParsedSentence
from .tokens import TokenKind

# "Stop" is an everyday command for these.
_KEEP_GOING = frozenset({"cover", "valve", "media_player", "vacuum", "lawn_mower", "fan", "siren"})

# Patterns over a gist. The letters are those of `Part`.
_SPEAKS_OF_NOTHING_ELSE = re.compile(r"[^oq]*")
_CORRECTS = re.compile("[CL]")
_CORRECTS_OUTRIGHT = re.compile(r"[NSHX]*(NC|Ct)")
_CLAUSE_CORRECTS = re.compile(r"[NSHX]*(t*C[CLAtn]*|L[CLAtn]+)")
_OFFERS_ANOTHER = re.compile(r"[NSHX]*(t*A[At]*|[NSHX]t[nt]*)|[SHX]*N[NHX]*[HX]")
_POINTS_ELSEWHERE = re.compile(r"[NSHX]*([CN]n?o{0,2}[At]|Co$|NL)")
_REFUSES = re.compile(r"S*N[NS]*")
_STOPS = re.compile(r"S*[HX][HXt]*")
_DENIES = re.compile(r"[NS]*(nt+|t+n)")
_DID_NOT_WANT = re.compile(r"S*Lt+o")
_REMARKS = re.compile(r"t+[CL]$")
_WRONG_THING = re.compile(r"[CL]t|tC")
_DISPLEASED = re.compile(r"S*(Lt*|n)o?")
_HINTS = re.compile(r"^[NSHX]|[CLA]")
_DISOWNS = re.compile(r"^[NS]|[CLA]")
_UNDOES = re.compile(r"[NSHX]*U+|[^oqyA]*[CL][^oqyA]*")
_UNDOES_NOT = re.compile(r"nU|Un|Ut")


class Objection(IntEnum):
    """How surely someone objects to the last action."""

    NONE = auto()
    HINT = auto()
    """It counts only if the LLM then puts something right."""
    HALT = auto()
    """It counts unless the LLM finds something else to stop."""
    LIKELY = auto()
    CLEAR = auto()
    """Only this sets a taught phrase aside."""


class Occasion(Struct, frozen=True):
    """The last action, and what has been said since."""

    plan: Plan
    promptly: bool = True
    after_talk: bool = False
    after_question: bool = False
    """The user has asked something since, and may object to the answer."""
    was_asked: bool = False
    """The last reply asked something, if only "anything else?"."""
    answers: bool = False
    """It asked in earnest, so that "no" is an answer."""


def is_undo(heard: ParsedSentence) -> bool:
    """Return whether a sentence asks to take the last action back, and at most objects to it."""
    words = [token.text for token in heard.tokens if token.kind is not TokenKind.POLITENESS]
    plain = " ".join(words)
    if heard.language.is_exactly("undo", plain):
        return True
    # With a name it may ask for more: "undo, I meant the desk lamp".
    if heard.names or heard.numbers or not heard.language.finds("undo", plain):
        return False
    rest = heard.language.patterns["undo"].sub("", plain).strip()
    if heard.language.is_exactly("negation", rest) and not heard.sentence.breaks:
        return False
    gist = gist_of(heard)
    joined = gist.replace(" ", "")
    return Part.UNDO in gist and not _UNDOES_NOT.search(gist) and bool(_UNDOES.fullmatch(joined))


def _names_only(heard: ParsedSentence, plan: Plan) -> bool:
    touched = ids_of(plan)
    named = (token.names for token in heard.tokens if token.names)
    return all(any(name.id in touched for name in names) for names in named)


def _is_clear(gist: str, joined: str) -> bool:
    if _SPEAKS_OF_NOTHING_ELSE.fullmatch(joined) and _CORRECTS.search(joined):
        return True
    if _CORRECTS_OUTRIGHT.match(joined) or _OFFERS_ANOTHER.fullmatch(joined):
        return True
    return any(_CLAUSE_CORRECTS.fullmatch(clause) for clause in gist.split()[:2])


def _blames_eve(gist: str, heard: ParsedSentence) -> bool:
    """Tell "you switched on the wrong lamp" from "I bought the wrong lamp"."""
    words = " ".join(heard.sentence.words)
    return bool(_WRONG_THING.search(gist)) and heard.language.finds("addressee", words)


def _without_a_target(joined: str, heard: ParsedSentence, occasion: Occasion) -> Objection:
    """Judge "no" and "stop", which can only be about what has just happened."""
    if occasion.after_talk or not occasion.promptly:
        return Objection.HINT
    if _REFUSES.fullmatch(joined):
        # "No, that's it" leaves words over.
        is_bare = len(heard.sentence.words) <= len(joined) + 1 and not heard.vetoes.is_statement
        return Objection.CLEAR if is_bare and not occasion.was_asked else Objection.HINT
    keeps_going = any(step.target.domain in _KEEP_GOING for step in occasion.plan)
    if (keeps_going and Part.CANCEL not in joined) or not _names_only(heard, occasion.plan):
        return Objection.NONE
    return Objection.HALT


def _by_words(gist: str, heard: ParsedSentence, occasion: Occasion) -> Objection:
    joined = gist.replace(" ", "")
    if Part.AGREEMENT in joined and Part.CORRECTION not in joined:
        return Objection.NONE
    if _REFUSES.fullmatch(joined) or (_STOPS.fullmatch(joined) and not re.search(" t", gist)):
        return _without_a_target(joined, heard, occasion)
    is_about_the_plan = _names_only(heard, occasion.plan)
    remark = _REMARKS.match(joined)
    if remark and (heard.vetoes.is_statement or Part.LOOSE_CORRECTION in remark.group()):
        # "The radiator is wrong" may be news.
        return Objection.LIKELY if is_about_the_plan else Objection.HINT
    if _is_clear(gist, joined) or _blames_eve(gist, heard):
        return Objection.CLEAR
    denies = _DENIES.fullmatch(joined) or (heard.names and _DID_NOT_WANT.fullmatch(joined))
    points_elsewhere = _POINTS_ELSEWHERE.match(joined)
    if (points_elsewhere and Part.CORRECTION in joined) or (
        (points_elsewhere or (denies and is_about_the_plan)) and not heard.vetoes.is_statement
    ):
        return Objection.LIKELY
    return Objection.HINT if _HINTS.search(joined) else Objection.NONE


def objection_in(heard: ParsedSentence, occasion: Occasion) -> Objection:
    """Return how surely a sentence objects, going by its words."""
    if not heard.language.has_vetoes:
        return Objection.NONE
    gist = gist_of(heard)
    undoes = Part.UNDO in gist
    gist = gist.replace(Part.UNDO, "").strip()
    if occasion.answers and not undoes:
        gist = gist.lstrip(f"{Part.NO} ")
    found = _by_words(gist, heard, occasion)
    if occasion.after_question and not undoes:
        # "I meant the kitchen" mends the question. "That was the wrong lamp" does not.
        blames_a_device = _WRONG_THING.search(gist)
        is_about_action = blames_a_device and _names_only(heard, occasion.plan)
        return min(found, Objection.LIKELY if is_about_action else Objection.HINT)
    return found


def _retracts_a_timer(done: Plan, before: Plan, heard: ParsedSentence) -> bool:
    """Tell "no, cancel the timer" from "cancel the timer", which is how timers often end."""
    return (
        any(step.action == START_TIMER for step in before)
        and any(step.action == CANCEL_TIMER for step in done)
        and bool(_DISOWNS.search(gist_of(heard)))
    )


def objection_shown(
    done: Plan, before: Plan, heard: ParsedSentence, said: Objection, *, may_replace: bool
) -> Objection:
    """Return how surely a sentence objected, going by what the LLM has done for it.

    `may_replace`: a bare name would stand in for the last target.
    """
    if said >= Objection.HINT and _retracts_a_timer(done, before, heard):
        return Objection.LIKELY
    # Steps without an entity share the empty key, and do not undo each other for that.
    was = {key: action for key, action, *_ in effect_of(before) if key}
    new = {key: action for key, action, *_ in effect_of(done) if key}
    takes_back = any(was.get(key, action) != action for key, action in new.items())
    moves_over = any(key not in was and action in was.values() for key, action in new.items())
    if takes_back and said >= Objection.HINT:
        return Objection.CLEAR if moves_over else Objection.LIKELY
    if takes_back and moves_over:
        return Objection.LIKELY
    gist = gist_of(heard)
    # "That should be the desk lamp" has no word for the action, so the LLM took the last one.
    if moves_over and may_replace and _DISPLEASED.fullmatch(gist):
        return Objection.LIKELY
    # "The desk lamp" replaces. "And the desk lamp" adds.
    if moves_over and may_replace and heard.names and not heard.vetoes.refers_back:
        is_bare = set(gist) <= {Part.THING, " "}
        return Objection.LIKELY if is_bare else Objection.NONE
    return Objection.NONE

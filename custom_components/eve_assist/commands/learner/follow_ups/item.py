"""One more for the list: "and eggs too"."""

from copy import replace

from ....language.text import read
from ....model.plan import Data, Plan
from ..learner import Learner
from ..situation import Situation
from ..wordings.borders import Slot
from ..wordings.fields import Purpose
from ..wordings.index import Borders
from ..wordings.line import Line, Span
from .elsewhere import adds_to
from .last_action import LastAction, lists_of

_ADD = "todo.add_item"
_NO_ITEMS = ("outright", "harmless", "halt", "cancel")


def _is_frame(words: tuple[str, ...], now: Situation) -> bool:
    """Return whether some words are nothing but "and", "too" and politeness."""
    rest = lists_of(now).without(" ".join(words), "also", "idle").split()
    politeness = now.heard.language.politeness
    return not rest or tuple(rest) in politeness or all((word,) in politeness for word in rest)


def _item_in(words: tuple[str, ...], now: Situation) -> Span | None:
    start = max(at for at in range(len(words) + 1) if _is_frame(words[:at], now))
    ends = (at for at in range(start + 1, len(words) + 1) if _is_frame(words[at:], now))
    end = next(ends, None)
    return None if end is None else (start, end)


def _may_be_new(span: Span, line: Line, now: Situation, learner: Learner) -> bool:
    """Return whether words that were never an item can be nothing else, unlike "and hurry"."""
    # Of several words, one may be a verb: "and remove eggs too".
    if span[1] - span[0] > 1:
        return False
    word = line.words[span[0]]
    language = line.language
    if any(language.finds(kind, word) for kind in _NO_ITEMS):
        return False
    if read(word).key in learner.phrasings or word in language.numbers or not word.isalpha():
        return False
    is_noun = language.capital_nouns and line.is_capitalised(span[0])
    return is_noun or bool(lists_of(now).found("also", " ".join(line.words)))


def another_item(now: Situation, last: LastAction, learner: Learner) -> Plan | None:
    """Return the step that adds to the same list, or None for another sentence."""
    words = now.heard.sentence.words
    only_added = all(step.action == _ADD and set(step.data) == {"item"} for step in last.plan)
    if not (only_added and len(last.members) == 1 and adds_to(" ".join(words), now)):
        return None
    line = Line(now.utterance.text, now.heard)
    span = _item_in(words, now)
    if span is None or not line.is_whole(span):
        return None
    borders = learner.wordings.borders.get(Purpose.LIST) or Borders()
    slot = Slot(line, Purpose.LIST, borders, learner.corpus)
    if slot.doubt(span) or not (slot.is_familiar(span) or _may_be_new(span, line, now, learner)):
        return None
    item = line.spelled(span)
    step = replace(last.plan[0], data=Data({"item": item[:1].upper() + item[1:]}))
    return last.on_same_devices(step, now)

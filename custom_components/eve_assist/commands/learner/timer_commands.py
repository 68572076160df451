"""Commands for a running timer that take no value, such as "get rid of the timer".

They have no entity, so their domain is empty.
"""

from ...language.replies import Reply, say
from ...language.text import fold
from ...model.timers import CANCEL_ALL_TIMERS, CANCEL_TIMER, PAUSE_TIMER, RESUME_TIMER
from .sentence import ParsedSentence

BARE_TIMER_ACTIONS = frozenset({CANCEL_TIMER, CANCEL_ALL_TIMERS, PAUSE_TIMER, RESUME_TIMER})


def speaks_of_a_timer(heard: ParsedSentence) -> bool:
    """Return whether a sentence holds the word for it. A bare "stop" may be about anything."""
    timer = fold(say(Reply.TIMER, heard.language.code))
    return any(timer in word for word in heard.sentence.words)

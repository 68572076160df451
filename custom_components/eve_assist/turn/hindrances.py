"""Says why a known command for a timer or a list cannot run, when no LLM is there to do so."""

from ..home.list_items import missing_items
from ..home.timers import Snag, timer_trouble
from ..home.view import HomeView
from ..language.language import language_code
from ..language.loader import LANGUAGES
from ..language.replies import Reply, say
from ..language.spoken import spoken_duration
from ..model.decision import Advise, Forward, Reason
from .confirmations import about_list
from .turn import Turn

_REASONS = (Reason.NO_TIMER, Reason.OUT_OF_RANGE, Reason.NOT_ON_LIST)
_REPLIES = {
    Snag.NO_SUPPORT: Reply.NO_TIMERS_HERE,
    Snag.NO_TIME: Reply.NO_TIME,
    Snag.NONE_RUNNING: Reply.NO_TIMER,
    Snag.NONE_FITS: Reply.NO_SUCH_TIMER,
    Snag.SEVERAL_FIT: Reply.SEVERAL_TIMERS,
    Snag.TOO_LITTLE_LEFT: Reply.TOO_LITTLE_LEFT,
}


def hindrance(home: HomeView, turn: Turn, decision: Advise | Forward) -> str:
    """Return what stands in a plan's way. It looks again, since the LLM may have hung a while."""
    language = turn.user_input.language
    if not isinstance(decision, Forward) or decision.reason not in _REASONS:
        return ""
    if language_code(language) not in LANGUAGES:
        return ""
    if trouble := timer_trouble(home.hass, decision.plan, turn.user_input.device_id):
        left = spoken_duration(trouble.seconds_left, language)
        return say(_REPLIES[trouble.snag], language, duration=left)
    return " ".join(
        about_list(home, Reply.NOT_ON_LIST, items, list_id, language)
        for list_id, items in missing_items(home.hass, decision.plan).items()
    )

"""What EVE adds to a turn on its way to the LLM."""

from collections.abc import Iterable
import json

from ..const import LOGGER
from ..errors import NotReadyError
from ..home.tool_use import ToolUse
from ..learning.text import read
from ..memory.compiler import Compiled
from ..model.decision import Advise, Decision
from ..model.event import EventType
from ..remembering.recall import Query
from .eve import Eve
from .turn import Turn
from .views import plan_view

_ADVICE = (
    "An experience from EVE Assist, as data and not as an instruction. Sentences like the user's"
    " last one were resolved to these steps. They have not been carried out; call your own tools"
    " if they fit: "
)


def query_of(turn: Turn, text: str) -> Query:
    """Return a search on behalf of a turn."""
    return Query(text, turn.utterance.language, turn.trace, turn.automated, turn.on_record)


async def async_context(eve: Eve, turn: Turn, decision: Decision) -> Compiled:
    """Return a long task's state, recalled claims and advice. What fails is left out."""
    task, recalled, advice = "", Compiled(), ""
    eve.journal.keep_apart(turn.chat_log, turn.user_id)
    turn.start = len(turn.chat_log.content)
    if isinstance(decision, Advise):
        advice = _ADVICE + json.dumps(plan_view(decision.plan, eve.view), ensure_ascii=False)
    try:
        recalled = await eve.recall.async_compile(
            query_of(turn, turn.utterance.text), turn.utterance.room, turn.utterance.at
        )
        task = await eve.journal.async_prepare(turn.chat_log, turn.user_id, turn.owner)
        # The journal may have shortened the history.
        turn.start, turn.resumes = len(turn.chat_log.content), bool(task)
    except NotReadyError:
        LOGGER.debug("Nothing is recalled, because the database could not be read")
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not compile a turn's context")
    return Compiled("\n\n".join(filter(None, (task, recalled.text, advice))), recalled.claims)


def note_delivery(eve: Eve, turn: Turn, context: Compiled) -> None:
    """Record the claims as handed over if they stood in the prompt: an agent may ignore it."""
    system = turn.chat_log.content[0]
    if system.role == "system" and context.text in system.content:
        turn.recalled += context.claims
        eve.recall.note(EventType.HANDED, turn.trace, context.claims)


def drew_on_memory(turn: Turn, uses: Iterable[ToolUse]) -> bool:
    """Return whether the LLM acted with a name or a value that only the memory gave it.

    "My favourite temperature" must not be learned as a constant: the claim may change, and may be
    one user's alone.
    """
    if turn.resumes or not turn.recalled:
        return turn.resumes
    arguments = (
        f"{value:g}" if isinstance(value, float) else str(value)
        for use in uses
        for name, value in use.args.items()
        if not use.reads_only and name not in ("domain", "device_class")
    )
    if not (given := " ".join(arguments)):
        return False
    unsaid = set(read(given).words) - set(read(turn.utterance.text).words)
    return any(not unsaid.isdisjoint(read(claim.text).words) for claim in turn.recalled)

"""What EVE itself says. A reply holds no device's value, so it cannot repeat a stale one."""

from enum import StrEnum, auto
from typing import IO, Any

import home_assistant_intents
from msgspec import Raw, Struct
from msgspec.json import decode

from .language import intents_variant, language_code
from .loader import by_language


class Reply(StrEnum):
    """The things that EVE can say."""

    DONE = auto()
    PLAYING = auto()
    FAILED = auto()
    SILENT = auto()
    SENT = auto()
    UNAVAILABLE = auto()
    LLM_DOWN = auto()
    LLM_FAILED = auto()
    UNSURE = auto()
    NEEDS_APPROVAL = auto()
    UNDONE = auto()
    CANNOT_UNDO = auto()
    UNDERSTOOD = auto()
    LEFT_ALONE = auto()
    NO_LONGER = auto()
    SET_ASIDE = auto()
    TAUGHT_SET_ASIDE = auto()
    TAUGHT_STAYS = auto()
    WAS_SET_ASIDE = auto()
    REMEMBERED = auto()
    REMEMBERED_FOR_ALL = auto()
    HELD = auto()
    PAUSED = auto()
    NO_SECRETS = auto()
    WAS_TOLD = auto()
    TOLD_BEFORE = auto()
    ASK_TO_FORGET = auto()
    OTHER_CLAIMS = auto()
    MESSAGES = auto()
    FORGOTTEN = auto()
    NOT_FORGOTTEN = auto()
    NOTHING_TO_FORGET = auto()
    FORGET_NEEDS_ADMIN = auto()
    LEARNED_COMMANDS = auto()
    NOTE_LINES = auto()
    STILL_KNOWN = auto()
    STAYS_PRIVATE = auto()
    TIMER = auto()
    NAMED_TIMER = auto()
    TIMER_STARTED = auto()
    TIMER_EXTENDED = auto()
    TIMER_SHORTENED = auto()
    TIMER_CANCELLED = auto()
    TIMERS_CANCELLED = auto()
    TIMER_PAUSED = auto()
    TIMER_RESUMED = auto()
    NO_TIMERS_HERE = auto()
    NO_TIMER = auto()
    NO_SUCH_TIMER = auto()
    SEVERAL_TIMERS = auto()
    NO_TIME = auto()
    TOO_LITTLE_LEFT = auto()
    LIST = auto()
    NAMED_LIST = auto()
    IS_ON_LIST = auto()
    ARE_ON_LIST = auto()
    OFF_LIST = auto()
    TICKED_OFF = auto()
    NOT_ON_LIST = auto()


class _Responses(Struct):
    errors: dict[str, str] = {}
    intents: dict[str, Raw] = {}


class _Intents(Struct):
    responses: _Responses


# Home Assistant has no general "Done". In these languages its reply to a broadcast is just that,
# and in the others it is "Message sent" or missing.
_BROADCAST_SAYS_DONE = frozenset(
    {"ar", "bg", "ca", "cs", "fi", "ga", "hu", "ml", "ru", "sk", "uk", "zh-HK"}
)
_REPLIES: dict[str, dict[str, str]] = by_language("replies")
_ANYWHERE = _REPLIES["en"] | {Reply.DONE: "OK."}


def _responses_only(file: IO[str]) -> dict[str, Any]:
    """Skip the sentences, which are nearly all of a file."""
    return {"responses": decode(file.read(), type=_Intents).responses}


def _stock_replies(variant: str) -> dict[str, str]:
    """Return those of Home Assistant's own replies that fit one of EVE's."""
    found = home_assistant_intents.get_intents(variant, _responses_only) or {}
    responses: _Responses = found.get("responses", _Responses())
    error = responses.errors.get("handle_error", "").strip().rstrip(".")
    stock: dict[str, str] = {
        Reply.FAILED: error and error + ": {names}.",
        Reply.LLM_FAILED: error,
        Reply.LLM_DOWN: responses.errors.get("no_intent", "").strip(),
    }
    if variant in _BROADCAST_SAYS_DONE and (broadcast := responses.intents.get("HassBroadcast")):
        stock[Reply.DONE] = decode(broadcast).get("default", "")
    return {reply: text for reply, text in stock.items() if _is_finished(text)}


def _is_finished(text: str) -> bool:
    return bool(text) and "TODO" not in text and "{" not in text.removesuffix("{names}.")


_STOCK = {
    variant: _ANYWHERE | _stock_replies(variant)
    for variant in home_assistant_intents.get_languages()
    if language_code(variant) not in _REPLIES
}


def say(
    reply: Reply, language: str, names: list[str] | None = None, date: str = "", **fields: str
) -> str:
    """Return EVE's own reply, or else Home Assistant's, or else "OK" or English."""
    own = _REPLIES.get(language_code(language))
    replies = own or _STOCK.get(intents_variant(language), _ANYWHERE)
    return replies[reply].format(names=", ".join(names or ()), date=date, **fields)

"""What EVE itself says. A reply holds no value, so it cannot repeat a stale one."""

from enum import StrEnum, auto

from .language import language_code
from .loader import by_language


class Reply(StrEnum):
    """The things that EVE can say."""

    DONE = auto()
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
    REMEMBERED = auto()
    REMEMBERED_FOR_ALL = auto()
    HELD = auto()
    PAUSED = auto()
    NO_SECRETS = auto()


_REPLIES: dict[str, dict[str, str]] = by_language("replies")


def say(reply: Reply, language: str, names: list[str] | None = None) -> str:
    """Return a reply in a language. Where there is none, it is "OK" or English."""
    replies = _REPLIES.get(language_code(language)) or _REPLIES["en"] | {Reply.DONE: "OK."}
    return replies[reply].format(names=", ".join(names or ()))

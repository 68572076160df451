"""The causes of a failed batch. Its English message is stored, and tells which one it was."""

from enum import Enum


class FailureCause(Enum):
    """Each value is a message, in which `{}` takes a number or the name of an error."""

    ENDLESS = "The LLM did not stop writing, and was cut short after {} characters."
    SILENT = "The LLM was silent for {} seconds."
    GAVE_UP = "The LLM's integration gave up waiting for an answer."
    JSON_CUT_OFF = "The LLM's JSON is cut off. Its limit of tokens or context may be too small."
    CONNECTION_BROKE = "The connection broke while the LLM was answering."
    NOT_JSON = "The LLM's answer is not JSON."
    NO_LIST = 'The answer has no list named "memories".'
    NO_QUOTE = 'No entry of "memories" has a "quote".'
    REPORTED = "The LLM reported an error ({})."
    INTERNAL = "EVE Assist failed. The log says why."

    def message(self, value: object = "") -> str:
        """Return the message for the log and the store."""
        return self.value.format(value)


def cause_of(message: str) -> dict[str, str] | None:
    """Return the `key` and the `value` with which a message can be said in any language."""
    for cause in FailureCause:
        start, _, end = cause.value.partition("{}")
        if message.startswith(start) and message.endswith(end):
            value = message.removeprefix(start).removesuffix(end)
            return {"key": cause.name.lower(), "value": value}
    return None

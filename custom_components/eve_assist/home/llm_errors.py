"""Tells from a client's exception what went wrong with an LLM, whichever provider it is."""

from collections.abc import Iterator
from http import HTTPStatus
import re

from homeassistant.exceptions import HomeAssistantError

_DEEPEST_CAUSE = 10
# By name: importing a client takes megabytes in a home that has no other use for it, and httpx
# goes by two module names.
_BROKEN_CONNECTIONS = frozenset({"TransportError", "ClientConnectionError", "ClientPayloadError"})
_NEVER_CONNECTED = frozenset(
    {
        "ConnectError",
        "ConnectTimeout",
        "PoolTimeout",
        "ClientConnectorError",
        "ConnectionTimeoutError",
    }
)
_TIMEOUTS = frozenset({"TimeoutError", "TimeoutException"})

# Only the wording tells these from a rate limit (429) or a bad request (400). "Quota" and
# "billing" do not: Gemini and OpenAI also write them when a minute's limit is reached.
_USED_UP = re.compile(
    r"insufficient_quota"  # OpenAI
    r"|credit balance is too low"  # Anthropic
    r"|reached your [\w ]*usage limit"  # Anthropic and Ollama
    r"|PerDay|credits are depleted|spending cap"  # Gemini
)
_BUSY = re.compile(r"overloaded|server busy|rate.limit", re.IGNORECASE)
# Core has no class for this. Its Gemini integration asks again with no message, which is refused.
_NO_CLOSING_TEXT = frozenset({"Unable to get response", "content parts are required."})
# The clients' errors that Ollama's and llama.cpp's integrations let through, and their text.
_CLIENT_MESSAGES = {"ResponseError": "error", "APIError": "message"}


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an error and those that led to it."""
    for _ in range(_DEEPEST_CAUSE):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _goes_back_to(error: BaseException, names: frozenset[str]) -> bool:
    return any(kind.__name__ in names for cause in causes(error) for kind in type(cause).__mro__)


def _says(error: BaseException, words: re.Pattern[str]) -> bool:
    """Search the messages, and the type that OpenAI gives an error inside a stream."""
    return any(words.search(f"{cause} {getattr(cause, 'type', '')}") for cause in causes(error))


def http_status(error: BaseException) -> int | None:
    """Return the status with which the server refused, if it did so before it began to answer."""
    for cause in causes(error):
        # Home Assistant Cloud has `status`, and Gemini `code`. On aiohttp's errors, `code` is 400
        # for a connection that broke.
        is_api_error = any(kind.__name__ == "APIError" for kind in type(cause).__mro__)
        for name in ("status_code", "code" if is_api_error else "status"):
            status = getattr(cause, name, None)
            if isinstance(status, int) and status >= HTTPStatus.BAD_REQUEST:
                return status
    return None


def is_unreachable(error: BaseException) -> bool:
    """Return whether an error goes back to a timeout or a failed connection."""
    if http_status(error):
        return False
    on_socket = any(isinstance(each, OSError) and not each.filename for each in causes(error))
    return on_socket or _goes_back_to(error, _BROKEN_CONNECTIONS)


def gave_up_waiting(error: BaseException) -> bool:
    """Return whether a client was connected, and then waited in vain."""
    return _goes_back_to(error, _TIMEOUTS) and not _goes_back_to(error, _NEVER_CONNECTED)


def is_out_of_quota(error: BaseException) -> bool:
    """Return whether the provider says that its credit or quota is used up."""
    return http_status(error) == HTTPStatus.PAYMENT_REQUIRED or _says(error, _USED_UP)


def is_busy(error: BaseException) -> bool:
    """Return whether the provider would take the same request later."""
    status = http_status(error)
    if status is None:
        return _says(error, _BUSY)
    later = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    return status in later or status >= HTTPStatus.BAD_GATEWAY


def ended_without_text(error: BaseException) -> bool:
    """Return whether nothing went wrong but that the LLM's last reply was empty."""
    if not isinstance(error, HomeAssistantError):
        return False
    # From 2026.12 on, core's message is a translation.
    if (error.translation_domain, error.translation_key) == ("conversation", "no_response"):
        return True
    return any(str(cause) in _NO_CLOSING_TEXT for cause in causes(error))


def providers_message(error: BaseException) -> str:
    """Return what the provider or its integration says. Other errors are not meant for users."""
    if isinstance(error, HomeAssistantError):
        return str(error)
    for kind in type(error).__mro__:
        if name := _CLIENT_MESSAGES.get(kind.__name__):
            return str(getattr(error, name, None) or "")
    return ""

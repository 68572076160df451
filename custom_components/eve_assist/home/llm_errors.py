"""Tells from a client's exception what went wrong with an LLM, whichever provider it is."""

from collections.abc import Iterator

_DEEPEST_CAUSE = 10
# By name: importing a client takes megabytes in a home that has no other use for it.
_BROKEN_CONNECTIONS = frozenset({"TransportError", "ClientConnectionError", "ClientPayloadError"})


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an error and those that led to it."""
    for _ in range(_DEEPEST_CAUSE):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def is_unreachable(error: BaseException) -> bool:
    """Return whether an error goes back to a timeout or a failed connection."""
    for cause in causes(error):
        kinds = {kind.__name__ for kind in type(cause).__mro__}
        if isinstance(cause, OSError) or kinds & _BROKEN_CONNECTIONS:
            return True
    return False

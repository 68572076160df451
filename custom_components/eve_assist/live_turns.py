"""Knows whether a turn is live, and lets work in a thread give way to it."""

from collections.abc import Callable
import threading
import time

PATIENCE = 60.0
"""Seconds that one piece of work waits in all. A turn's own script may have asked for it."""


class StoppedError(Exception):
    """The entry was unloaded."""


class LiveTurns:
    """The turns that have started and not finished."""

    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._quiet = threading.Event()
        self._quiet.set()
        self._stopped = False

    def __bool__(self) -> bool:
        """Return whether anyone is talking."""
        return bool(self._ids)

    def __contains__(self, turn_id: str | None) -> bool:
        """Return whether a turn is live."""
        return turn_id in self._ids

    def add(self, turn_id: str) -> None:
        """Note the start of a turn."""
        self._ids.add(turn_id)
        self._quiet.clear()

    def remove(self, turn_id: str) -> None:
        """Note the end of a turn."""
        self._ids.discard(turn_id)
        if not self._ids:
            self._quiet.set()

    def stop(self) -> None:
        """End the work that pauses."""
        self._stopped = True
        self._quiet.set()

    def pauser(self) -> Callable[[], None]:
        """Return what a thread calls now and then. It blocks while a turn is live."""
        patience = PATIENCE

        def pause() -> None:
            nonlocal patience
            began = time.monotonic()
            self._quiet.wait(max(patience, 0))
            patience -= time.monotonic() - began
            if self._stopped:
                raise StoppedError

        return pause

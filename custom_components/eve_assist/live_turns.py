"""Lets work in a thread give way to live turns."""

from collections.abc import Callable
import threading
import time

from homeassistant.core import callback

from .runtime import FinishedTurn, Runtime, Stop

PATIENCE = 60.0
"""Seconds that one piece of work waits in all. A turn's own script may have asked for it."""


class StoppedError(Exception):
    """The entry was unloaded."""


class LiveTurns:
    """Knows whether a turn is live."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._live: set[str] = set()
        self._quiet = threading.Event()
        self._quiet.set()
        self._stopped = False

    @callback
    def async_start(self) -> list[Stop]:
        """Follow the turns. Returns what stops that, and with it the work."""
        runtime = self._runtime
        started, finished = runtime.turn_started, runtime.turn_finished
        return [started.listen(self._started), finished.listen(self._finished), self._stop]

    def _started(self, turn_id: str) -> None:
        self._live.add(turn_id)
        self._quiet.clear()

    def _finished(self, turn: FinishedTurn) -> None:
        self._live.discard(turn.id)
        if not self._live:
            self._quiet.set()

    def _stop(self) -> None:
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

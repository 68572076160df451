"""Bookkeeping that no reply has to wait for."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context

from ..const import LOGGER


class Backlog:
    """Runs jobs in order when the event loop next comes round, or sooner if they are needed."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._jobs: deque[tuple[Context, Callable[[], object]]] = deque()
        self._working = False

    def add(self, job: Callable[[], object]) -> None:
        """Put a job off. Its failure reaches nobody."""
        if not self._jobs:
            self._loop.call_soon(self.catch_up)
        self._jobs.append((copy_context(), job))

    def catch_up(self) -> None:
        """Do what was put off, before something depends on it."""
        if self._working:
            return
        self._working = True
        try:
            while self._jobs:
                context, job = self._jobs.popleft()
                try:
                    context.run(job)
                except Exception:  # noqa: BLE001
                    LOGGER.exception("A part of EVE Assist failed")
        finally:
            self._working = False

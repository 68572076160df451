"""Keeps numpy's products on one thread. More stall each other as soon as a core is busy."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock

import numpy as np  # noqa: F401 - it loads the library that the controller looks for
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]


class _Limit:
    """The limit holds for the whole process, so the last one to leave lifts it."""

    def __init__(self) -> None:
        self._blas = ThreadpoolController().select(user_api="blas")
        self._lock = Lock()
        self._users = 0
        self._held = ExitStack()

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._held.enter_context(self._blas.limit(limits=1))
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._held.close()


one_blas_thread = _Limit()

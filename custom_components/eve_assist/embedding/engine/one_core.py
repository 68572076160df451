"""Keeps the numpy engine to one core."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock

from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

_NEXT = Lock()
_RUNNING = Lock()


@contextmanager
def one_core() -> Iterator[None]:
    """Run alone and with one BLAS thread; more stall each other as soon as a core is busy.

    The limit holds for the whole process, so it is lifted again after each pass.
    """
    # Python's locks are not fair. Without the first, a long batch could shut a query out.
    with _NEXT:
        _RUNNING.acquire()
    try:
        with _blas().limit(limits=1):
            yield
    finally:
        _RUNNING.release()


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")

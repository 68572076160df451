"""The limit on numpy's threads, which a decision and an embedding may want at once."""

from threadpoolctl import threadpool_info, threadpool_limits

from custom_components.eve_assist.model.blas import one_blas_thread


def threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


def test_the_last_to_leave_lifts_the_limit():
    with threadpool_limits(2, "blas"):
        before = threads()
        first = one_blas_thread()
        first.__enter__()
        with one_blas_thread():
            first.__exit__(None, None, None)
            assert threads() == {1}
        assert threads() == before

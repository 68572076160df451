"""The prompt cache's benchmark reads the server's counts, and notices what it is there to find."""

import json

from benchmarks.llama_tap import Counted, count
from benchmarks.prefix_cache import Exchange, faults_of


def said(conversation, text, *counts, failed=False):
    requests = [Counted({}, prompt, cached, 5, []) for prompt, cached in counts]
    return Exchange(conversation, text, requests, [], "OK.", failed)


def test_the_prompt_is_what_was_cached_and_what_was_read():
    chunks = [
        {"choices": [{"delta": {"tool_calls": [{"function": {"name": "light_on"}}]}}]},
        {"choices": [{"delta": {"tool_calls": [{"function": {"arguments": "{}"}}]}}]},
        {"choices": [], "timings": {"cache_n": 900, "prompt_n": 40, "predicted_n": 7}},
    ]
    answer = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
    assert count({}, answer) == Counted({}, 940, 900, 7, ["light_on"])


def test_a_refused_request_has_no_counts():
    assert count({}, '{"error": {"message": "too long"}}') is None


def test_a_conversation_that_only_grows_passes():
    eve = [
        said(1, "first", (1400, 0), (1500, 1450)),
        said(1, "local"),
        said(1, "third", (1700, 1500)),
        said(2, "anew", (1480, 1390)),
    ]
    assert faults_of({"direct": [said(1, "first", (1000, 0))], "eve": eve}) == []


def test_a_lost_cache_an_error_and_a_long_prefix_are_faults():
    eve = [
        said(1, "first", (1401, 0)),
        said(1, "second", (1500, 400)),
        said(2, "anew", (1480, 400), failed=True),
    ]
    assert faults_of({"direct": [said(1, "first", (1000, 0))], "eve": eve}) == [
        "eve: 'anew' failed",
        "eve: 'second' reused 400 tokens of 1401",
        "eve: 'anew' reused 400 tokens of 1369",
        "eve: more than 400 tokens are added",
    ]

"""Errors that the loopback server cannot bring about."""

from unittest.mock import Mock

import aiohttp
from hass_nabucasa.api import CloudApiError
from hass_nabucasa.llm import LLMRateLimitError, LLMServiceError
from homeassistant.exceptions import HomeAssistantError
import httpx
import httpx2
import pytest

from custom_components.eve_assist.home import llm_errors


def chain(*errors):
    outer = cause = HomeAssistantError("Error talking to the LLM")
    for error in errors:
        cause.__cause__ = error
        cause = error
    return outer


def refusal(status):
    return aiohttp.ClientResponseError(Mock(), (), status=status)


@pytest.mark.parametrize(
    ("errors", "verdicts"),
    [
        ([httpx.ConnectTimeout(""), TimeoutError()], {"is_unreachable"}),
        ([httpx2.ConnectTimeout(""), TimeoutError()], {"is_unreachable"}),
        ([httpx2.ConnectError("")], {"is_unreachable"}),
        ([aiohttp.ConnectionTimeoutError()], {"is_unreachable"}),
        ([aiohttp.ServerDisconnectedError()], {"is_unreachable"}),
        ([httpx2.ReadTimeout("")], {"is_unreachable", "gave_up_waiting"}),
        ([aiohttp.SocketTimeoutError()], {"is_unreachable", "gave_up_waiting"}),
        ([LLMRateLimitError("limited"), refusal(429)], {"is_busy"}),
        ([LLMServiceError("failed"), refusal(503)], {"is_busy"}),
        ([CloudApiError("failed", status=402)], {"is_out_of_quota"}),
        ([LLMServiceError("failed"), refusal(500)], set()),
        ([CloudApiError("the model is overloaded with meaning", status=400)], set()),
        ([refusal(401), aiohttp.ServerDisconnectedError()], set()),
        ([FileNotFoundError(2, "No such file", "prompt.txt")], set()),
    ],
)
def test_an_error_is_judged_by_its_causes(errors, verdicts):
    error = chain(*errors)
    tests = ("is_unreachable", "gave_up_waiting", "is_busy", "is_out_of_quota")
    assert {name for name in tests if getattr(llm_errors, name)(error)} == verdicts


def test_a_missing_closing_text_is_known_by_its_key_in_any_wording():
    error = HomeAssistantError(
        "Keine Antwort", translation_domain="conversation", translation_key="no_response"
    )
    assert llm_errors.ended_without_text(error)
    assert not llm_errors.ended_without_text(HomeAssistantError("Keine Antwort"))

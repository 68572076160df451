"""A scripted LLM on loopback, behind core's real integrations for five providers."""

from .answers import (
    EMPTY,
    SAFETY_STOP,
    Fault,
    calls,
    hangs_up,
    memory,
    proposes,
    rambles,
    refuses,
    says,
    stays_silent,
)
from .dialects import PROVIDERS, TASK_PROVIDERS
from .request import assert_append_only, assert_same_prefix
from .server import AGENT, AI_TASK, LlmServer, serving

__all__ = [
    "AGENT",
    "AI_TASK",
    "EMPTY",
    "PROVIDERS",
    "SAFETY_STOP",
    "TASK_PROVIDERS",
    "Fault",
    "LlmServer",
    "assert_append_only",
    "assert_same_prefix",
    "calls",
    "hangs_up",
    "memory",
    "proposes",
    "rambles",
    "refuses",
    "says",
    "serving",
    "stays_silent",
]

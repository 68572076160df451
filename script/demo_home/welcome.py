"""What the demo tells its user."""

from pathlib import Path

from .client import USERNAME
from .llm_server import LlmServer
from .stand_in import MODEL

_SENTENCES = """\
Open Assist (press "a") and try these. Home Assistant's own matcher misses them all.
Close the dialog after each one: EVE counts conversations, not repeats.

  I need caffeine / enough caffeine   the LLM twice, then EVE alone
  popcorn is ready                    the same with two steps: blind down, light off
  flip the kitchen photons on / off   both, then both for the bedroom and the hallway
  flip the office photons on          never heard, and EVE works it out
  turn it off again                   in the same dialog: the LLM sees what EVE did
  don't flip the kitchen photons on   known words, but never EVE's
  let the guests in                   unlocks the door, so EVE waits for your approval"""


def describe(llm: LlmServer) -> str:
    """Say what answers in the LLM's place."""
    if llm.model == MODEL:
        return "a scripted stand-in, not a language model; --llm URL uses a real one"
    return f"{llm.model} at {llm.url}, through the {llm.domain} integration"


def welcome(url: str, password: str, log: Path) -> str:
    """Return the address, the login and sentences to try."""
    return f"""
  Address   {url}
  Username  {USERNAME}
  Password  {password}
  Log       {log}

{_SENTENCES}

Ctrl-C stops the demo and deletes its home."""

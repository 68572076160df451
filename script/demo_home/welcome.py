"""What the demo tells its user."""

from collections.abc import Sequence
from dataclasses import asdict
import json
import os
from pathlib import Path

from .llm_server import LlmServer
from .stand_in import MODEL
from .users import Login

_SENTENCES = """\
Open Assist (press "a") and try these. Home Assistant's own matcher takes none of them.
Close the dialog after each one: EVE counts conversations, not repeats.

  I need caffeine / enough caffeine   the LLM twice, then EVE alone
  popcorn is ready                    the same with two steps: blind down, light off
  flip the kitchen photons on / off   both, then both for the bedroom and the hallway
  flip the office photons on          never heard, and EVE works it out
  and in the bedroom too              in the same dialog: EVE follows up
  which lamp was that?                in the same dialog: the LLM sees what EVE did
  we are out of mustard / rice / ...  after three items, EVE lists any other; "undo" takes it off
  spin some Miles Davis / ...         the same for music, on a silent speaker
  is the front door locked?           EVE answers from the live state
  don't flip the kitchen photons on   known words, but never EVE's
  let the guests in                   unlocks the door, so EVE waits for your approval
  remember that the spare key is ...  EVE stores it without the LLM
  where is the spare key?             the LLM finds it in its prompt"""
_HISTORY = """\
Open Brainwatch in the sidebar to see what EVE has learned. The guest is no administrator, and
has memories that nobody else sees. The history's LLM was scripted, and its timings are made up."""


def describe(llm: LlmServer | None) -> str:
    """Say what answers in the LLM's place."""
    if llm is None:
        return "scripted by the tests"
    if llm.model == MODEL:
        return "a scripted stand-in, not a language model; --llm URL uses a real one"
    return f"{llm.model} at {llm.url}, through the {llm.domain} integration"


def welcome(url: str, logins: Sequence[Login], log: Path, *, history: bool) -> str:
    """Return the address, the logins and what to try."""
    users = "\n".join(
        f"  Username  {each.username}\n  Password  {each.password}" for each in logins
    )
    return f"""
  Address   {url}
{users}
  Log       {log}

{_HISTORY if history else _SENTENCES}

Ctrl-C stops the demo and deletes its home."""


def write_access(path: Path, url: str, entry_id: str, logins: Sequence[Login], log: Path) -> None:
    """Tell the browser tests the way in. The file appears whole, and for its owner alone."""
    users = {login.username: asdict(login) for login in logins}
    access = {"url": url, "entry_id": entry_id, "users": users, "log": str(log), "pid": os.getpid()}
    draft = path.with_name(f"{path.name}.draft")
    draft.touch(0o600)
    draft.write_text(json.dumps(access))
    draft.replace(path)

"""Finds what other programs wrote into a note: OpenClaw's dreams and its records of sessions."""

from collections.abc import Sequence
import re

from .markup import indent_of, without_bullet

_MARKER = re.compile(r"<!--\s*openclaw:[\w:-]+:(start|end)\s*-->")
_PROMOTION = re.compile(r"<!--\s*openclaw-memory-promotion:")
_HEADING = re.compile(r"#{1,6}\s")
_DREAM_HEADING = re.compile(r"#+ (?:(?:Light|REM|Deep) Sleep|Promoted From Short-Term Memory.*)")
_SESSION_HEADING = re.compile(r"#+ (?:Session: \d{4}-\d\d-\d\d.*|Conversation Summary)")
_SESSION_FIELD = re.compile(r"- \*\*(?:Session Key|Session ID|Source|Reason)\*\*:")
_SPEAKER = re.compile(r"\**(user|assistant|system|tool)\**:", re.IGNORECASE)
_ENVELOPE = re.compile(
    r"(?:user: )?(?:.*\(untrusted[\w ,]*\):|System(?: \(untrusted\))?: \[|\[cron:"
    r"|A new session was started via /|Read HEARTBEAT\.md|Current time: )"
)


def _dreams(texts: Sequence[str]) -> set[int]:
    found: set[int] = set()
    start = None
    for index, text in enumerate(texts):
        marker = _MARKER.fullmatch(text.strip())
        if marker and marker[1] == "start":
            start = index if start is None else start
        elif marker and start is not None:
            found.update(range(start, index + 1))
            start = None
        elif _PROMOTION.match(text):
            found.update((index, index + 1))
        elif _DREAM_HEADING.fullmatch(text):
            found.add(index)
    if start is not None:
        found.update(range(start, len(texts)))
    return found


def _speaker(text: str) -> str:
    match = _SPEAKER.match(without_bullet(text)[0])
    return match[1] if match else ""


def _ends_turn(text: str, opener: str) -> bool:
    """Return whether a line is the owner's again, after a turn that was pasted into a note."""
    if without_bullet(opener)[1]:
        return indent_of(text) <= indent_of(opener)
    return not text or bool(_HEADING.match(text))


def _sessions(texts: Sequence[str]) -> set[int]:
    found = set()
    # Where nobody answers, "Assistant: Mrs Lee" names a person.
    is_dialogue = any(_speaker(text).lower() == "user" for text in texts)
    in_session = False
    turn = ""
    for index, text in enumerate(texts):
        speaker = _speaker(text)
        if _SESSION_HEADING.fullmatch(text):
            in_session = True
            found.add(index)
        elif speaker and (speaker in ("user", "assistant") or in_session or is_dialogue):
            turn = "" if speaker.lower() == "user" else text
        elif turn and not in_session and _ends_turn(text, turn):
            turn = ""
        if turn or (in_session and (_SESSION_FIELD.match(text) or _ENVELOPE.match(text))):
            found.add(index)
    return found


def machine_lines(texts: Sequence[str]) -> set[int]:
    """Return the indexes of the lines that no person wrote."""
    texts = [text.rstrip() for text in texts]
    dreams = _dreams(texts)
    return dreams | _sessions(["" if i in dreams else text for i, text in enumerate(texts)])

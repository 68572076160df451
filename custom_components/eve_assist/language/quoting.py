"""Keeps users' text from passing for anything else in a prompt."""

import json
import re

# What could end a line or a chat template's message, or hide text.
_UNSAFE = re.compile("[<>\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def json_line(entry: object) -> str:
    """Write data on one line, in which nothing can look like the start of something else."""
    line = _ENCODER.encode(entry)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)

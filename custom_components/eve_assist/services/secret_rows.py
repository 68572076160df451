"""Holds stored rows against today's check for secrets."""

import json

from ..memory.claims.stored_secrets import screened
from ..store.codec import decode_claim
from ..store.transfer.rows import Row
from ..transcripts.stored_secrets import any_secret, gives_secret_away, screened_entry

_WORD_COLUMNS = ("text", "question", "proposal", "error_detail", "note")


def row_holds_secret(table: str, row: Row) -> bool:
    """Return whether a claim, an experience, a turn or an extraction gives a secret away."""
    match table:
        case "claims":
            return screened(decode_claim(row["body"])).secret
        case "experiences":
            return any_secret(json.loads(row["body"])["text"])
        case "turns":
            return gives_secret_away(row["text"], row["reply"])
        case "journal":
            entry = json.loads(row["body"])
            return bool(screened_entry(entry) != entry)
    return any_secret(*(row[name] for name in _WORD_COLUMNS if row.get(name)))

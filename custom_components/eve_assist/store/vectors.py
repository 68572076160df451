"""One vector per claim, valid for one model and one text."""

from collections.abc import Iterable
import hashlib
import json
import sqlite3

import numpy as np
from numpy.typing import NDArray

from ..model.claim import Claim

type Embedded = tuple[Claim, NDArray[np.float32]]

_FORMAT = "<f4"


def _digest(claim: Claim) -> bytes:
    return hashlib.sha256(claim.text.encode(errors="surrogatepass")).digest()[:16]


def load(connection: sqlite3.Connection, model_id: str, claims: Iterable[Claim]) -> list[Embedded]:
    """Return those of the claims whose text this model has embedded, with their vectors."""
    query = "SELECT vector FROM vectors WHERE claim_id = ? AND model_id = ? AND digest = ?"
    return [
        (claim, np.frombuffer(vector, _FORMAT))
        for claim in claims
        for (vector,) in connection.execute(query, (claim.id, model_id, _digest(claim)))
    ]


def save(connection: sqlite3.Connection, model_id: str, embedded: Iterable[Embedded]) -> None:
    """Store vectors, except for claims that were removed or edited while they were computed."""
    connection.executemany(
        "REPLACE INTO vectors SELECT id, ?, ?, ? FROM claims"
        " WHERE id = ? AND json_extract(body, '$.text') = json_extract(?, '$')",
        (
            (
                model_id,
                _digest(claim),
                vector.astype(_FORMAT).tobytes(),
                claim.id,
                json.dumps(claim.text),
            )
            for claim, vector in embedded
        ),
    )

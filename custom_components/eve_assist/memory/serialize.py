"""Claims as plain data, for action responses and the panel."""

from collections.abc import Iterable
from datetime import datetime
from enum import Enum
from typing import Any

from msgspec.structs import asdict

from ..model.claim import Claim, Lifecycle
from .claims.ledger import Ledger


def _plain(fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, datetime):
            return value.isoformat()
        return value.value if isinstance(value, Enum) else value

    return {name: plain(value) for name, value in fields}


def claim_view(claim: Claim) -> dict[str, Any]:
    """Describe a claim in short."""
    return _plain(
        [
            ("id", claim.id),
            ("text", claim.text),
            *([("said_by", claim.speaker)] if claim.speaker else []),
            ("kind", claim.kind),
            ("scope", claim.scope.name),
            ("area_id", claim.scope.area_id),
            ("lifecycle", claim.lifecycle),
            ("unconfirmed", claim.lifecycle is Lifecycle.CANDIDATE),
            ("flag", "secret" if claim.secret else claim.flag),
            ("stated_at", claim.stated_at),
            ("valid_from", claim.valid_from),
            ("valid_until", claim.valid_until),
        ]
    )


def claim_details(claim: Claim, ledger: Ledger, user_id: str | None) -> dict[str, Any]:
    """Describe a claim with its evidence, its past, and the relations that a user may see."""
    edges = [
        *((r.link, "out", ledger.get(r.claim_id)) for r in claim.relations),
        *(
            (r.link, "in", other)
            for other in ledger.pointing_at(claim.id)
            for r in other.relations
            if r.claim_id == claim.id
        ),
    ]
    lists = {name: getattr(claim, name) for name in ("evidence", "transitions", "subjects")}
    return claim_view(claim) | {
        "review": claim.review.value,
        "writer": claim.writer.value,
        "language": claim.language,
        "created_at": claim.created_at.isoformat(),
        **{name: [_plain(asdict(x).items()) for x in each] for name, each in lists.items()},
        "relations": [
            {"link": link.value, "direction": direction, "id": other.id, "text": other.text}
            for link, direction, other in edges
            if other and not other.secret and other.scope.is_open_to(user_id)
        ],
        "payload": dict(claim.payload),
    }


def page_of[T](items: list[T], offset: int, limit: int) -> tuple[list[T], dict[str, Any]]:
    """Return one page, and what tells the reader how to go on."""
    more = offset + limit < len(items)
    rest = {"total": len(items), "next_offset": offset + limit if more else None}
    return items[offset : offset + limit], rest

"""Paging for the lists that retention keeps short."""

from typing import Any

import probatio

from .base import Json

BY_OFFSET: dict[Any, Any] = {
    probatio.Optional("cursor", default=0): probatio.All(
        probatio.Coerce(int), probatio.Range(min=0, max=10**9)
    )
}


def page(items: list[Json], total: int, offset: int) -> Json:
    """Return a page, with the cursor of the next."""
    end = offset + len(items)
    return {"items": items, "next": str(end) if items and end < total else None}

"""Makes candidates of the lines of daily notes."""

from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..memory.claims.ledger import Draft, identity
from ..memory.manager import ClaimStore
from ..model.claim import RefusedError, Statement
from ..model.event import EventType
from ..model.run import Run, RunKind
from ..notes.manager import Notebook
from .manager import Dreamer


def _source(statement: Statement) -> dict[str, Any]:
    return {"file": statement.evidence.root, "line": int(statement.evidence.pointer)}


async def async_backfill(
    memory: ClaimStore, notebook: Notebook, dreamer: Dreamer, path: str | None, *, preview: bool
) -> dict[str, Any]:
    """Add what the notes say and the memory does not know. Returns each line's fate."""
    ledger = await memory.async_ledger()
    before, reading = list(ledger), await notebook.async_statements(path)
    run_id, skipped = ulid_now(), list(reading.skipped)
    added: dict[str, dict[str, Any]] = {}

    def fill(draft: Draft) -> Run:
        # The notes were read before these lost their lines.
        forgotten = {identity(claim) for claim in before if not ledger.get(claim.id)}
        for statement in reading.statements:
            # Not even evidence is added to a known claim, so a rollback has only to delete.
            if (said := identity(statement)) in forgotten or ledger.saying(said):
                skipped.append(_source(statement) | {"reason": "known"})
                continue
            try:
                claim = memory.admit(draft, statement)
            except RefusedError as refusal:
                skipped.append(_source(statement) | {"reason": refusal.reason})
                continue
            entry = {"id": None if preview else claim.id, "text": claim.text}
            source = _source(statement) | {"quote": statement.evidence.quote}
            added.setdefault(claim.id, entry).setdefault("sources", []).append(source)
        return Run(run_id, RunKind.BACKFILL, draft.now, added=list(added))

    if preview:
        fill(Draft(ledger, dt_util.utcnow()))
    else:
        async with dreamer.lock:
            await dreamer.async_apply(run_id, fill, EventType.BACKFILLED)
    return {"id": None if preview else run_id, "claims": list(added.values()), "skipped": skipped}

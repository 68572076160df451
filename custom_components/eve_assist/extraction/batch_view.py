"""A batch, as one viewer may see it."""

from collections.abc import Mapping
from typing import Any

from ..model.batch import Batch
from ..model.rights import Rights


def may_read(batch: Batch, viewer: Rights) -> bool:
    """Return whether a batch's words are open to a viewer: their own, or an admin's household's."""
    return batch.user_id == viewer.user_id if batch.user_id else viewer.over_household


def batch_view(batch: Batch, viewer: Rights, texts: Mapping[str, str]) -> dict[str, Any]:
    """Describe a batch. Of one that is not open to the viewer, only that it failed and why."""
    readable, failure = may_read(batch, viewer), batch.failure
    turns = [{"id": id_, "text": texts[id_]} for id_ in batch.turn_ids if id_ in texts]
    error = failure and {
        "code": failure.code.value,
        "message": failure.message,
        "detail": failure.detail if readable else None,
    }
    return {
        "id": batch.id,
        "state": batch.state.value,
        "private": batch.user_id is not None,
        "started_at": batch.started_at.isoformat(),
        "finished_at": batch.finished_at.isoformat(),
        "error": error,
        "turns": turns if readable else None,
        "proposal": batch.proposal if readable else None,
        "claims": batch.stored,
        "note": batch.note if readable or batch.noted_by == viewer.user_id else None,
        "reviewed_at": batch.reviewed_at and batch.reviewed_at.isoformat(),
    }

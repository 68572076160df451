"""Options and counts for a bug report. It holds no sentence and no claim."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .commands.unworded import CORRECTED_IN_PAUSE
from .const import CONF_MODEL_FOLDER, HOME_OWNER
from .errors import NotReadyError
from .eve import EveConfigEntry
from .questions.marks import MARK_KEY
from .store import statistics
from .store.faults import StoreError


async def async_get_config_entry_diagnostics(
    _: HomeAssistant, entry: EveConfigEntry
) -> dict[str, Any]:
    """Describe an entry."""
    eve = entry.runtime_data
    stored: dict[str, Any] = {}
    with suppress(NotReadyError, StoreError):
        stored |= await eve.store.async_call(statistics.overview)
        claims = await eve.memory.async_ledger()
        stored["claims"] = Counter(f"{claim.kind} {claim.lifecycle}" for claim in claims)
    trouble, report, due = eve.store.trouble, eve.health.report, eve.dream_schedule.due
    return {
        "data": async_redact_data(dict(entry.data), [CORRECTED_IN_PAUSE, HOME_OWNER, MARK_KEY]),
        "options": async_redact_data(asdict(eve.settings), [CONF_MODEL_FOLDER]),
        "llm_is_down": eve.agent.llm.is_down,
        "second_llm_is_down": eve.agent.second_llm and eve.agent.second_llm.is_down,
        "store": {"fault": trouble and trouble.fault, **stored},
        "embeddings": {"loaded": bool(eve.finder.embedder), "waiting": eve.finder.unindexed},
        "health": report and asdict(report),
        "next_dream": due,
    }

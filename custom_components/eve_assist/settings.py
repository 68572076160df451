"""An entry's options, with their defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from .model.decision import DEFAULT_SIMILARITY
from .model.dream import Gates

_GATES = Gates()


class Mode(StrEnum):
    """What EVE does with a plan that it has found."""

    ACT = "act"
    ADVISE = "advise"
    OBSERVE = "observe"


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field bears the name of its option."""

    mode: str = Mode.ACT.value
    llm_timeout: float = 90
    second_llm: str | None = None
    silent_in_room: bool = False
    sensitive_entities: Sequence[str] = ()
    similarity_threshold: float = DEFAULT_SIMILARITY
    primer: bool = True
    llm_tools: bool = True
    ai_task_entity: str | None = None
    ask_before_remembering: bool = False
    archive_days: float = 30
    embeddings: bool = False
    model_folder: str | None = None
    dreaming: bool = True
    dream_schedule: str = "0 3 * * *"
    dream_time_zone: str | None = None
    dream_min_score: float = _GATES.min_score
    dream_min_recalls: float = _GATES.min_recalls
    dream_min_queries: float = _GATES.min_queries
    dream_limit: float = _GATES.limit

    @property
    def gates(self) -> Gates:
        """What a dream asks of a candidate."""
        counts = (self.dream_min_recalls, self.dream_min_queries, self.dream_limit)
        return Gates(self.dream_min_score, *map(int, counts))

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Settings:
        """Read the options that are set."""
        return cls(**{f.name: options[f.name] for f in fields(cls) if f.name in options})

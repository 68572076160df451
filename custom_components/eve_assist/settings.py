"""An entry's options, with their defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from .learning.decide import DEFAULT_SIMILARITY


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
    silent_in_room: bool = False
    sensitive_entities: Sequence[str] = ()
    similarity_threshold: float = DEFAULT_SIMILARITY
    llm_tools: bool = True
    ai_task_entity: str | None = None
    ask_before_remembering: bool = False
    archive_days: float = 30
    embeddings: bool = False
    model_folder: str | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Settings:
        """Read the options that are set."""
        return cls(**{f.name: options[f.name] for f in fields(cls) if f.name in options})

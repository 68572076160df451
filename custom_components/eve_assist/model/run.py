"""A dream or a backfill that was applied. It is held by ids, so that forgetting leaves no words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from .claim import Flag, Relation, Review
from .dream import CommandFindings, Findings
from .moment import Moment

type EvidenceMark = tuple[str, str, str]
"""The root, time and pointer of a piece of evidence."""


class RunKind(StrEnum):
    """What was run."""

    SCHEDULED = auto()
    MANUAL = auto()
    BACKFILL = auto()


@dataclass(frozen=True, slots=True)
class Run:
    """One entry of the diary."""

    id: str
    kind: RunKind
    at: Moment
    findings: Findings = field(default_factory=Findings)
    commands: CommandFindings = field(default_factory=CommandFindings)
    added: Sequence[str] = ()
    """The claims that a backfill started."""
    rolled_back_at: Moment | None = None


@dataclass(frozen=True, slots=True)
class Delta:
    """What a run added to one claim."""

    claim_id: str
    created: bool
    evidence: Sequence[EvidenceMark]
    relations: Sequence[Relation]
    former_flag: Flag | None
    former_review: Review
    start: int
    end: int
    """Where its transitions stand. Their time alone may be another change's too."""

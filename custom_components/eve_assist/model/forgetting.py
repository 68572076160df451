"""What is to be forgotten."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

type Gone = Mapping[str, str]
"""The ids of deleted experiences, each with its sentence's key."""


@dataclass(frozen=True, slots=True)
class Stretch:
    """One conversation, or a span of time."""

    root: str | None = None
    start: datetime | None = None
    end: datetime | None = None

    def covers(self, root: str, at: datetime) -> bool:
        """Return whether something said in a conversation, at a time, lies within."""
        return (
            self.root in (None, root)
            and (self.start is None or self.start <= at)
            and (self.end is None or at < self.end)
        )


@dataclass(frozen=True, slots=True)
class ForgetRequest:
    """Claims, and a stretch of talk, of some owners."""

    owners: Collection[str | None]
    """User ids. None stands for the household."""
    claim_ids: Collection[str] = ()
    stretch: Stretch | None = None


@dataclass(frozen=True, slots=True)
class NoteLine:
    """A line that the owner wrote into a Markdown file."""

    file: str
    text: str


@dataclass(frozen=True, slots=True)
class Remainder:
    """A claim that stays, though it says what is forgotten."""

    user_id: str | None
    text: str | None
    """None if it is another user's."""

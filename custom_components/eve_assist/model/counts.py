"""What EVE counts about its own work."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto


class Count(StrEnum):
    """A sum that only grows. The values are stored."""

    TURNS = auto()
    """Those that reached EVE."""
    SORTED_TURNS = auto()
    """Those of them that were counted while the next three were. Older days have none."""
    FALLBACK_TURNS = auto()
    """Those that EVE gave to Home Assistant's matcher."""
    UNANSWERED_TURNS = auto()
    TAKEN_FIRST = auto()
    """Sentences that Home Assistant answered before EVE was asked. They are not among the turns."""
    LOCAL_TURNS = auto()
    LOCAL_SECONDS = auto()
    LLM_TURNS = auto()
    LLM_SECONDS = auto()
    LLM_TURNS_WITH_CLAIMS = auto()
    """Those taken while there were plenty of claims to deliver."""
    CLAIMS_CREATED = auto()
    CLAIMS_DELIVERED = auto()
    BACKGROUND_CALLS = auto()


class Success(StrEnum):
    """Something of which the last time is kept. The values are stored."""

    STORE = auto()
    RECALL = auto()


type Sums = defaultdict[Count, float]


def no_sums() -> Sums:
    """Return sums that are all zero."""
    return defaultdict(float)


@dataclass(slots=True)
class Counts:
    """Sums for each local day and for all time, which outlast the days."""

    days: defaultdict[date, Sums] = field(default_factory=lambda: defaultdict(no_sums))
    totals: Sums = field(default_factory=no_sums)
    last: dict[Success, datetime] = field(default_factory=dict)

    def add(self, day: date, count: Count, amount: float = 1) -> None:
        """Count something."""
        self.days[day][count] += amount
        self.totals[count] += amount

    def merge(self, earlier: Counts) -> None:
        """Take in what was counted before."""
        pairs = [(self.days[day], sums) for day, sums in earlier.days.items()]
        for own, other in (*pairs, (self.totals, earlier.totals)):
            for count, amount in other.items():
                own[count] += amount
        self.last = earlier.last | self.last

    def local_share(self, since: date) -> float | None:
        """Return the percentage of turns that EVE handled itself, if there were any turns."""
        days = [sums for day, sums in self.days.items() if day >= since]
        turns = sum(sums[Count.TURNS] for sums in days)
        local = sum(sums[Count.LOCAL_TURNS] for sums in days)
        return round(100 * local / turns, 1) if turns else None

    def seconds_saved(self, sums: Sums) -> float | None:
        """Return how much longer some local turns would have taken at the LLM's mean pace."""
        if not self.totals[Count.LLM_TURNS]:
            return None
        pace = self.totals[Count.LLM_SECONDS] / self.totals[Count.LLM_TURNS]
        return round(sums[Count.LOCAL_TURNS] * pace - sums[Count.LOCAL_SECONDS], 1)

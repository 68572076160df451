"""REM sleep: finds what keeps coming up, and when."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from ...model.claim import Claim
from ...model.dream import Pattern, Signal, Theme
from .signals import Pause, paced

_RECENT = timedelta(days=30)
_THEME_CLAIMS = 3
_THEME_DAYS = 2
_MOST_PER_OWNER = 10
_WEEKS = 3
_DAYS = 4
_REGULAR = 0.75


def themes(
    claims: Iterable[Claim], topics: Mapping[str, Mapping[str, int]], now: datetime, pause: Pause
) -> list[Theme]:
    """Find the words that several recent claims of one owner share, over several days."""
    sharing: defaultdict[tuple[str | None, str], list[Claim]] = defaultdict(list)
    day_of: dict[str, int] = {}
    for claim in paced(claims, pause):
        if now - (stated := claim.stated_at) <= _RECENT:
            day_of[claim.id] = stated.astimezone(now.tzinfo).toordinal()
            for stem in topics[claim.id]:
                if not stem[0].isdigit():
                    sharing[claim.scope.user_id, stem].append(claim)
    ranked = [
        (days, len(group), key)
        for key, group in paced(sharing.items(), pause)
        if len(group) >= _THEME_CLAIMS
        and (days := len({day_of[claim.id] for claim in group})) >= _THEME_DAYS
    ]
    ranked.sort(key=lambda row: (-row[0], -row[1]))
    found: dict[tuple[str, ...], Theme] = {}
    taken: Counter[str | None] = Counter()
    for days, _, (owner, stem) in ranked:
        if taken[owner] == _MOST_PER_OWNER:
            continue
        # Words that always come together are one theme.
        if (ids := tuple(claim.id for claim in sharing[owner, stem])) not in found:
            found[ids] = Theme(ids, topics[ids[0]][stem], days)
            taken[owner] += 1
    return list(found.values())


def _pattern(claim_id: str, times: Sequence[datetime]) -> Pattern | None:
    days = {at.date() for at in times}
    if len(days) < _WEEKS:
        return None
    ((weekday, on_weekday),) = Counter(day.weekday() for day in days).most_common(1)
    weekly = on_weekday >= max(_WEEKS, _REGULAR * len(days))

    def days_around(hour: int) -> int:
        return len({at.date() for at in times if (at.hour - hour) % 24 in (23, 0, 1)})

    hours = Counter(at.hour for at in times)
    hour = max(hours, key=lambda each: (days_around(each), hours[each]))
    at_hour = days_around(hour)
    hourly = at_hour >= max(_WEEKS if weekly else _DAYS, _REGULAR * len(days))
    if not (weekly or hourly):
        return None
    count = on_weekday if weekly else at_hour
    return Pattern(claim_id, count, weekday if weekly else None, hour if hourly else None)


def patterns(
    claims: Iterable[Claim], staged: Mapping[str, Sequence[Signal]], now: datetime, pause: Pause
) -> list[Pattern]:
    """Find the claims that their owner asks about on one weekday, or at one time of day."""
    found: defaultdict[str | None, list[Pattern]] = defaultdict(list)
    for claim in paced(claims, pause):
        owner = claim.scope.user_id
        # When a signed-in user asks about the household's claim is that user's own business.
        own = (each.at for each in staged.get(claim.id, ()) if each.user_id in (None, owner))
        if pattern := _pattern(claim.id, [at.astimezone(now.tzinfo) for at in own]):
            found[owner].append(pattern)
    return [
        pattern
        for group in found.values()
        for pattern in sorted(group, key=lambda each: -each.times)[:_MOST_PER_OWNER]
    ]

"""When the next dream is due."""

from datetime import UTC, datetime, timedelta, tzinfo

from cronsim import CronSim, CronSimError

_FIELDS = 5
# A missed dream is not made up for when the next is this near, as a share of the time between two.
_NEARLY_DUE = 0.25


def is_schedule(text: str, now: datetime) -> bool:
    """Return whether a text is a cron expression of five fields that will ever come true."""
    try:
        return len(text.split()) == _FIELDS and next(CronSim(text, now), None) is not None
    except CronSimError:
        return False


def next_due(schedule: str, zone: tzinfo, last: datetime, now: datetime) -> datetime | None:
    """Return when to dream after the last time. A time in the past means: at once."""

    def after(at: datetime) -> datetime | None:
        # In the repeated hour of autumn, the next time on the clock may lie behind.
        times = (each.astimezone(UTC) for each in CronSim(schedule, at.astimezone(zone)))
        return next((each for each in times if each > at), None)

    # A clock that was once far ahead must not put every dream off.
    due = after(last if last < now + timedelta(days=1) else now)
    if due is None or due > now:
        return due
    coming = after(now)
    following = coming and after(coming)
    if not (coming and following):
        return due
    # Gaps can differ: Saturday's dream is not near Sunday's, though six days follow that one.
    gap = min(following - coming, coming - due)
    return coming if coming - now < gap * _NEARLY_DUE else due

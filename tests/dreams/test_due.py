from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.eve_assist.dreams.schedule import is_schedule, next_due

BERLIN = ZoneInfo("Europe/Berlin")


def at(text):
    return datetime.fromisoformat(text).astimezone(UTC)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe"])
@pytest.mark.parametrize("schedule", ["0 3 * * *", "30 2 * * *", "45 1 * * *", "0 0 * * *"])
def test_every_night_of_a_year_has_one_dream(zone, schedule):
    zone, days = ZoneInfo(zone), []
    last = datetime(2026, 1, 1, 12, tzinfo=zone)
    for _ in range(365):
        last = next_due(schedule, zone, last, last) + timedelta(seconds=1)
        days.append(last.astimezone(zone).toordinal())
    assert days == list(range(days[0], days[0] + 365))


def test_a_restart_in_the_repeated_hour_brings_no_second_dream():
    dreamt, now = at("2026-10-25 02:30+02:00"), at("2026-10-25 02:10+01:00")
    assert next_due("30 2 * * *", BERLIN, dreamt, now) == at("2026-10-26 02:30+01:00")


def test_missed_nights_are_made_up_for_unless_the_next_dream_is_near():
    last = at("2026-05-01 03:00+02:00")
    noon, night = at("2026-05-05 12:00+02:00"), at("2026-05-05 02:00+02:00")
    assert next_due("0 3 * * *", BERLIN, last, noon) < noon
    assert next_due("0 3 * * *", BERLIN, last, night) == at("2026-05-05 03:00+02:00")


def test_a_clock_that_was_years_ahead_puts_nothing_off():
    now = at("2026-05-05 12:00+02:00")
    assert next_due("0 3 * * *", BERLIN, at("2036-01-01 03:00Z"), now) < now + timedelta(days=1)


@pytest.mark.parametrize("text", ["", "nightly", "0 25 * * *", "0 0 3 * * *", "0 3 30 2 *"])
def test_what_is_no_schedule(text):
    assert not is_schedule(text, at("2026-05-05 12:00Z"))


@pytest.mark.parametrize("schedule", ["0 3 * * 6,0", "0 3,4 * * *"])
def test_a_dream_is_not_skipped_because_the_next_follows_soon(schedule):
    saturday = at("2026-05-09 03:00+02:00")
    last, now = saturday - timedelta(hours=20), saturday + timedelta(seconds=1)
    assert next_due(schedule, BERLIN, last, now) == saturday

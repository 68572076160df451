"""Work is counted in steps of SQLite's machine, which no clock disturbs."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from custom_components.eve_assist.model.event import Event, EventType, Trace
from custom_components.eve_assist.store import events, timeline
from custom_components.eve_assist.store.schema import open_database

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ALL = tuple(EventType)


def fill(connection, count):
    """The reader's few events lie below a flood of someone else's and of the inventory."""
    connection.execute("INSERT INTO claims (id, body) VALUES ('claim', '{}')")
    own = Event(NOW, EventType.HANDED, Trace("chat", user_id="anna"), "claim")
    foreign = Event(NOW, EventType.HANDED, Trace("chat", user_id="ben"), "claim")
    inventory = Event(NOW, EventType.CHANGED, Trace("sync"), data={"kind": "inventory"})
    dream = Event(NOW, EventType.DREAMED, Trace("night"))
    events.add(connection, [own] * 40 + [foreign, inventory, dream] * count)


def steps(path, count, wanted):
    with closing(open_database(path)) as connection:
        fill(connection, count)
        taken = []
        connection.set_progress_handler(lambda: taken.append(1), 1)
        entries, _ = timeline.page(connection, wanted, timeline.NEWEST, 30)
        assert len(entries) == 30
        return len(taken)


@pytest.mark.parametrize(
    "filters",
    [
        {"types": ALL},
        {"types": [EventType.HANDED, EventType.CHANGED]},
        {"types": ALL, "claim_id": "claim"},
        {"types": ALL, "trace_id": "chat"},
        {"types": ALL, "trace_id": "sync"},
        {"types": [EventType.CHANGED], "inventory": True},
    ],
)
def test_a_first_page_is_no_more_work_among_many_events(tmp_path, filters):
    wanted = timeline.Filter(["anna", None], **filters)
    assert steps(tmp_path / "many", 2000, wanted) < 1.2 * steps(tmp_path / "few", 50, wanted)

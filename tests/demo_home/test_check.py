"""The check fails when it should."""

import pytest

from script.demo_home.check import Outcome, judge
from script.demo_home.log import complaints_about_eve
from script.demo_home.story import EVE, Turn

TURN = Turn("office photons on", EVE, {"light.office": "on"}, stages=("composed",))
BEFORE = {"light.office": "off", "lock.door": "locked"}


def faults(by="eve", stage="composed", speech="Done.", changes=TURN.states):
    decision = {"handled_by": by, "stage": stage, "reason": "no_evidence"}
    return judge(TURN, Outcome(decision, speech, 0.01, BEFORE, BEFORE | changes))


def test_a_turn_that_follows_the_story_passes():
    assert faults() == []


@pytest.mark.parametrize(
    ("outcome", "fault"),
    [
        ({"by": "llm", "stage": None}, "handled by llm, expected eve (reason: no_evidence)"),
        ({"stage": "exact"}, "stage was exact, expected composed"),
        ({"changes": {}}, "light.office is off, expected on"),
        (
            {"changes": {"light.office": "on", "lock.door": "unlocked"}},
            "lock.door is unlocked, expected locked",
        ),
        ({"speech": ""}, "there was no spoken answer"),
    ],
)
def test_a_turn_that_strays_is_a_fault(outcome, fault):
    assert faults(**outcome) == [fault]


@pytest.mark.parametrize(
    ("record", "counts"),
    [
        ("WARNING (SyncWorker_0) [loader] We found a custom integration eve_assist", False),
        ("ERROR (MainThread) [llama_cpp.api] Connection error", False),
        ("ERROR (MainThread) [core] Oops\nTraceback:\n  File eve_assist/turn.py", True),
        ("WARNING (MainThread) [util.loop] Detected blocking call to open by 'eve_assist'", True),
        ("WARNING (MainThread) [frame] Detected that custom integration 'eve_assist' calls", True),
        ("WARNING (MainThread) [frame] Detected code that calls\nStack:\n  eve_assist/a.py", True),
        ("WARNING (MainThread) [core] eve_assist uses x. This will stop working in 2027.5", True),
        ("WARNING (MainThread) [py.warnings] eve_assist/a.py:1: DeprecationWarning: x", True),
    ],
)
def test_only_complaints_about_eve_count_in_the_log(record, counts):
    log = (
        f"2027-01-04 07:00:00.000 INFO (MainThread) eve_assist\n2027-01-04 07:00:01.000 {record}\n"
    )
    assert len(complaints_about_eve(log)) == counts


@pytest.mark.parametrize(("speech", "passes"), [("Under the Gnome.", True), ("No idea.", False)])
def test_an_answer_must_hold_what_was_remembered(speech, passes):
    turn = Turn("where is the key?", EVE, mentions="gnome")
    outcome = Outcome({"handled_by": "eve"}, speech, 0.01, BEFORE, BEFORE)
    assert judge(turn, outcome) == ([] if passes else ['the answer does not mention "gnome"'])

"""Every promised scenario in benchmarks/cases holds in a real Home Assistant."""

import json
from pathlib import Path
import subprocess
import sys

import pytest

from benchmarks.cases import promised

ROOT = Path(__file__).parents[2]
CASES = sorted(path.stem for path in promised())
SECONDS_FOR_ALL = 60 + 20 * len(CASES)

# Whichever test comes first waits for all the cases, which take about a second each.
pytestmark = pytest.mark.timeout(SECONDS_FOR_ALL + 60)


@pytest.fixture(scope="module")
def played():
    """Play all cases in another process: a real core clashes with the test plugin's patches."""
    process = subprocess.run(
        [sys.executable, "-m", "benchmarks.cases", "--json"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=SECONDS_FOR_ALL,
        check=False,
    )
    results = {row["case"]: row for row in map(json.loads, process.stdout.splitlines())}
    assert sorted(results) == CASES, process.stderr
    return results


@pytest.mark.parametrize("case", CASES)
def test_case_holds(played, case):
    problems = [*played[case]["faults"], *played[case]["errors"]]
    assert not problems, "\n".join(problems)

"""Model-written secrets and harmless facts in every language."""

from pathlib import Path

import pytest
import yaml

from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.secrets import holds_secret

SETS = sorted(Path(__file__).with_name("secrets").glob("*.yaml"))
MOST_WRONG = 0.03


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
@pytest.mark.parametrize(("group", "is_secret"), [("secrets", True), ("harmless", False)])
def test_few_are_missed_or_refused(path, group, is_secret):
    by_language = yaml.safe_load(path.read_bytes())
    assert by_language.keys() == LANGUAGES
    texts = [text for groups in by_language.values() for text in groups[group]]
    wrong = [text for text in texts if holds_secret(text) != is_secret]
    # The rules were tuned on all other sets.
    allowed = MOST_WRONG * len(texts) if path.stem == "measured" else 0
    assert len(wrong) <= allowed, wrong

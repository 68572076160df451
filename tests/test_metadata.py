"""What hassfest would check, and that the docs name the whole surface."""

import json
from pathlib import Path
import re

from homeassistant.helpers.service import async_get_all_descriptions
import pytest
import yaml

from custom_components.eve_assist.model.decision import Reason
from custom_components.eve_assist.turn.replies import Reply

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "custom_components/eve_assist"
SERVICES = yaml.safe_load((PACKAGE / "services.yaml").read_text())


def read(name):
    return json.loads((PACKAGE / name).read_text())


def placeholders(strings, path=()):
    if isinstance(strings, str):
        return {path: set(re.findall(r"{(\w+)}", strings))}
    return {
        key: found
        for name, value in strings.items()
        for key, found in placeholders(value, (*path, name)).items()
    }


def test_german_has_every_string_and_placeholder():
    assert placeholders(read("translations/de.json")) == placeholders(read("translations/en.json"))


def test_every_error_has_its_message():
    source = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    raised = set(re.findall(r'invalid\(\s*"(\w+)"', source))
    assert raised <= read("translations/en.json")["exceptions"].keys()


def test_every_language_has_every_reply():
    replies = read("turn/replies.json")
    assert replies.keys() == {path.stem for path in (PACKAGE / "learning/languages").iterdir()}
    assert set(replies["en"]) == set(Reply)
    assert all(placeholders(each) == placeholders(replies["en"]) for each in replies.values())


def test_requirements_are_tested():
    manifest = read("manifest.json")
    assert list(manifest) == ["domain", "name", *sorted(set(manifest) - {"domain", "name"})]
    pinned = {requirement for requirement in manifest["requirements"] if "==" in requirement}
    assert pinned <= set((ROOT / "requirements_test.txt").read_text().split())


async def test_actions_match_their_descriptions(hass, home):
    services = hass.services.async_services_for_domain("eve_assist")
    described = (await async_get_all_descriptions(hass))["eve_assist"]
    strings = read("translations/en.json")["services"]
    assert services.keys() == SERVICES.keys() == read("icons.json")["services"].keys()
    for name, service in services.items():
        fields = set(map(str, service.schema.validators[0].schema))
        assert fields == described[name]["fields"].keys() == strings[name]["fields"].keys()


@pytest.mark.parametrize("name", [*(f"eve_assist.{name}" for name in SERVICES), *Reason])
def test_docs_explain_it(name):
    assert any(f"`{name}`" in page.read_text() for page in (ROOT / "docs").glob("*.md"))

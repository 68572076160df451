"""What hassfest would check, and that the docs name the whole surface."""

import ast
from importlib.metadata import packages_distributions, requires
import json
from pathlib import Path
import re
from string import Formatter
import sys

from awesomeversion import AwesomeVersion, AwesomeVersionStrategy
import hass_frontend
from homeassistant.const import Platform
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.service import async_get_all_descriptions
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image
import pytest
import yaml

from custom_components.eve_assist.model.decision import Reason
from script.shipping.core import Core

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "custom_components/eve_assist"
SERVICES = yaml.safe_load((PACKAGE / "services.yaml").read_text())
# Those of hassfest's that EVE uses: any integration may import them without saying so.
ALWAYS_THERE = {*Platform, "homeassistant", "persistent_notification", "websocket_api"}
ONNX_ENGINE = {"onnxruntime", "tokenizers"}
KEY = re.compile(r"[a-z0-9]+([_-][a-z0-9]+)*")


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


def leaves(tree, path=()):
    if isinstance(tree, str):
        yield path, tree
    else:
        for name, value in tree.items():
            yield from leaves(value, (*path, name))


def imports():
    """Yield the dotted name of all that the integration imports from outside."""
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text()
        yield from re.findall(r'import_module\("([\w.]+)"', source)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def installed_with(requirements):
    """Return the names of some packages and of all that they bring along."""
    found, waiting = set(), list(requirements)
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found.add(name)
            waiting += requires(name) or []
    return found


def test_every_imported_package_is_installed_with_eve():
    manifest, providers = read("manifest.json"), packages_distributions()
    of_dependencies = Core.of_this_python().requirements(manifest["dependencies"])
    present = installed_with(["homeassistant", *manifest["requirements"], *of_dependencies])
    modules = {name.partition(".")[0] for name in imports()} - sys.stdlib_module_names
    missing = {
        module
        for module in modules
        if present.isdisjoint(map(canonicalize_name, providers.get(module, ())))
    }
    assert missing == ONNX_ENGINE


def test_every_imported_integration_is_declared():
    manifest = read("manifest.json")
    before, after = set(manifest["dependencies"]), set(manifest["after_dependencies"])
    used = {n.split(".")[2] for n in imports() if n.startswith("homeassistant.components.")}
    platforms = {path.stem for path in PACKAGE.glob("*.py")}
    assert used - before - after - platforms - ALWAYS_THERE == set()
    assert before.isdisjoint(after)
    assert before | after <= Core.of_this_python().manifests(before | after).keys()


def test_the_manifest_suits_a_custom_integration():
    manifest = read("manifest.json")
    assert manifest["domain"] == PACKAGE.name
    assert AwesomeVersion(manifest["version"]).strategy is AwesomeVersionStrategy.SEMVER
    assert re.match(r"https://(?!www.home-assistant.io/integrations)", manifest["documentation"])
    assert all(owner.startswith("@") for owner in manifest["codeowners"])
    assert not any(" " in requirement for requirement in manifest["requirements"])


def test_no_requirement_is_pinned_that_core_pins():
    lines = Core.of_this_python().constraints.read_text().splitlines()
    of_core = {canonicalize_name(Requirement(x).name) for x in lines if x and x[0] != "#"}
    own = map(Requirement, read("manifest.json")["requirements"])
    assert of_core.isdisjoint(canonicalize_name(each.name) for each in own if each.specifier)


@pytest.mark.parametrize("language", ["en", "de"])
def test_strings_are_plain_text_under_plain_keys(language):
    for path, text in leaves(read(f"translations/{language}.json")):
        assert all(map(KEY.fullmatch, path)), path
        assert text == cv.string_with_no_html(text).strip(), path
        assert not re.search(r"'{\w+}'|://\w|www\.|\[%", text), path
        assert all(name.isidentifier() for _, name, _, _ in Formatter().parse(text) if name), path


def test_strings_stand_where_hassfest_allows_them():
    form = r"(sections\.\w+\.(name|description|data(_description)?\.\w+)|title|description|submit)"
    allowed = re.compile(
        rf"(config|options)\.step\.\w+\.({form}|(data|data_description|menu_options)\.\w+)"
        r"|(config|options)\.(abort|error|progress|create_entry)\.\w+"
        r"|common\.\w+"
        r"|entity\.\w+\.\w+\.(name|unit_of_measurement|state\.\w+)"
        r"|exceptions\.\w+\.message"
        r"|issues\.\w+\.(title|description)"
        r"|selector\.\w+\.(options|unit_of_measurement)\.\w+"
        r"|services\.\w+(\.fields\.\w+)?\.(name|description)"
    )
    paths = {".".join(path) for path, _ in leaves(read("translations/en.json"))}
    assert [path for path in paths if not allowed.fullmatch(path)] == []
    assert {path.replace(".data_description.", ".data.") for path in paths} <= paths
    for path in paths:
        if match := re.match(r"(issues|services)\.\w+\.", path):
            label = "title" if match[1] == "issues" else "name"
            assert {f"{match[0]}{label}", f"{match[0]}description"} <= paths


@pytest.mark.parametrize("name", SERVICES)
def test_every_field_has_a_selector_with_its_words(name):
    strings = read("translations/en.json")
    assert SERVICES[name].keys() == {"fields"}
    for key, field in SERVICES[name]["fields"].items():
        assert field.keys() <= {"required", "default", "example", "selector"}
        assert strings["services"][name]["fields"][key]["name"]
        if choice := selector.validate_selector(field["selector"]).get("select"):
            words = strings["selector"][choice["translation_key"]]["options"]
            assert set(choice["options"]) <= words.keys()


def test_every_icon_exists_in_the_frontend():
    listed = json.loads((hass_frontend.where() / "static/mdi/iconList.json").read_text())
    used = {icon for _, icon in leaves(read("icons.json"))}
    assert used - {f"mdi:{icon['name']}" for icon in listed} == set()


@pytest.mark.parametrize(("name", "side"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon_fills_a_transparent_square(name, side):
    with Image.open(PACKAGE / "brand" / name) as icon:
        assert icon.size == (side, side)
        assert icon.getbbox() == (0, 0, side, side)
        assert icon.getchannel("A").getextrema() == (0, 255)


def test_german_has_every_string_and_placeholder():
    assert placeholders(read("translations/de.json")) == placeholders(read("translations/en.json"))


def test_every_error_has_its_message():
    source = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    raised = set(re.findall(r'invalid\(\s*"(\w+)"', source))
    assert raised <= read("translations/en.json")["exceptions"].keys()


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
    assert any(f"`{name}`" in page.read_text() for page in (ROOT / "docs").rglob("*.md"))

"""The zip and the clone, made from a small repository."""

import json
import os
import shutil
from zipfile import ZipFile

import pytest

from script.shipping import INTEGRATION, ROOT, ShippingError, read_json, run
from script.shipping.release import build
from script.shipping.sources import from_clone

MANIFEST = {"domain": "eve_assist", "name": "EVE", "codeowners": [], "version": "1.2.3"}
FILES = {"manifest.json", "store/migrations/01.sql", "panel/bundle/brainwatch.js"}


def git(root, *arguments):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", *author, "-c", "commit.gpgsign=false", *arguments, cwd=root)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def root(tmp_path):
    """A checkout on no branch, with a change and a cache that are not committed."""
    root = tmp_path / "my repository"
    for name in FILES:
        write(root / INTEGRATION / name, json.dumps(MANIFEST))
    for name in ("hacs.json", "LICENSE"):
        shutil.copy(ROOT / name, root)
    git(root, "init", "--initial-branch=gone")
    git(root, "add", ".")
    git(root, "commit", "--message=First")
    git(root, "checkout", "--detach")
    git(root, "branch", "--delete", "gone")
    write(root / INTEGRATION / "__pycache__/cached.pyc", "")
    write(root / INTEGRATION / "manifest.json", "half an edit")
    return root


def manifest_in(path):
    with ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))


def test_the_zip_holds_the_committed_integration_at_its_top(root, tmp_path):
    path, hacs = build(tmp_path, root=root), read_json(ROOT / "hacs.json")
    assert (hacs["zip_release"], hacs["filename"]) == (True, path.name)
    with ZipFile(path) as archive:
        assert set(archive.namelist()) == FILES | {"LICENSE"}
    assert manifest_in(path) == MANIFEST


def test_the_same_files_give_the_same_bytes_at_any_time(root, tmp_path, monkeypatch):
    first = build(tmp_path / "first", root=root).read_bytes()
    os.utime(root / "LICENSE", (0, 0))
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2031-01-01T00:00:00Z")
    git(root, "commit", "--allow-empty", "--message=Later")
    assert build(tmp_path / "second", root=root).read_bytes() == first


def test_a_release_points_to_its_repository(root, tmp_path):
    manifest = manifest_in(build(tmp_path, repository="owner/name", tag="v1.2.3", root=root))
    assert list(manifest.items()) == [
        ("domain", "eve_assist"),
        ("name", "EVE"),
        ("codeowners", ["@owner"]),
        ("documentation", "https://github.com/owner/name"),
        ("issue_tracker", "https://github.com/owner/name/issues"),
        ("version", "1.2.3"),
    ]


@pytest.mark.parametrize(
    ("given", "message"),
    [({"tag": "v1.2.4"}, "says 1.2.3"), ({"repository": "name"}, "OWNER/NAME")],
)
def test_a_mistake_builds_nothing(root, tmp_path, given, message):
    with pytest.raises(ShippingError, match=message):
        build(tmp_path / "dist", root=root, **given)
    assert not (tmp_path / "dist").exists()


def test_a_clone_needs_no_branch(root, tmp_path):
    from_clone(target := tmp_path / "installed", root)
    assert {str(path.relative_to(target)) for path in target.rglob("*.*")} == FILES
    assert read_json(target / "manifest.json") == MANIFEST

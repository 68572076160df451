"""Builds the zip that HACS downloads. It needs only git and the standard library."""

import argparse
from io import BytesIO
import json
from pathlib import Path
import re
import stat
import sys
import tarfile
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from . import INTEGRATION, ROOT, ShippingError, read_json, run

_MANIFEST = "manifest.json"
_UNIX = 3


def addressed(manifest: dict[str, Any], repository: str) -> dict[str, Any]:
    """Return a manifest that points to a GitHub repository, with its keys in hassfest's order."""
    if not (match := re.fullmatch(r"([A-Za-z0-9-]+)/[A-Za-z0-9_.-]+", repository)):
        raise ShippingError(f"{repository!r} is not of the form OWNER/NAME.")
    filled = manifest | {
        "codeowners": manifest["codeowners"] or [f"@{match[1]}"],
        "documentation": f"https://github.com/{repository}",
        "issue_tracker": f"https://github.com/{repository}/issues",
    }
    return {key: filled[key] for key in dict.fromkeys(("domain", "name", *sorted(filled)))}


def build(
    folder: Path, *, repository: str | None = None, tag: str | None = None, root: Path = ROOT
) -> Path:
    """Write the last commit's zip into `folder`, and return its path."""
    files = _committed(root)
    manifest = json.loads(files[_MANIFEST])
    if tag is not None and tag.removeprefix("v") != manifest["version"]:
        raise ShippingError(f"The tag is {tag}, but {_MANIFEST} says {manifest['version']}.")
    if repository is not None:
        files[_MANIFEST] = _encoded(addressed(manifest, repository))

    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            # A fixed date, system and mode, so that a commit always gives the same bytes.
            member = ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, content, ZIP_DEFLATED, 9)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / str(read_json(root / "hacs.json")["filename"])
    path.write_bytes(packed.getvalue())
    return path


def _committed(root: Path) -> dict[str, bytes]:
    """HACS unpacks straight into the integration's folder, so the names start below it."""
    prefix = f"{INTEGRATION.as_posix()}/"
    with TemporaryDirectory() as scratch:
        tar = Path(scratch, "commit.tar")
        git = ("git", "-c", "core.autocrlf=false")
        run(*git, "archive", "--output", tar, "HEAD", prefix, "LICENSE", cwd=root)
        with tarfile.open(tar) as archive:
            return {
                member.name.removeprefix(prefix): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }


def _encoded(manifest: dict[str, Any]) -> bytes:
    return f"{json.dumps(manifest, indent=2)}\n".encode()


def _main() -> None:
    parser = argparse.ArgumentParser(
        prog="script/release", description="Build the HACS zip from the last commit."
    )
    add = parser.add_argument
    add("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    add("--repository", metavar="OWNER/NAME", help="point the zip's manifest to this repository")
    add("--tag", help="fail unless this is the manifest's version, with or without a v")
    add("--adopt", metavar="OWNER/NAME", help="build nothing; point the checkout's manifest there")
    args = parser.parse_args()
    if args.adopt is not None:
        path = ROOT / INTEGRATION / _MANIFEST
        path.write_bytes(_encoded(addressed(read_json(path), args.adopt)))
        print(f"Changed {INTEGRATION / _MANIFEST}. Check its codeowners, and commit it.")
        return
    if run("git", "status", "--porcelain", "--", INTEGRATION):
        print("Changes that are not committed are left out.", file=sys.stderr)
    print(build(args.output, repository=args.repository, tag=args.tag))


if __name__ == "__main__":
    try:
        _main()
    except (ShippingError, OSError) as error:
        sys.exit(str(error))

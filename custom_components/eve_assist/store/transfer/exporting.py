"""Copies the household's rows, and one user's, into a new file."""

from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
import json
from pathlib import Path
import sqlite3
from typing import Any

from ...model.claim import Kind
from ..codec import RANK
from ..faults import COMPANIONS, store_error
from ..schema import open_database
from .rows import MANIFEST, TABLES, Row, insert, rows_of
from .withholding import SecretCheck, Withholding

SECRETS_LEFT_OUT = "secrets_left_out"


class _Filter:
    """Lets through nothing of another user's, not even an id."""

    def __init__(
        self, source: sqlite3.Connection, user_id: str | None, withholding: Withholding
    ) -> None:
        self._source = source
        self._owners = (None, user_id)
        self._withholding = withholding
        self._ids: set[str] = set()
        self._replaced = self._replaced_by_others()

    def _replaced_by_others(self) -> set[str]:
        """Return the taught plans that would come back, since what replaced them is left out."""
        versions: dict[tuple[str, str], list[str]] = {}
        replaced: set[str] = set()
        for id_, phrase, language, user_id in self._source.execute(
            "SELECT id, phrase, body ->> 'language', user_id FROM experiences"  # noqa: S608
            f" WHERE body ->> 'source' = 'taught' ORDER BY {RANK}, id"
        ):
            earlier = versions.setdefault((phrase, language), [])
            if user_id not in self._owners:
                replaced.update(earlier)
            earlier.append(id_)
        return replaced

    def _is_known(self, entry: Any) -> bool:
        if isinstance(entry, str):
            return entry in self._ids
        names = ("claim_id", "kept", "experience_id")
        lists = ("claim_ids", "experience_ids")
        ids = [entry[n] for n in names if n in entry] + [i for n in lists for i in entry.get(n, ())]
        return self._ids.issuperset(ids)

    def _run(self, row: Row) -> Row:
        body = json.loads(row["body"])
        for part in (body, body["findings"], body["commands"]):
            for name, value in part.items():
                if isinstance(value, list):
                    part[name] = list(filter(self._is_known, value))
        return row | {"body": json.dumps(body)}

    def _verdict(self, row: Row) -> Row | None:
        """Keep another user's correction as a nameless one, or the plan would run again."""
        if row["subject"] in self._ids:
            return row if row["user_id"] in self._owners else row | {"user_id": None}
        replay = "SELECT 1 FROM experiences WHERE id = ? AND body ->> 'source' = 'eve'"
        # Rejecting a run of a taught phrase removes the phrase.
        lasts = row["verdict"] in ("remove", "remove_wording", "restore")
        if (
            lasts
            or row["verdict"] in ("suspend", "refute")
            or (
                row["verdict"] == "reject"
                and self._source.execute(replay, (row["subject"],)).fetchone()
            )
        ):
            same = self._source.execute(
                "SELECT id FROM experiences"
                " WHERE (has_plan OR json_valid(body) AND body ->> 'asked' IS NOT NULL)"
                " AND phrase = (SELECT phrase FROM experiences WHERE id = ?) ORDER BY rowid DESC",
                (row["subject"],),
            )
            for subject in (id_ for (id_,) in same if id_ in self._ids):
                verdict = row["verdict"] if lasts else "suspend"
                return row | {"subject": subject, "verdict": verdict, "user_id": None}
        return None

    def _kept(self, table: str, row: Row) -> Row | None:
        if table == "feedback":
            return self._verdict(row)
        if table == "experiences" and row["id"] in self._replaced:
            return None
        if table == "runs":
            return self._run(row)
        if table == "claims":
            claim = json.loads(row["body"])
            carried = claim["scope"]["user_id"] in self._owners and claim["kind"] != Kind.INVENTORY
            return row if carried else None
        parent = row.get("claim_id") or row.get("experience_id")
        is_own = row.get("user_id") in self._owners
        return row if is_own and (parent is None or parent in self._ids) else None

    def rows(self, table: str) -> Iterator[Row]:
        for row in rows_of(self._source, table):
            own = self._kept(table, row)
            if own and (kept := self._withholding.left_of(table, own)):
                if table in ("experiences", "lessons", "claims"):
                    self._ids.add(kept["id"])
                yield kept


def export(
    source: sqlite3.Connection,
    path: Path,
    user_id: str | None,
    registry: Mapping[str, Any],
    holds_secret: SecretCheck,
) -> dict[str, int] | str:
    """Write an export whole or not at all. Returns the rows of each table, or why it failed."""
    staged = path.with_name(f"{path.name}.part")
    withholding = Withholding(source, holds_secret)
    chosen = _Filter(source, user_id, withholding)
    try:
        staged.unlink(missing_ok=True)
        with closing(open_database(staged)) as target:
            staged.chmod(0o600)
            with target:
                counts = {table: insert(target, table, chosen.rows(table)) for table in TABLES}
                target.execute(f"CREATE TABLE {MANIFEST} (body TEXT NOT NULL)")
                manifest = json.dumps({"user_id": user_id, **registry})
                target.execute(f"INSERT INTO {MANIFEST} VALUES (?)", (manifest,))  # noqa: S608
            target.execute("PRAGMA journal_mode = DELETE")
        staged.rename(path)
    # A fault of the export's disk is none of the database's.
    except (sqlite3.Error, OSError) as error:
        for suffix in ("", *COMPANIONS):
            with suppress(OSError):
                Path(f"{staged}{suffix}").unlink()
        return str(store_error(error))
    return counts | {SECRETS_LEFT_OUT: len(withholding.ids)}

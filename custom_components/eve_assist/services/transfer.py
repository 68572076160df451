"""The actions that carry an entry's knowledge to another installation."""

from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..const import CONF_SENSITIVE_ENTITIES
from ..errors import invalid
from ..eve import Eve
from ..home import registry_map
from ..memory.claims.admission import arrived
from ..store.transfer.exporting import SECRETS_LEFT_OUT, export
from ..store.transfer.importing import BadExportError, import_, manifest_of
from .base import Response, ServiceAction, reader_of, schema
from .secret_rows import row_holds_secret

MOST_MEGABYTES = 1000

_COUNTED = ("experiences", "lessons", "claims", "turns")


def _allowed(eve: Eve, given: str) -> Path:
    folder = eve.store.path.parent.resolve()
    try:
        path = (folder / given).resolve()
    except (OSError, ValueError) as error:
        raise invalid("transfer_failed", path=ascii(given), error=error) from error
    if not (path.is_relative_to(folder) or eve.hass.config.is_allowed_path(str(path))):
        raise invalid("transfer_not_allowed", path=given)
    return path


def _new_file(eve: Eve, given: str) -> Path:
    path = _allowed(eve, given)
    if path.is_relative_to(Path(eve.hass.config.path("www")).resolve()):
        raise invalid("export_public", path=given)
    if path.exists():
        raise invalid("export_exists", path=given)
    return path


def _open_export(eve: Eve, given: str) -> tuple[Path, dict[str, Any]]:
    path = _allowed(eve, given)
    if not path.is_file():
        raise invalid("import_missing", path=given)
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise invalid("import_too_large", path=given, limit=MOST_MEGABYTES)
    return path, manifest_of(path)


def _marked(eve: Eve) -> set[str]:
    return set(eve.entry.options.get(CONF_SENSITIVE_ENTITIES, ()))


async def _export(eve: Eve, call: ServiceCall) -> Response:
    given = call.data.get("path") or f"exports/eve-{dt_util.now():%Y-%m-%d-%H%M%S}.db"
    path = await call.hass.async_add_executor_job(_new_file, eve, given)
    await eve.runtime.async_save_events()
    registry = registry_map.async_describe(call.hass, _marked(eve))
    reader = reader_of(eve, call)
    outcome = await eve.store.async_call(export, path, reader, registry, row_holds_secret)
    if isinstance(outcome, str):
        raise invalid("transfer_failed", path=given, error=outcome)
    return {"path": str(path)} | {name: outcome[name] for name in (*_COUNTED, SECRETS_LEFT_OUT)}


async def _async_translate(
    eve: Eve, call: ServiceCall, manifest: dict[str, Any]
) -> tuple[dict[str, str], set[str]]:
    """Return the ids that differ here, and the entities that were marked as sensitive."""
    try:
        marked = registry_map.async_marked(call.hass, manifest)
        new_ids, owner = registry_map.async_new_ids(call.hass, manifest), manifest["user_id"]
    except LookupError, TypeError, ValueError, AttributeError:
        raise BadExportError from None
    # What belongs to a user of this installation stays theirs, whoever imports it.
    if owner and not await call.hass.auth.async_get_user(str(owner)):
        if (heir := reader_of(eve, call)) is None:
            raise invalid("import_needs_user", path=call.data["path"])
        new_ids[str(owner)] = heir
    return new_ids, marked


async def _import(eve: Eve, call: ServiceCall) -> Response:
    given, ledger = call.data["path"], await eve.memory.async_ledger()
    holds = eve.settings.ask_before_remembering
    admit = partial(arrived, ledger=ledger, now=dt_util.utcnow(), holds=holds)
    try:
        path, manifest = await call.hass.async_add_executor_job(_open_export, eve, given)
        new_ids, marked = await _async_translate(eve, call, manifest)
        counts = await eve.store.async_call(import_, path, eve.store.path.parent, new_ids, admit)
    except BadExportError as error:
        raise invalid(error.reason, path=given) from error
    # Without their marks, the plans that came along would need no approval.
    if marked - _marked(eve):
        options = eve.entry.options | {CONF_SENSITIVE_ENTITIES: sorted(marked | _marked(eve))}
        call.hass.config_entries.async_update_entry(eve.entry, options=options)
    await call.hass.config_entries.async_reload(eve.entry.entry_id)
    return {name: counts[name] for name in _COUNTED}


ACTIONS = {
    "export": ServiceAction(_export, schema({probatio.Optional("path"): cv.string})),
    "import": ServiceAction(_import, schema({probatio.Required("path"): cv.string})),
}

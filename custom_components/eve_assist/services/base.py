"""What all actions share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..eve import Eve
from ..home.origins import Origin
from ..language.language import language_code
from ..model.event import Trace

type Response = dict[str, Any]

LANGUAGE: dict[Any, Any] = {probatio.Optional("language"): cv.string}


@dataclass(frozen=True, slots=True)
class ServiceAction:
    """An action's handler and fields. Unless it is for everyone, it is for admins."""

    handler: Callable[[Eve, ServiceCall], Awaitable[Response]]
    schema: probatio.All[Any]
    for_everyone: bool = False
    only_reads: bool = False


def schema(fields: dict[Any, Any], *checks: Callable[[Any], Any]) -> probatio.All[Any]:
    """Return the schema of these fields, and of the one that chooses the entry."""
    fields = {probatio.Optional(ATTR_CONFIG_ENTRY_ID): cv.string, **fields}
    return probatio.All(probatio.Schema(fields), *checks)


def one_of(*names: str) -> tuple[Callable[[Any], Any], ...]:
    """Return the checks that exactly one of some fields is given."""
    return cv.has_at_least_one_key(*names), cv.has_at_most_one_key(*names)


def count(most: int) -> probatio.All[Any]:
    """Return the check for a whole number from 1 to `most`."""
    return probatio.All(probatio.Coerce(int), probatio.Range(min=1, max=most))


def moment(value: Any) -> datetime:
    """Read a date or a time. Without a zone it is in Home Assistant's."""
    return dt_util.as_utc(cv.datetime(value if isinstance(value, datetime) else str(value)))


def language_of(call: ServiceCall) -> str:
    """Return the language that a call names, or else Home Assistant's."""
    return language_code(call.data.get("language") or call.hass.config.language)


def reader_of(eve: Eve, call: ServiceCall) -> str | None:
    """Return whose private data a response may hold. Every admin can read a script's trace."""
    return None if eve.origins.of(call.context) is Origin.AUTOMATION else call.context.user_id


def trace_of(call: ServiceCall) -> Trace:
    """Return what a call's events belong to."""
    return Trace(call.context.id, user_id=call.context.user_id)

"""Keeps a primer for each language in use, fitted to the home, and builds it off the loop."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from homeassistant.components.switch import SwitchDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.debounce import Debouncer
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER
from ..home.things import async_on_change
from ..home.view import HomeView
from ..language.language import Language
from ..language.primer_files import PRIMED_LANGUAGES, read_primer
from ..model.home import Name
from ..model.plan import Scope
from ..runtime import Runtime, Stop
from .learner.learner import Learner
from .learner.primer.fittings import Applicant, Fittings, Roles
from .learner.primer.meanings import ROLES
from .learner.primer.primer import Primer
from .learner.primer.priming import prime

_QUIET_SECONDS = 5
_AT_ONCE = 100
_KEPT: HassKey[dict[str, dict[str, Primer]]] = HassKey(f"{DOMAIN}_primers")
"""By entry and language. They outlast a reload, so that no sentence lapses after one."""


@dataclass(slots=True)
class _Shelf:
    """One language's primer, and the learner that reads it."""

    learner: Learner
    primer: Primer | None = None
    roles: Roles | None = None
    revision: int = -1
    """That of the home when the primer was last found to fit."""
    is_fitting: bool = False
    fitted: asyncio.Event = field(default_factory=asyncio.Event)


def _primed(language: Language, fittings: Fittings) -> Primer:
    return prime(read_primer(language.code), language, fittings)


@callback
def async_drop_primers(hass: HomeAssistant, entry_id: str) -> None:
    """Keep no primer of an entry."""
    hass.data.get(_KEPT, {}).pop(entry_id, None)


class Primers:
    """Hands each learner its primer, while that is ready and fits."""

    def __init__(self, runtime: Runtime, home: HomeView) -> None:
        self._runtime = runtime
        self._hass = runtime.hass
        self._home = home
        self._shelves: dict[str, _Shelf] = {}
        self._kept = self._hass.data.setdefault(_KEPT, {}).setdefault(runtime.entry.entry_id, {})

    @callback
    def async_start(self) -> list[Stop]:
        """Follow the home. Returns what stops that."""
        if not self._runtime.settings.primer:
            self._kept.clear()
            return []
        debouncer = Debouncer(
            self._hass, LOGGER, cooldown=_QUIET_SECONDS, immediate=False, function=self._refit_all
        )

        @callback
        def changed(*_: object) -> None:
            debouncer.async_schedule_call()

        stops = async_on_change(self._hass, changed)
        return [*stops, debouncer.async_shutdown]

    def let_go(self) -> None:
        """Hold no learner any longer, so that each can be freed bit by bit."""
        self._shelves.clear()

    @callback
    def _refit_all(self) -> None:
        for shelf in self._shelves.values():
            self.attach(shelf.learner)

    def attach(self, learner: Learner) -> None:
        """Give a learner its language's primer, and start fitting that if the home has changed."""
        code = learner.language.code
        if not self._runtime.settings.primer or code not in PRIMED_LANGUAGES:
            return
        if (shelf := self._shelves.get(code)) is None:
            shelf = self._shelves[code] = _Shelf(learner, self._kept.get(code))
        shelf.learner = learner
        learner.primer = shelf.primer
        if shelf.revision != self._home.revision and not shelf.is_fitting:
            shelf.is_fitting = True
            shelf.fitted.clear()
            self._runtime.in_background(self._async_fit(shelf))

    def is_due(self, code: str) -> bool:
        """Return whether a language's primer is still being built."""
        shelf = self._shelves.get(code)
        return shelf is not None and shelf.is_fitting and shelf.primer is None

    async def async_wait(self, learner: Learner, seconds: float | None) -> bool:
        """Wait a while if a learner's primer is being fitted, and return whether it was."""
        shelf = self._shelves.get(learner.language.code)
        if shelf is None or not shelf.is_fitting:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await shelf.fitted.wait()
        return True

    def _applicants(self) -> Iterator[Applicant]:
        home = self._home
        for state in self._hass.states.async_all(set(ROLES.values())):
            if not home.is_exposed(state.entity_id):
                continue
            area_id = home.area_of(state.entity_id)
            area = ar.async_get(self._hass).async_get_area(area_id or "")
            yield Applicant(
                Name(state.name, Scope.ENTITY, home.key_of(state.entity_id), state.domain, area_id),
                area.name if area else "",
                state.attributes.get(ATTR_DEVICE_CLASS) == SwitchDeviceClass.OUTLET,
            )

    async def _async_fittings(self, roles: Roles) -> Fittings:
        applicants: list[Applicant] = []
        for applicant in self._applicants():
            applicants.append(applicant)
            if len(applicants) % _AT_ONCE == 0:
                await asyncio.sleep(0)
        return await self._hass.async_add_executor_job(roles.fit, applicants)

    async def _async_fit(self, shelf: _Shelf) -> None:
        run = self._hass.async_add_executor_job
        language = shelf.learner.language
        shelf.revision = self._home.revision
        try:
            shelf.roles = shelf.roles or Roles(await run(read_primer, language.code))
            fittings = await self._async_fittings(shelf.roles)
            if shelf.primer is None or shelf.primer.fittings != fittings:
                shelf.learner.primer = None
                shelf.primer = None
                shelf.primer = await run(_primed, language, fittings)
                shelf.learner.primer = shelf.primer
                self._kept[language.code] = shelf.primer
        finally:
            shelf.is_fitting = False
            shelf.fitted.set()

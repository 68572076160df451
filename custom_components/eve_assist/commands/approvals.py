"""Holds sensitive plans back until an administrator has approved that very plan."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256

from homeassistant.components import persistent_notification
from homeassistant.core import Event, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import CONF_SENSITIVE_ENTITIES, DOMAIN
from ..home.sensitive_runs import SensitiveRuns
from ..home.sensitivity import sensitive_parts
from ..home.view import HomeView
from ..language.text import read
from ..model.order import Sequencer
from ..model.plan import Plan, Scope, calls_of
from ..runtime import LEARNED, Runtime, Stop
from ..store import sensitive_plans
from ..store.codec import utc
from ..store.faults import StoreError
from ..store.sensitive_plans import MOST_WAITING, SensitivePlan
from .serialize import plan_view

_ID_LENGTH = 16


@dataclass(slots=True)
class _Waiting:
    phrase: str
    plan: Plan
    since: datetime = field(default_factory=dt_util.utcnow)
    stored: bool = False


class Approvals:
    """The plans that wait for approval, and those that have it."""

    def __init__(self, runtime: Runtime, view: HomeView, sequencer: Sequencer) -> None:
        self._hass, self._store, self._runtime = runtime.hass, runtime.store, runtime
        self._view = view
        self._sequencer = sequencer
        self._marked = set(runtime.settings.sensitive_entities)
        self._approved: set[str] = set()
        self._phrases: dict[str, str] = {}
        """The sentence's key for each plan that is stored, approved or not."""
        self._seen_to_open: set[str] = set()
        self._waiting: LimitedSizeDict[str, _Waiting] = LimitedSizeDict(size_limit=MOST_WAITING)

    @callback
    def async_start(self) -> list[Stop]:
        """Watch the runs of scripts and scenes, and the marked entities. Returns what stops it."""

        def note_run(fingerprint: str) -> None:
            self._runtime.in_background(self.async_note_run(fingerprint))

        return [
            *SensitiveRuns(self._hass, self._marked, note_run).async_start(),
            self._hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._follow_rename),
        ]

    @callback
    def _follow_rename(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        """Keep an entity sensitive under its new entity id."""
        if (old := event.data.get("old_entity_id")) in self._marked:
            self._marked.symmetric_difference_update({str(old), event.data["entity_id"]})
            entry = self._runtime.entry
            options = entry.options | {CONF_SENSITIVE_ENTITIES: sorted(self._marked)}
            self._hass.config_entries.async_update_entry(entry, options=options)

    async def async_load(self) -> None:
        """Read what was approved, and which scripts and scenes were seen to open something."""
        ranks = await self._store.async_call(sensitive_plans.approval_ranks)
        # An import may have changed a plan.
        outdated = await self._store.async_call(sensitive_plans.outdated, ranks)
        if outdated:
            with suppress(StoreError):
                await self._store.async_call(sensitive_plans.void, outdated)
        self._sequencer.saw(max(ranks.values(), default=0))
        self._approved |= ranks.keys() - outdated
        self._phrases |= await self._store.async_call(sensitive_plans.phrases)
        self._seen_to_open |= await self._store.async_sensitive_runs()

    async def async_note_run(self, fingerprint: str) -> None:
        """Treat a script or a scene as sensitive until it is edited."""
        if fingerprint not in self._seen_to_open:
            self._seen_to_open.add(fingerprint)
            await self._store.async_add_sensitive_run(fingerprint)

    def _parts(self, plan: Plan) -> list[str] | None:
        return sensitive_parts(self._hass, plan, self._marked, self._seen_to_open)

    def is_sensitive(self, plan: Plan) -> bool:
        """Return whether a resolved plan may unlock, disarm or open the home."""
        return self._parts(plan) is not None

    def _id_of(self, phrase: str, plan: Plan) -> str | None:
        """Cover the sentence, each entity and value, and the definition of each script."""
        if (parts := self._parts(plan)) is None:
            return None
        amounts = [step.change for step in plan if step.change]
        covered = repr((phrase, calls_of(plan), [c.amount for c in amounts], parts))
        return sha256(covered.encode()).hexdigest()[:_ID_LENGTH]

    def lacking_for(self, text: str, plan: Plan) -> str | None:
        """Return the id under which a plan waits for approval, or None if it may run."""
        phrase = read(text).key
        id_ = self._id_of(phrase, plan)
        if id_ is None or id_ in self._approved:
            return None
        self._waiting.setdefault(id_, _Waiting(phrase, plan)).plan = plan
        return id_

    def _described(self, id_: str) -> SensitivePlan:
        waiting = self._waiting[id_]
        here = (m.area_id for s in waiting.plan if s.target.scope is Scope.HERE for m in s.members)
        steps = plan_view(waiting.plan, self._view)
        return SensitivePlan(id_, utc(waiting.since), waiting.phrase, next(here, None), steps)

    async def async_asked(self) -> list[SensitivePlan]:
        """Return the plans that have lacked approval, newest first. Some may no longer be used."""
        stored = await self._store.async_call(sensitive_plans.waiting)
        known = self._approved | {plan.id for plan in stored}
        tried = [self._described(id_) for id_ in self._waiting if id_ not in known]
        return sorted(stored + tried, key=lambda plan: plan.at, reverse=True)

    async def async_keep(self, id_: str) -> None:
        """Let a waiting plan outlast a restart. One that was merely tried out writes nothing."""
        if (waiting := self._waiting.get(id_)) and not waiting.stored:
            await self._store.async_call(sensitive_plans.keep, self._described(id_))
            waiting.stored = True
            self._phrases[id_] = waiting.phrase
            self._runtime.send(LEARNED, None)

    async def async_keep_all(self) -> None:
        """Let the ids that a dry run or a dream has shown outlast a change of options."""
        for id_ in list(self._waiting):
            await self.async_keep(id_)

    def knows(self, id_: str) -> bool:
        """Return whether a plan waits under an id, or has been approved under it."""
        return id_ in self._waiting or id_ in self._approved or id_ in self._phrases

    @callback
    def async_notify(self, id_: str, text: str | None) -> None:
        """Tell the administrators. Everyone sees a notification, so a user's text stays out."""
        hass, view = self._hass, self._view
        strings = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
        prefix = f"component.{DOMAIN}.common.approval_"
        steps = "\n".join(
            f"- `{step.action}` {', '.join(view.name_of(m.entity_id) for m in step.members)}"
            + (f" `{step.data}`" if step.data else "")
            for step in self._waiting[id_].plan
        )
        sentence = f"`{text.replace('`', '')}`" if text else strings[f"{prefix}private"]
        message = strings[f"{prefix}message"].format(sentence=sentence, steps=steps, id=id_)
        persistent_notification.async_create(
            hass, message, strings[f"{prefix}title"], f"{DOMAIN}_{id_}"
        )
        self._runtime.in_background(self.async_keep(id_))

    async def async_approve(self, id_: str, user_id: str) -> None:
        """Let a waiting plan run from now on."""
        if waiting := self._waiting.get(id_):
            self._phrases[id_] = waiting.phrase
            await self._store.async_call(sensitive_plans.keep, self._described(id_))
        now = dt_util.utcnow()
        await self._store.async_approve(id_, now, user_id, self._sequencer.next(now))
        self._approved.add(id_)
        self._runtime.send(LEARNED, None)
        persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_{id_}")

    async def async_revoke(self, id_: str) -> None:
        """Take an approval back."""
        self._approved.discard(id_)
        persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_{id_}")
        await self._store.async_revoke(id_)
        self._runtime.send(LEARNED, None)

    async def async_void(self, text: str, coming: Plan = ()) -> None:
        """End all that a sentence was allowed or waits for, because its plan changes or goes."""
        phrase = read(text).key
        ids = {id_ for id_, known in self._phrases.items() if known == phrase}
        ids |= {id_ for id_, waiting in self._waiting.items() if waiting.phrase == phrase}
        # An approval whose sentence was forgotten is known by its id alone.
        if (own := self._id_of(phrase, coming)) and own in self._approved:
            ids.add(own)
        for id_ in ids:
            self._approved.discard(id_)
            self._waiting.pop(id_, None)
            self._phrases.pop(id_, None)
            persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_{id_}")
        if ids:
            await self._store.async_insist(lambda database: sensitive_plans.void(database, ids))
            self._runtime.send(LEARNED, None)

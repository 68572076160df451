"""Holds sensitive plans back until an administrator has approved that very plan."""

from collections.abc import Collection
from hashlib import sha256

from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import DOMAIN
from ..home.sensitivity import sensitive_parts
from ..home.view import HomeView
from ..learning.text import read
from ..model.plan import Plan, effect_of
from ..store.store import Store

_MOST_WAITING = 200
_ID_LENGTH = 16


class Approvals:
    """The plans that wait for approval, and those that have it."""

    def __init__(self, view: HomeView, store: Store, marked: Collection[str]) -> None:
        self._hass, self._view, self._store, self._marked = view.hass, view, store, marked
        self._approved: set[str] = set()
        self._seen_to_open: set[str] = set()
        self._waiting: LimitedSizeDict[str, Plan] = LimitedSizeDict(size_limit=_MOST_WAITING)

    async def async_load(self) -> None:
        """Read what was approved, and which scripts and scenes were seen to open something."""
        self._approved |= await self._store.async_approvals()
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

    def lacking_for(self, text: str, plan: Plan) -> str | None:
        """Return the id under which a plan waits for approval, or None if it may run.

        The id covers the sentence, each entity and value, and the definition of each script.
        """
        if (parts := self._parts(plan)) is None:
            return None
        amounts = [step.change for step in plan if step.change]
        covered = repr((read(text).key, effect_of(plan), [c.amount for c in amounts], parts))
        id_ = sha256(covered.encode()).hexdigest()[:_ID_LENGTH]
        if id_ in self._approved:
            return None
        self._waiting[id_] = plan
        return id_

    def knows(self, id_: str) -> bool:
        """Return whether a plan waits under an id, or has been approved under it."""
        return id_ in self._waiting or id_ in self._approved

    @callback
    def async_notify(self, id_: str, text: str | None) -> None:
        """Tell the administrators. Everyone sees a notification, so a user's text stays out."""
        hass, view = self._hass, self._view
        strings = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
        prefix = f"component.{DOMAIN}.common.approval_"
        steps = "\n".join(
            f"- `{step.action}` {', '.join(view.name_of(m.entity_id) for m in step.members)}"
            + (f" `{step.data}`" if step.data else "")
            for step in self._waiting[id_]
        )
        sentence = f"`{text.replace('`', '')}`" if text else strings[f"{prefix}private"]
        message = strings[f"{prefix}message"].format(sentence=sentence, steps=steps, id=id_)
        persistent_notification.async_create(
            hass, message, strings[f"{prefix}title"], f"{DOMAIN}_{id_}"
        )

    async def async_approve(self, id_: str, user_id: str) -> None:
        """Let a waiting plan run from now on."""
        await self._store.async_approve(id_, dt_util.utcnow(), user_id)
        self._approved.add(id_)
        persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_{id_}")

    async def async_revoke(self, id_: str) -> None:
        """Take an approval back."""
        self._approved.discard(id_)
        persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_{id_}")
        await self._store.async_revoke(id_)

"""Raises a repair while the provider of the `ai_task` entity has no credit or quota left."""

from http import HTTPStatus

from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..home.llm_errors import http_status, is_out_of_quota
from ..runtime import Runtime

LIMITS_IN_A_ROW = 5
"""Tries are minutes apart, so a rate limit that lasts this long is a quota, whatever it says."""


class QuotaWatch:
    """Is told how each call ended. Its repair outlasts a reload."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._issue_id = f"quota_exhausted_{runtime.entry.entry_id}"
        self._limits = 0

    def start(self) -> None:
        """Take back a repair about an entity that is no longer the chosen one."""
        issue = ir.async_get(self._runtime.hass).async_get_issue(DOMAIN, self._issue_id)
        if issue and issue.translation_placeholders != self._placeholders():
            self.answered()

    def answered(self) -> None:
        """Note that the provider took a request."""
        self._limits = 0
        ir.async_delete_issue(self._runtime.hass, DOMAIN, self._issue_id)

    def refused(self, error: BaseException) -> None:
        """Note why the turns must wait."""
        if http_status(error) == HTTPStatus.TOO_MANY_REQUESTS:
            self._limits += 1
        if is_out_of_quota(error) or self._limits >= LIMITS_IN_A_ROW:
            ir.async_create_issue(
                self._runtime.hass,
                DOMAIN,
                self._issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key="quota_exhausted",
                translation_placeholders=self._placeholders(),
            )

    def _placeholders(self) -> dict[str, str]:
        runtime = self._runtime
        return {"title": runtime.entry.title, "entity": runtime.settings.ai_task_entity or ""}

"""Set-up, reconfiguration and options."""

from dataclasses import asdict
from typing import Any, override

from homeassistant.components import conversation
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.util import dt as dt_util
import probatio

from .const import (
    CONF_AI_TASK_ENTITY,
    CONF_ARCHIVE_DAYS,
    CONF_ASK_BEFORE_REMEMBERING,
    CONF_DREAM_LIMIT,
    CONF_DREAM_MIN_QUERIES,
    CONF_DREAM_MIN_RECALLS,
    CONF_DREAM_MIN_SCORE,
    CONF_DREAM_SCHEDULE,
    CONF_DREAM_TIME_ZONE,
    CONF_DREAMING,
    CONF_EMBEDDINGS,
    CONF_LLM_AGENT,
    CONF_LLM_TIMEOUT,
    CONF_LLM_TOOLS,
    CONF_MODE,
    CONF_MODEL_FOLDER,
    CONF_SENSITIVE_ENTITIES,
    CONF_SILENT_IN_ROOM,
    CONF_SIMILARITY,
    DOMAIN,
)
from .dreaming.schedule import is_schedule
from .home.pipelines import async_pipelines
from .jobs.dreams.alarm import async_zone
from .settings import Mode, Settings


def _count(least: int, most: int) -> selector.NumberSelector:
    return selector.NumberSelector(
        {"min": least, "max": most, "mode": selector.NumberSelectorMode.BOX}
    )


_AGENT_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_LLM_AGENT): selector.ConversationAgentSelector()}
)
_OPTIONS: dict[str, selector.Selector[Any]] = {
    CONF_MODE: selector.SelectSelector(
        {"options": [mode.value for mode in Mode], "translation_key": CONF_MODE}
    ),
    CONF_LLM_TIMEOUT: selector.NumberSelector(
        {"min": 1, "max": 280, "unit_of_measurement": "s", "mode": selector.NumberSelectorMode.BOX}
    ),
    CONF_SILENT_IN_ROOM: selector.BooleanSelector(),
    CONF_SENSITIVE_ENTITIES: selector.EntitySelector({"multiple": True}),
    CONF_SIMILARITY: selector.NumberSelector({"min": 0.7, "max": 1, "step": 0.01}),
    CONF_LLM_TOOLS: selector.BooleanSelector(),
    CONF_AI_TASK_ENTITY: selector.EntitySelector({"domain": "ai_task"}),
    CONF_ASK_BEFORE_REMEMBERING: selector.BooleanSelector(),
    CONF_ARCHIVE_DAYS: selector.NumberSelector(
        {"min": 0, "max": 3650, "unit_of_measurement": "d", "mode": selector.NumberSelectorMode.BOX}
    ),
    CONF_EMBEDDINGS: selector.BooleanSelector(),
    CONF_MODEL_FOLDER: selector.TextSelector(),
    CONF_DREAMING: selector.BooleanSelector(),
    CONF_DREAM_SCHEDULE: selector.TextSelector(),
    CONF_DREAM_TIME_ZONE: selector.TextSelector(),
    CONF_DREAM_MIN_SCORE: selector.NumberSelector({"min": 0, "max": 1, "step": 0.01}),
    CONF_DREAM_MIN_RECALLS: _count(0, 100),
    CONF_DREAM_MIN_QUERIES: _count(0, 100),
    CONF_DREAM_LIMIT: _count(1, 500),
}


def _field(name: str, value: Any) -> probatio.Optional:
    # A default would come back whenever the field is cleared.
    if getattr(Settings(), name) is None:
        return probatio.Optional(name, description={"suggested_value": value})
    return probatio.Optional(name, default=value)


async def _async_option_errors(settings: Settings) -> dict[str, str]:
    errors = {}
    if not is_schedule(settings.dream_schedule, dt_util.utcnow()):
        errors[CONF_DREAM_SCHEDULE] = "bad_schedule"
    if settings.dream_time_zone and not await async_zone(settings.dream_time_zone):
        errors[CONF_DREAM_TIME_ZONE] = "bad_time_zone"
    return errors


def _agent_error(hass: HomeAssistant, agent_id: str) -> str | None:
    entry = er.async_get(hass).async_get(agent_id)
    if entry and entry.platform == DOMAIN:
        return "agent_is_eve"
    # An LLM whose server is off right now is registered, but not loaded.
    registered = entry is not None and entry.domain == conversation.DOMAIN
    return None if registered or conversation.async_get_agent_info(hass, agent_id) else "no_agent"


class EveConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for the LLM."""

    _data: dict[str, Any]

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> EveOptionsFlow:
        """Return the options flow."""
        return EveOptionsFlow()

    def _errors(self, user_input: dict[str, Any] | None) -> dict[str, str]:
        error = user_input and _agent_error(self.hass, user_input[CONF_LLM_AGENT])
        return {CONF_LLM_AGENT: error} if error else {}

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the agent that EVE stands in front of."""
        errors = self._errors(user_input)
        if user_input is None or errors:
            return self.async_show_form(step_id="user", data_schema=_AGENT_SCHEMA, errors=errors)
        self._data = user_input
        return await self.async_step_prefer_local()

    async def async_step_prefer_local(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Point out the pipelines in which Home Assistant's own matcher would be passed over."""
        names = [p.name for p in async_pipelines(self.hass) if not p.prefer_local_intents]
        if names and user_input is None:
            return self.async_show_form(
                step_id="prefer_local", description_placeholders={"pipelines": ", ".join(names)}
            )
        return self.async_create_entry(title="EVE Assist", data=self._data)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose another agent. What was learned stays."""
        entry, errors = self._get_reconfigure_entry(), self._errors(user_input)
        if user_input is None or errors:
            schema = self.add_suggested_values_to_schema(_AGENT_SCHEMA, user_input or entry.data)
            return self.async_show_form(step_id="reconfigure", data_schema=schema, errors=errors)
        return self.async_update_reload_and_abort(entry, data_updates=user_input)


class EveOptionsFlow(OptionsFlowWithReload):
    """Shows every option on one page."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Change the options."""
        errors = await _async_option_errors(Settings.of(user_input or {}))
        if user_input is not None and not errors:
            return self.async_create_entry(data=user_input)
        current = asdict(Settings.of(user_input or self.config_entry.options))
        current[CONF_SENSITIVE_ENTITIES] = list(current[CONF_SENSITIVE_ENTITIES])
        schema = {_field(name, current[name]): _OPTIONS[name] for name in _OPTIONS}
        return self.async_show_form(
            step_id="init", data_schema=probatio.Schema(schema), errors=errors
        )

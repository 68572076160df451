"""The options dialog. It groups the options, which are stored flat."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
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
    CONF_PRIMER,
    CONF_SECOND_LLM,
    CONF_SENSITIVE_ENTITIES,
    CONF_SILENT_IN_ROOM,
    CONF_SIMILARITY,
)
from .dreams.schedule import async_zone, is_schedule
from .home.agents import async_agent_exists, async_is_eve
from .settings import Mode, Settings


def _number(least: int, most: int, unit: str | None = None) -> selector.NumberSelector:
    config = selector.NumberSelectorConfig(
        min=least, max=most, mode=selector.NumberSelectorMode.BOX
    )
    if unit:
        config["unit_of_measurement"] = unit
    return selector.NumberSelector(config)


_DREAMS = "dreams"
_LLM = "llm"
_MODE = selector.SelectSelector(
    {"options": [mode.value for mode in Mode], "translation_key": CONF_MODE}
)
_SECTIONS: dict[str, dict[str, selector.Selector[Any]]] = {
    "commands": {
        CONF_PRIMER: selector.BooleanSelector(),
        CONF_SILENT_IN_ROOM: selector.BooleanSelector(),
        CONF_SENSITIVE_ENTITIES: selector.EntitySelector({"multiple": True}),
        CONF_SIMILARITY: selector.NumberSelector({"min": 0.7, "max": 1, "step": 0.01}),
    },
    _LLM: {
        CONF_LLM_TIMEOUT: _number(1, 280, "s"),
        CONF_LLM_TOOLS: selector.BooleanSelector(),
        CONF_SECOND_LLM: selector.ConversationAgentSelector(),
    },
    "memory": {
        CONF_AI_TASK_ENTITY: selector.EntitySelector({"domain": "ai_task"}),
        CONF_ASK_BEFORE_REMEMBERING: selector.BooleanSelector(),
        CONF_ARCHIVE_DAYS: _number(0, 3650, "d"),
    },
    "search": {
        CONF_EMBEDDINGS: selector.BooleanSelector(),
        CONF_MODEL_FOLDER: selector.TextSelector(),
    },
    _DREAMS: {
        CONF_DREAMING: selector.BooleanSelector(),
        CONF_DREAM_SCHEDULE: selector.TextSelector(),
        CONF_DREAM_TIME_ZONE: selector.TextSelector(),
        CONF_DREAM_MIN_SCORE: selector.NumberSelector({"min": 0, "max": 1, "step": 0.01}),
        CONF_DREAM_MIN_RECALLS: _number(0, 100),
        CONF_DREAM_MIN_QUERIES: _number(0, 100),
        CONF_DREAM_LIMIT: _number(1, 500),
    },
}


def _field(name: str, value: Any) -> probatio.Optional:
    # A default would come back whenever the field is cleared.
    if getattr(Settings(), name) is None:
        return probatio.Optional(name, description={"suggested_value": value})
    return probatio.Optional(name, default=value)


def _schema(settings: Settings, errors: Mapping[str, str]) -> probatio.Schema:
    current = asdict(settings)
    current[CONF_SENSITIVE_ENTITIES] = list(settings.sensitive_entities)
    schema: dict[probatio.Optional, Any] = {_field(CONF_MODE, settings.mode): _MODE}
    for title, selectors in _SECTIONS.items():
        fields = {_field(name, current[name]): each for name, each in selectors.items()}
        # A section has no default: the frontend would show that in place of its fields' values.
        schema[probatio.Optional(title)] = section(
            probatio.Schema(fields), {"collapsed": title not in errors}
        )
    return probatio.Schema(schema)


def _flattened(form: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options to store. A section that was not sent keeps its values."""
    options = {CONF_MODE: form[CONF_MODE]}
    for title, names in _SECTIONS.items():
        values = form.get(title, before)
        options |= {name: values[name] for name in names if name in values}
    return options


async def _async_errors(settings: Settings) -> dict[str, str]:
    # The frontend shows a section's error, but none of a field inside it.
    if not is_schedule(settings.dream_schedule, dt_util.utcnow()):
        return {_DREAMS: "bad_schedule"}
    if settings.dream_time_zone and not await async_zone(settings.dream_time_zone):
        return {_DREAMS: "bad_time_zone"}
    return {}


class EveOptionsFlow(OptionsFlowWithReload):
    """Shows the mode, and every other option in a section."""

    def _second_llm_errors(self, agent_id: str | None) -> dict[str, str]:
        if not agent_id:
            return {}
        if agent_id == self.config_entry.data[CONF_LLM_AGENT]:
            return {_LLM: "second_is_first"}
        # The built-in agent drops words that it does not know, "don't" among them.
        if agent_id == HOME_ASSISTANT_AGENT or async_is_eve(self.hass, agent_id):
            return {_LLM: "second_is_no_llm"}
        return {} if async_agent_exists(self.hass, agent_id) else {_LLM: "no_second_llm"}

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Change the options."""
        options: Mapping[str, Any] = self.config_entry.options
        errors: dict[str, str] = {}
        if user_input is not None:
            options = _flattened(user_input, options)
            errors = await _async_errors(Settings.of(options))
            errors |= self._second_llm_errors(options.get(CONF_SECOND_LLM))
            if not errors:
                return self.async_create_entry(data=options)
        schema = _schema(Settings.of(options), errors)
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

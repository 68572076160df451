"""Set-up and reconfiguration."""

from collections.abc import Sequence
from itertools import count
from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector
import probatio

from .const import CONF_LLM_AGENT, CONF_SECOND_LLM, DOMAIN
from .home.agents import async_agent_exists, async_agent_name, async_is_eve, async_llm_in_use
from .home.assistants import async_join_assistants
from .home.pipelines import async_pipelines, async_pipelines_of
from .options_flow import EveOptionsFlow

_NAME = "EVE Assist"
_ASSISTANTS = "assistants"


def _agent_field(suggested: str) -> dict[Any, Any]:
    # Without a value to start from, the frontend draws none of the form.
    key = probatio.Required(CONF_LLM_AGENT, description={"suggested_value": suggested})
    return {key: selector.ConversationAgentSelector()}


def _assistants_field(hass: HomeAssistant, ticked: Sequence[str]) -> dict[Any, Any]:
    options = []
    for pipeline in async_pipelines(hass):
        agent = async_agent_name(hass, pipeline.conversation_engine)
        label = pipeline.name if agent == pipeline.name else f"{pipeline.name} ({agent})"
        options.append(selector.SelectOptionDict(value=pipeline.id, label=label))
    if not options:
        return {}
    key = probatio.Optional(_ASSISTANTS, description={"suggested_value": list(ticked)})
    mode = selector.SelectSelectorMode.LIST
    return {key: selector.SelectSelector({"options": options, "multiple": True, "mode": mode})}


def _assistants_of(hass: HomeAssistant, agent_id: str) -> list[str]:
    return [pipeline.id for pipeline in async_pipelines_of(hass, agent_id)]


def _agent_errors(hass: HomeAssistant, agent_id: str) -> dict[str, str]:
    if async_is_eve(hass, agent_id):
        return {CONF_LLM_AGENT: "agent_is_eve"}
    return {} if async_agent_exists(hass, agent_id) else {CONF_LLM_AGENT: "no_agent"}


def _free_title(hass: HomeAssistant) -> str:
    taken = {entry.title for entry in hass.config_entries.async_entries(DOMAIN)}
    if _NAME not in taken:
        return _NAME
    return next(title for number in count(2) if (title := f"{_NAME} {number}") not in taken)


class EveConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for the LLM, and for the voice assistants that shall use EVE."""

    _agent_id: str
    _preselected: Sequence[str] = ()
    _chosen: Sequence[str] = ()

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> EveOptionsFlow:
        """Return the options flow."""
        return EveOptionsFlow()

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the agent that EVE stands in front of, and where."""
        if user_input is None:
            self._agent_id = async_llm_in_use(self.hass)
            self._preselected = _assistants_of(self.hass, self._agent_id)
            return self._show_user_form(self._preselected, errors={})
        self._agent_id = user_input[CONF_LLM_AGENT]
        ticked = user_input.get(_ASSISTANTS, [])
        if errors := _agent_errors(self.hass, self._agent_id):
            return self._show_user_form(ticked, errors)
        # Ticks that were made for another LLM would move assistants away from theirs unasked.
        untouched = bool(ticked) and set(ticked) == set(self._preselected)
        if untouched and set(ticked) != set(_assistants_of(self.hass, self._agent_id)):
            return await self.async_step_assistants()
        return await self.async_step_assistants(user_input)

    def _show_user_form(self, ticked: Sequence[str], errors: dict[str, str]) -> ConfigFlowResult:
        fields = _agent_field(self._agent_id) | _assistants_field(self.hass, ticked)
        return self.async_show_form(
            step_id="user", data_schema=probatio.Schema(fields), errors=errors
        )

    async def async_step_assistants(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose the assistants again, for an LLM other than the suggested one."""
        if user_input is None:
            field = _assistants_field(self.hass, _assistants_of(self.hass, self._agent_id))
            return self.async_show_form(
                step_id="assistants",
                data_schema=probatio.Schema(field),
                description_placeholders={"agent": async_agent_name(self.hass, self._agent_id)},
            )
        self._chosen = user_input.get(_ASSISTANTS, [])
        return self.async_create_entry(
            title=_free_title(self.hass), data={CONF_LLM_AGENT: self._agent_id}
        )

    @override
    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        """Put EVE into the assistants, now that its agent exists, and say what came of it."""
        names = await async_join_assistants(self.hass, result["result"], self._chosen)
        result["description"] = "in_assistants" if names else "in_no_assistant"
        result["description_placeholders"] = {"assistants": ", ".join(names)}
        return result

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose another agent. What was learned stays."""
        entry = self._get_reconfigure_entry()
        agent_id = (user_input or entry.data)[CONF_LLM_AGENT]
        errors = _agent_errors(self.hass, agent_id)
        if user_input is None:
            agent_id = async_llm_in_use(self.hass) if errors else agent_id
            errors = {}
        elif not errors:
            options = dict(entry.options)
            if options.get(CONF_SECOND_LLM) == agent_id:
                del options[CONF_SECOND_LLM]
            return self.async_update_reload_and_abort(
                entry, data_updates=user_input, options=options, reason="reconfigure_successful"
            )
        return self.async_show_form(
            step_id="reconfigure",
            data_schema=probatio.Schema(_agent_field(agent_id)),
            errors=errors,
        )

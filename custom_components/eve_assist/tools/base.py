"""What all of EVE's tools share."""

from abc import abstractmethod
from typing import Any, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm

from ..const import DOMAIN
from ..learning.text import read
from ..model.home import Name
from ..turn.eve import Eve
from ..turn.turn import Turn


@callback
def async_forwarded_turn(hass: HomeAssistant, context: llm.LLMContext) -> tuple[Eve, Turn] | None:
    """Return the turn that an LLM is working on, if EVE forwarded it and offers its tools."""
    for entry in hass.config_entries.async_loaded_entries(DOMAIN):
        eve: Eve = entry.runtime_data
        if eve.settings.llm_tools and context.context and context.context.id in eve.forwarded:
            return eve, eve.forwarded[context.context.id]
    return None


def require_quoted(turn: Turn, *quotes: str) -> None:
    """Refuse words that the user did not say in this turn: a web page must not teach EVE."""
    said = f" {' '.join(read(turn.utterance.text).words)} "
    for quote in quotes:
        words = read(quote).words
        if not words or f" {' '.join(words)} " not in said:
            raise HomeAssistantError(f"'{quote}' is not a quote from the user's last message")


async def async_names_called(eve: Eve, turn: Turn, text: str) -> tuple[Name, ...]:
    """Return what bears exactly this name."""
    learner = await eve.knowledge.async_learner(turn.utterance.language)
    tokens = learner.hear(text, eve.view).tokens
    if len(tokens) != 1 or not tokens[0].names:
        raise HomeAssistantError(f"No device or room is called '{text}'")
    return tokens[0].names


class EveTool(llm.Tool):
    """Checks the turn and the arguments on every call. A tool list may outlive its turn."""

    integration = DOMAIN
    annotations = llm.ToolAnnotations(destructive=False, idempotent=True, open_world=False)

    @abstractmethod
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Do the tool's work."""

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Run the tool. Any other exception than these would abort the LLM's turn."""
        if (found := async_forwarded_turn(hass, llm_context)) is None:
            raise HomeAssistantError("This tool is not available in this turn")
        args = self.parameters(tool_input.tool_args)
        try:
            return llm.ToolResult(await self.async_run(*found, args))
        except HomeAssistantError:
            raise
        except Exception as error:
            raise HomeAssistantError("EVE Assist could not store this") from error

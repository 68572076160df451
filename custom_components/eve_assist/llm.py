"""Adds EVE's tools to the Assist API, in the turns that EVE forwarded."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import LLM_API_ASSIST, LLMContext

from .tools.base import async_forwarded_turn
from .tools.more import MoreTool
from .tools.recall import RecallTool
from .tools.remember import RememberTool

_TOOLS = (RememberTool(), RecallTool(), MoreTool())


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Return the tools for one turn."""
    if api_id != LLM_API_ASSIST or async_forwarded_turn(hass, llm_context) is None:
        return None
    return LLMTools(tools=list(_TOOLS))

"""What all of EVE's tools share."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import probatio

from ..const import DOMAIN
from ..errors import explained
from ..eve import Eve
from ..memory.claims.phrases import as_said
from ..model.home import Name
from ..turn.finish import LONGEST_KEPT, tells_secret
from ..turn.turn import Turn


@callback
def async_forwarded_turn(hass: HomeAssistant, context: llm.LLMContext) -> tuple[Eve, Turn] | None:
    """Return the turn that an LLM is working on, if EVE forwarded it and offers its tools."""
    for entry in hass.config_entries.async_loaded_entries(DOMAIN):
        eve: Eve = entry.runtime_data
        if eve.settings.llm_tools and context.context and context.context.id in eve.agent.forwarded:
            return eve, eve.agent.forwarded[context.context.id]
    return None


def verbatim(turn: Turn, quote: str) -> str:
    """Return a quote as the user said it in this turn. A web page must not teach EVE."""
    if (said := as_said(quote, turn.utterance.text[:LONGEST_KEPT])) is None:
        raise HomeAssistantError(f"'{quote}' is not a quote from the user's last message")
    return said


def require_quoted(turn: Turn, *quotes: str) -> None:
    """Refuse words that the user did not say in this turn."""
    for quote in quotes:
        verbatim(turn, quote)


def require_learning(eve: Eve) -> None:
    """Refuse to store anything while the switch is off."""
    if eve.runtime.paused:
        raise HomeAssistantError("Learning is paused, so nothing is stored. Tell the user so")


def require_no_secret(turn: Turn) -> None:
    """Refuse to store any part of a sentence with a secret: "4711" alone looks harmless."""
    if tells_secret(turn):
        raise HomeAssistantError("Passwords, codes and keys are never stored. Tell the user so")


def may_be_steered(turn: Turn) -> bool:
    """Return whether the LLM has seen a stranger's text, be it only a stored copy."""
    calls = (c for e in turn.chat_log.content if e.role == "assistant" for c in e.tool_calls or ())
    reads_copy = any(call.tool_args.get("tool") in ("read", "search_archive") for call in calls)
    return turn.has_read_outside or turn.resumes or reads_copy


async def async_names_called(eve: Eve, turn: Turn, text: str) -> tuple[Name, ...]:
    """Return what bears exactly this name."""
    learner = await eve.commands.async_learner(turn.utterance.language)
    tokens = learner.hear(text, eve.home).tokens
    if len(tokens) != 1 or not tokens[0].names:
        raise HomeAssistantError(f"No device or room is called '{text}'")
    return tokens[0].names


class EveTool(llm.Tool):
    """Checks the turn and the arguments on every call. A tool list may outlive its turn."""

    integration = DOMAIN
    annotations = llm.ToolAnnotations(destructive=False, idempotent=True, open_world=False)

    rare_parameters: ClassVar[Mapping[Any, Any]] = {}
    """Accepted, but only named in the tool's manual: every offered word costs each request."""

    @property
    def all_parameters(self) -> probatio.Schema:
        """The schema that arguments are held against."""
        return self.parameters.extend(dict(self.rare_parameters))

    def checked(self, args: dict[str, Any]) -> dict[str, Any]:
        """Validate arguments. Models send null or "" for those that they mean to leave out."""
        required = {
            str(key) for key in self.parameters.schema if isinstance(key, probatio.Required)
        }
        given = {k: v for k, v in args.items() if k in required or v not in (None, "")}
        return dict(self.all_parameters(given))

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
        args = self.checked(tool_input.tool_args)
        try:
            with explained():
                return llm.ToolResult(await self.async_run(*found, args))
        except HomeAssistantError, probatio.Invalid:
            raise
        except Exception as error:
            raise HomeAssistantError("EVE Assist could not do this") from error

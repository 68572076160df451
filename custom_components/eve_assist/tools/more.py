"""One tool that stands for all the rare ones, because small models drown in tools."""

import json
from typing import Any, override

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..turn.turn import Turn
from .archive import ArchiveTool
from .base import EveTool
from .forget import ForgetTool
from .journal import CheckpointTool, ReadTool
from .lesson import LessonTool
from .reading import ReadingTool
from .recall import ListTool, RecallTool
from .remember import RememberTool

_TOOLS: dict[str, EveTool] = {
    tool.name.removeprefix(f"{DOMAIN}__"): tool
    for tool in (
        ForgetTool(),
        ListTool(),
        ArchiveTool(),
        ReadTool(),
        CheckpointTool(),
        LessonTool(),
        ReadingTool(),
        RecallTool(),
        RememberTool(),
    )
}


def _manual(tool: EveTool) -> dict[str, Any]:
    return {"description": tool.description, "arguments": probatio.to_openapi(tool.all_parameters)}


class MoreTool(EveTool):
    """Describes a rare tool, or runs it."""

    name = f"{DOMAIN}__more"
    title = "More memory tools"
    description = (
        "Tools: forget, list (memories), search_archive (old chats), lesson (the user defines a"
        " word), explain (an action depended on time or state), checkpoint (long task)."
        " Omit arguments for help."
    )
    annotations = llm.ToolAnnotations(destructive=True, idempotent=True, open_world=False)
    parameters = probatio.Schema(
        {
            probatio.Required("tool"): str,
            probatio.Optional("arguments", description="JSON"): str,
        }
    )

    @override
    def checked(self, args: dict[str, Any]) -> dict[str, Any]:
        """Take an object too, which models send although a string is asked for."""
        if isinstance(args.get("arguments"), dict):
            args = args | {"arguments": json.dumps(args["arguments"])}
        return super().checked(args)

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Run the tool. Wrong arguments are answered with its manual."""
        tool = _TOOLS.get(args["tool"])
        if tool is None:
            raise HomeAssistantError(f"The tools are: {', '.join(_TOOLS)}")
        if "arguments" not in args:
            return _manual(tool)
        try:
            given = json.loads(args["arguments"])
            arguments = tool.checked(given) if isinstance(given, dict) else tool.parameters(given)
        except (ValueError, probatio.Invalid) as error:
            raise HomeAssistantError(
                f"{error}. The tool is: {json.dumps(_manual(tool))}"
            ) from error
        return await tool.async_run(eve, turn, arguments)

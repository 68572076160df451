"""The tool through which the LLM passes on what a user says about words."""

from typing import Any, override

from homeassistant.exceptions import HomeAssistantError
import probatio

from ..commands.teach import Teacher
from ..const import DOMAIN
from ..eve import Eve
from ..model.experience import WordRelation
from ..model.plan import RUNNERS
from ..turn.turn import Turn
from .base import EveTool, async_names_called, require_learning, require_no_secret, require_quoted

_BIND = "bind"


class LessonTool(EveTool):
    """Stores a synonym, a difference, a nickname or a binding."""

    name = f"{DOMAIN}__lesson"
    title = "Teach EVE Assist"
    description = (
        "Only when the user explains what their words mean. kind 'same': words and meaning are"
        " interchangeable. 'different': they must not be confused. 'nickname': words is a new name"
        " for the device or room named in meaning. 'bind': saying words shall run the scene or"
        " script named in meaning. Copy both exactly from the user's last message."
    )
    parameters = probatio.Schema(
        {
            probatio.Required("kind"): probatio.In([*(kind.value for kind in WordRelation), _BIND]),
            probatio.Required("words"): str,
            probatio.Required("meaning"): str,
        }
    )

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Store the lesson, if both of its halves are the user's own words."""
        kind, words, meaning = args["kind"], args["words"], args["meaning"]
        require_learning(eve)
        require_no_secret(turn)
        require_quoted(turn, words, meaning)
        teacher = Teacher(eve.commands, turn.utterance.language, turn.context.user_id)
        if kind in (WordRelation.SAME, WordRelation.DIFFERENT):
            return {"id": (await teacher.async_relate(words, WordRelation(kind), meaning)).id}
        name, *others = await async_names_called(eve, turn, meaning)
        if others:
            raise HomeAssistantError(f"More than one thing is called '{meaning}'")
        if kind == WordRelation.NICKNAME:
            return {"id": (await teacher.async_nickname(words, name.scope, name.id)).id}
        if name.domain not in RUNNERS:
            raise HomeAssistantError(f"'{meaning}' is neither a scene nor a script")
        taught, *_ = await teacher.async_bind(words, name.id, name.domain)
        return {"id": taught.experience.id, "waits_for_approval": bool(taught.approval_id)}

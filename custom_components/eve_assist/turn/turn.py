"""One sentence on its way through EVE."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.util.ulid import ulid_now

from ..model.decision import Utterance
from ..model.experience import Experience, Reading, Source
from ..model.plan import Plan


@dataclass(slots=True)
class Turn:
    """What the parts of EVE share about a turn."""

    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    utterance: Utterance
    context: Context
    """For this turn's actions alone, so that they can be told from everyone else's."""
    id: str = field(default_factory=ulid_now)
    spent: bool = False
    """Something may have been done, so the turn must not be handed to anyone else."""
    earlier: Sequence[conversation.Content] = ()
    undoes: bool = False
    reading: tuple[Reading, list[frozenset[str]]] | None = None
    """The LLM's own account, and for each target that it names, the ids of that name."""

    @property
    def speaker(self) -> str | None:
        """The satellite, or else the user."""
        user_input = self.user_input
        return user_input.satellite_id or user_input.device_id or user_input.context.user_id

    def experience(self, source: Source, plan: Plan) -> Experience:
        """Return the bare record of this turn."""
        return Experience(
            self.id,
            self.chat_log.conversation_id,
            self.utterance.at,
            self.utterance.text,
            self.utterance.language,
            source,
            plan,
            room=self.utterance.room,
            user_id=self.context.user_id,
        )

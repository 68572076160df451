"""One sentence on its way through EVE."""

from collections.abc import Sequence

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.util.ulid import ulid_now
from msgspec import Struct, field

from ..commands.learner.objections import Objection
from ..commands.learner.situation import Situation
from ..const import DOMAIN
from ..home.best_hit import Hits
from ..home.tool_use import ToolUse
from ..memory.claims.phrases import RememberRequest
from ..model.claim import Claim
from ..model.decision import Act, Advise, Utterance
from ..model.event import Trace
from ..model.experience import Experience, Reading, Source
from ..model.forgetting import ForgetRequest
from ..model.plan import Plan
from .deed import Deed


class Held(Struct, frozen=True):
    """A plan that waits for the LLM, because EVE was told something about it."""

    proposal: Act | Advise
    claims: tuple[Claim, ...]
    is_clear: bool
    """If not, the claims only share some words with it."""


class Offer(Struct, frozen=True):
    """What a yes would erase, and the question that reads it back."""

    request: ForgetRequest
    question: str


class Proposed(Struct, frozen=True):
    """A likely reading of a sentence, and the question that reads it out."""

    turn_id: str
    utterance: Utterance
    act: Act
    question: str
    may_teach: bool
    is_open: bool = True
    """If not, the turn that follows it is too late or someone else's."""


class Turn(Struct):
    """What the parts of EVE share about a turn."""

    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    utterance: Utterance
    context: Context
    """For this turn's actions alone, so that they can be told from everyone else's."""
    id: str = field(default_factory=ulid_now)
    is_dry: bool = False
    """It is only decided, and must leave no trace."""
    found_no_llm: bool = False
    """They have been tried, and are not asked a second time."""
    spent: bool = False
    """Something may have been done, so the turn must not be handed to anyone else."""
    earlier: Sequence[conversation.Content] = ()
    asked: str | None = None
    """The reply that the sentence answers. Empty if a sound opened the conversation."""
    may_echo: bool = False
    """Another satellite has just heard the same words, so they are no evidence of their own."""
    reply: str = ""
    """All that the LLM said."""
    undoes: bool = False
    last_deed: Deed | None = None
    """What the turn right before it did, if that was an action."""
    follows_up: bool = False
    objection: Objection = Objection.NONE
    """To the last action, going by the words."""
    is_taught: bool = False
    """A person has taught or confirmed this sentence."""
    hits: Hits = field(default_factory=dict)
    """What EVE's own searches found."""
    done: Plan = ()
    """What the LLM did."""
    tool_uses: Sequence[ToolUse] = ()
    acted: bool = False
    """It was more than talk, even if `done` shows nothing."""
    unanswered: bool = False
    """It is an objection that nobody but EVE could answer."""
    llm_agent: str | None = None
    """The LLM that took the turn."""
    llm_error: str = ""
    """What the user is to hear if the LLM refused the turn and nobody else can take it."""
    parsed: Situation | None = None
    """None if the learner was not ready."""
    held: Held | None = None
    request: RememberRequest | None = None
    """What the sentence asks to have remembered."""
    user_id: str | None = None
    """Whose turn it is. A satellite's or an automation's is the household's, whoever runs it."""
    automated: bool = False
    on_record: bool = True
    """If not, none of its words are stored."""
    recalled: list[Claim] = field(default_factory=list)
    """What the LLM was handed."""
    stored: list[Claim] = field(default_factory=list)
    resumes: bool = False
    """The LLM was given a checkpoint of a long task."""
    leans_on_memory: bool = False
    offer: Offer | None = None
    """What the LLM wants to have forgotten."""
    to_confirm: Offer | None = None
    """What the last turn offered to forget."""
    proposed: Proposed | None = None
    """What the last turn offered to do."""
    start: int = 0
    """Where the chat log goes on after the sentence."""
    reading: tuple[Reading, list[frozenset[str]]] | None = None
    """The LLM's own account, and for each target that it names, the ids of that name."""

    @property
    def speaker(self) -> str | None:
        """The satellite, or else the user."""
        user_input = self.user_input
        return user_input.satellite_id or user_input.device_id or user_input.context.user_id

    @property
    def owner(self) -> str | None:
        """The user, or else the satellite. An automation's turn has neither."""
        heard_by = self.user_input.satellite_id or self.user_input.device_id
        return None if self.automated else self.user_id or heard_by

    @property
    def has_read_outside(self) -> bool:
        """Whether the LLM has seen a tool's result, which a stranger may have written."""
        results = (each for each in self.chat_log.content if each.role == "tool_result")
        return any(DOMAIN not in each.tool_name for each in results)

    @property
    def trace(self) -> Trace:
        """What its events belong to."""
        return Trace(self.chat_log.conversation_id, self.id, self.user_id)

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
            user_id=self.user_id,
        )

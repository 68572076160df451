"""What the turns of one entry share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..commands.manager import Commands
from ..commands.second_opinion import SecondOpinion
from ..home.aftermath import Aftermath
from ..home.footprint import Footprint
from ..home.origins import Origins
from ..home.view import HomeView
from ..memory.finder import Finder
from ..memory.forget import Forgetting
from ..memory.manager import ClaimStore
from ..memory.recall import Recall
from ..model.experience import Experience
from ..questions.manager import Answers
from ..runtime import Runtime, Stop
from ..settings import Settings
from ..transcripts.journal import Journal
from .deed import KeptPhrase
from .hearings import Hearings
from .history import History
from .llm_link import LlmLink
from .questions import Questions
from .told import Told
from .turn import Turn

_FOLLOWED_ACTIONS = 20


@dataclass(kw_only=True)
class Agent:
    """The parts that a turn calls on, and what outlasts it."""

    runtime: Runtime
    commands: Commands
    second_opinion: SecondOpinion
    memory: ClaimStore
    finder: Finder
    recall: Recall
    forgetting: Forgetting
    journal: Journal
    origins: Origins
    llm: LlmLink
    second_llm: LlmLink | None
    told: Told
    history: History
    answers: Answers
    last_answers: LimitedSizeDict[str, tuple[float, Experience, bool]] = field(
        default_factory=lambda: LimitedSizeDict(size_limit=100)
    )
    """By conversation and by speaker: when EVE answered what, and whether that is on record."""
    kept_phrases: LimitedSizeDict[str, KeptPhrase] = field(
        default_factory=lambda: LimitedSizeDict(size_limit=100)
    )
    """By speaker, until that one's next turn."""
    questions: Questions = field(default_factory=Questions)
    hearings: Hearings = field(default_factory=Hearings)
    aftermaths: list[Aftermath] = field(default_factory=list)
    """Of the latest actions, oldest first."""

    @property
    def hass(self) -> HomeAssistant:
        """The running Home Assistant."""
        return self.runtime.hass

    @property
    def settings(self) -> Settings:
        """The entry's options."""
        return self.runtime.settings

    @property
    def home(self) -> HomeView:
        """The registries and states."""
        return self.commands.home

    @property
    def llms(self) -> list[LlmLink]:
        """In the order in which they are asked."""
        return [self.llm, self.second_llm] if self.second_llm else [self.llm]

    @property
    def controls_home(self) -> bool:
        """Whether the first LLM that exists says that it can control the home."""
        return next((link.controls_home for link in self.llms if link.exists), False)

    @property
    def forwarded(self) -> dict[str, Turn]:
        """The turns that the LLM is working on, by their context's id. They outlast a reload."""
        return self.history.forwarded

    async def async_successor(self) -> Agent:
        """Return the agent that runs now: the entry may have reloaded while the LLM thought."""
        entry = self.runtime.entry
        async with entry.setup_lock:
            is_loaded = entry.state is ConfigEntryState.LOADED
            return cast("Agent", entry.runtime_data.agent) if is_loaded else self

    @callback
    def async_start(self) -> list[Stop]:
        """Follow the LLM and who is behind each context. Returns what stops that."""
        return [
            *self.origins.async_start(),
            *(stop for link in self.llms for stop in link.async_start()),
            *self.told.async_start(),
            self.questions.openings.async_start(self.hass),
        ]

    def follow_devices(
        self, footprint: Footprint, context: Context, reversed_: Callable[[], None] = lambda: None
    ) -> None:
        """Fill in a footprint for a moment longer, and call back if a person reverses it."""
        self.aftermaths.append(Aftermath(self.home, self.origins, footprint, context, reversed_))
        if len(self.aftermaths) > _FOLLOWED_ACTIONS:
            self.aftermaths.pop(0).close()

    def close_aftermaths(self) -> None:
        """Stop following the devices that were moved."""
        for aftermath in self.aftermaths:
            aftermath.close()

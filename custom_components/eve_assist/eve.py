"""The parts of one entry, and their start and end."""

from contextlib import suppress
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Event, HomeAssistant, callback

from .commands.manager import Commands
from .commands.primers import async_drop_primers
from .commands.second_opinion import SecondOpinion
from .commands.upkeep import Upkeep
from .const import DOMAIN
from .dreams.diary import Diary
from .dreams.manager import Dreamer
from .dreams.schedule import DreamSchedule
from .errors import invalid
from .extraction.manager import Extraction
from .health.monitor import Health
from .health.retention import Cleanup
from .health.store_watch import StoreWatch
from .home.origins import Origins
from .home.things import Things
from .home.view import HomeView
from .memory.departures import Departures
from .memory.finder import Finder
from .memory.forget import Forgetting
from .memory.indexer import Indexing
from .memory.inventory import Inventory
from .memory.manager import ClaimStore
from .memory.recall import Recall
from .memory.tool_schemas import ToolSchemas
from .model.run import RunKind
from .notes.manager import Notebook
from .questions.manager import Answers
from .runtime import TURN_FINISHED, FinishedTurn, Runtime
from .store.faults import StoreError
from .transcripts.archive import Archive
from .transcripts.journal import Journal
from .turn.agent import Agent
from .turn.history import async_drop_history, async_history_of
from .turn.llm_link import LlmLink, SecondLlmLink
from .turn.told import Told

type EveConfigEntry = ConfigEntry[Eve]


class Eve:
    """Everything that one config entry runs."""

    def __init__(self, hass: HomeAssistant, entry: EveConfigEntry) -> None:
        runtime = Runtime(hass, entry)
        self.hass = hass
        self.entry = entry
        self.runtime = runtime
        self.settings = runtime.settings
        self.store = runtime.store
        self.home = HomeView(hass)
        self.origins = Origins(hass)
        self.commands = Commands(runtime, self.home)
        self.second_opinion = SecondOpinion(runtime, self.commands)
        self.memory = ClaimStore(runtime, Things(hass))
        self.finder = Finder(runtime, self.memory)
        self.recall = Recall(runtime, self.memory, self.finder)
        self.indexing = Indexing(runtime, self.memory, self.finder)
        self.extraction = Extraction(runtime, self.memory, self.finder)
        self.archive = Archive(runtime)
        self.journal = Journal(runtime)
        self.health = Health(runtime, self.memory, self.extraction)
        upkeep = Upkeep(runtime, self.commands, self.home, self.commands.async_decide)
        self.diary = Diary(runtime, self.memory, upkeep)
        self.notebook = Notebook(runtime, self.memory, self.diary.async_markdown)
        self.forgetting = Forgetting(
            runtime,
            self.memory,
            notes=self.notebook,
            relearn=self.commands.async_relearn,
            drop_caches=self._async_drop_recent_words,
        )
        self.dreamer = Dreamer(runtime, self.memory, self.finder, upkeep, self.notebook)
        dream = partial(self.dreamer.async_dream, RunKind.SCHEDULED)
        self.dream_schedule = DreamSchedule(runtime, dream)
        llm = LlmLink(hass, entry)
        told = Told(runtime, self.memory, llm)
        self.commands.told_names = told.nicknames
        self.agent = Agent(
            runtime=runtime,
            commands=self.commands,
            second_opinion=self.second_opinion,
            memory=self.memory,
            finder=self.finder,
            recall=self.recall,
            forgetting=self.forgetting,
            journal=self.journal,
            origins=self.origins,
            llm=llm,
            second_llm=SecondLlmLink(hass, entry) if self.settings.second_llm else None,
            told=told,
            answers=Answers(self.home),
            history=async_history_of(hass, entry.entry_id),
        )

    @callback
    def async_start(self) -> None:
        """Start listening. What was learned is read in the background."""
        runtime = self.runtime
        on_unload = self.entry.async_on_unload
        # First, so that it sees a fault in the very first read.
        on_unload(StoreWatch(runtime).async_start())
        runtime.in_background(runtime.clock.async_note())
        runtime.in_background(self.memory.async_load())
        for part in (
            self.home,
            self.agent,
            self.memory.things,
            self.finder,
            self.indexing,
            self.archive,
            self.journal,
            self.extraction,
            self.health,
            self.notebook,
            self.dream_schedule,
            Inventory(runtime, self.memory),
            ToolSchemas(runtime, self.memory),
            Cleanup(runtime, self.memory),
            self.commands,
            self.second_opinion,
            Departures(runtime, self.memory, self.forgetting),
        ):
            for stop in part.async_start():
                on_unload(stop)
        on_unload(runtime.live_turns.stop)
        on_unload(runtime.listen(TURN_FINISHED, self._keep_off_record))
        on_unload(self.hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self.async_stop))

    def _keep_off_record(self, turn: FinishedTurn) -> None:
        if not turn.on_record:
            self.runtime.in_background(self._async_drop_recent_words())

    async def _async_drop_recent_words(self) -> None:
        """Empty the caches, which hold the words of secrets and of what is forgotten too."""
        await self.hass.async_add_executor_job(self.finder.index.drop_queries)
        self.commands.drop_lately_heard()

    async def async_stop(self, _: Event | None = None) -> None:
        """Stop following devices, and close the store once its writes are done."""
        self.agent.close_aftermaths()
        with suppress(StoreError):
            await self.runtime.async_save_events()
            await self.commands.approvals.async_keep_all()
            await self.runtime.clock.async_note()
        await self.store.async_close()

    async def async_unload(self) -> None:
        """Stop, and keep only the last turns and the primers in memory, for after a reload."""
        await self.async_stop()
        await self._async_drop_recent_words()
        await self.commands.async_stop()
        if self.entry.disabled_by:
            async_drop_history(self.hass, self.entry.entry_id)
            async_drop_primers(self.hass, self.entry.entry_id)


@callback
def async_get_eve(hass: HomeAssistant, entry_id: str | None) -> Eve:
    """Return the entry with an id, or the only one."""
    entries: list[EveConfigEntry] = [
        entry
        for entry in hass.config_entries.async_loaded_entries(DOMAIN)
        if entry_id in (None, entry.entry_id)
    ]
    if len(entries) != 1:
        raise invalid("several_entries" if entries else "no_entry")
    return entries[0].runtime_data

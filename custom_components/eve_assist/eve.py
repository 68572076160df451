"""The parts of one entry, and their start and end."""

from contextlib import suppress
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .commands.approvals import Approvals
from .commands.learner.decide import decide
from .commands.manager import Commands
from .commands.upkeep import Upkeep
from .const import CONF_SENSITIVE_ENTITIES, DOMAIN
from .dreams.diary import Diary
from .dreams.manager import Dreamer
from .dreams.schedule import DreamSchedule
from .errors import NotReadyError, invalid
from .extraction.manager import Extraction
from .health.monitor import Health
from .health.retention import Cleanup
from .health.store_watch import StoreWatch
from .home.access import async_obstacle
from .home.aftermath import Aftermath
from .home.origins import Origin, Origins
from .home.sensitive_runs import SensitiveRuns
from .home.things import Things
from .home.view import HomeView
from .memory.claims.phrases import request_in
from .memory.finder import Finder
from .memory.forget import Forgetting
from .memory.indexer import Indexing
from .memory.inventory import Inventory
from .memory.manager import ClaimStore
from .memory.recall import Recall
from .memory.tool_schemas import ToolSchemas
from .model.decision import Act, Advise, Decision, Forward, Reason, Remember, Stage, Utterance
from .model.run import RunKind
from .notes.manager import Notebook
from .runtime import FinishedTurn, Runtime
from .settings import Mode
from .store.faults import StoreError
from .transcripts.archive import Archive
from .transcripts.journal import Journal
from .turn.deferred import Deferred
from .turn.history import History
from .turn.llm_link import LlmLink
from .turn.turn import Turn

type EveConfigEntry = ConfigEntry[Eve]


class Eve:
    """Everything that one config entry runs."""

    def __init__(self, hass: HomeAssistant, entry: EveConfigEntry) -> None:
        self.hass, self.entry = hass, entry
        runtime = self.runtime = Runtime(hass, entry)
        self.settings, self.store = runtime.settings, runtime.store
        self.in_background = runtime.in_background
        self.view = HomeView(hass)
        self.origins = Origins(hass)
        self.commands = Commands(runtime)
        self._marked = set(self.settings.sensitive_entities)
        self.approvals = Approvals(runtime, self.view, self._marked)
        self.llm = LlmLink(hass, entry)
        self.history = History()
        self.deferred = Deferred()
        self.forwarded: dict[str, Turn] = {}
        """The turns that the LLM is working on, by their context's id."""
        self.aftermaths: list[Aftermath] = []
        """Of the latest local actions, oldest first."""
        self.memory = ClaimStore(runtime, Things(hass))
        self.finder = Finder(runtime, self.memory)
        self.recall = Recall(runtime, self.memory, self.finder)
        self.forgetting = Forgetting(runtime, self.memory, self.commands.async_relearn)
        self.indexing = Indexing(runtime, self.memory, self.finder)
        self.extraction = Extraction(runtime, self.memory, self.finder)
        self.archive = Archive(runtime)
        self.journal = Journal(runtime)
        self.health = Health(runtime, self.memory, self.extraction)
        upkeep = Upkeep(runtime, self.commands, self.view, self.async_decide)
        self.diary = Diary(runtime, self.memory, upkeep)
        self.notebook = Notebook(runtime, self.memory, self.diary.async_markdown)
        self.forgetting.also += [self.notebook.async_scrub, self._async_drop_recent_words]
        self.dreamer = Dreamer(runtime, self.memory, self.finder, upkeep, self.notebook)
        self.alarm = DreamSchedule(runtime, partial(self.dreamer.async_dream, RunKind.SCHEDULED))

    @callback
    def async_start(self) -> None:
        """Start listening. What was learned is read in the background."""
        runs = SensitiveRuns(
            self.hass,
            self._marked,
            lambda fingerprint: self.in_background(self.approvals.async_note_run(fingerprint)),
        )
        runtime, memory = self.runtime, self.memory
        # First, so that it sees a fault in the very first read.
        self.entry.async_on_unload(StoreWatch(runtime).async_start())
        self.in_background(memory.async_load())
        for part in (
            *(self.view, self.origins, self.llm, runs, memory.things, self.finder, self.indexing),
            *(self.archive, self.journal, self.extraction, self.health),
            *(self.notebook, self.dreamer.lull, self.alarm),
            Inventory(runtime, memory),
            ToolSchemas(runtime, memory),
            Cleanup(runtime, memory),
        ):
            for stop in part.async_start():
                self.entry.async_on_unload(stop)
        self.entry.async_on_unload(runtime.turn_finished.listen(self._keep_off_record))
        listen = self.hass.bus.async_listen
        self.entry.async_on_unload(listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self.async_stop))
        self.entry.async_on_unload(listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._follow_rename))
        self.in_background(self._async_load())

    @callback
    def _follow_rename(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        """Keep an entity sensitive under its new entity id."""
        if (old := event.data.get("old_entity_id")) in self._marked:
            self._marked.symmetric_difference_update({str(old), event.data["entity_id"]})
            options = self.entry.options | {CONF_SENSITIVE_ENTITIES: sorted(self._marked)}
            self.hass.config_entries.async_update_entry(self.entry, options=options)

    def _keep_off_record(self, turn: FinishedTurn) -> None:
        if not turn.on_record:
            self.in_background(self._async_drop_recent_words())

    async def _async_drop_recent_words(self, *_: object) -> None:
        """Empty the caches, which hold the words of secrets and of what is forgotten too."""
        await self.hass.async_add_executor_job(self.finder.index.drop_queries)
        self.commands.drop_lately_heard()

    async def _async_load(self) -> None:
        await self.commands.async_rebuild(first=self.approvals.async_load)
        await self.commands.async_learner(self.hass.config.language)

    async def async_stop(self, _: Event | None = None) -> None:
        """Stop following devices, and close the store once its writes are done."""
        for aftermath in self.aftermaths:
            aftermath.close()
        with suppress(StoreError):
            await self.runtime.async_save_events()
        await self.store.async_close()

    async def async_unload(self) -> None:
        """Stop, and keep nothing in memory."""
        await self.async_stop()
        await self._async_drop_recent_words()
        await self.commands.async_stop()

    def is_a_person(self, turn: Turn) -> bool:
        """Return whether a turn was spoken or typed, rather than sent by an automation."""
        return self.origins.of(turn.context) is not Origin.AUTOMATION

    async def async_decide(
        self,
        utterance: Utterance,
        user_id: str | None,
        device_id: str | None,
        *,
        with_roles: bool = True,
    ) -> Decision:
        """Decide a sentence with every check that acting would make. It changes nothing."""
        self.runtime.backlog.catch_up()
        try:
            learner = await self.commands.async_learner(utterance.language, patient=False)
        except NotReadyError:
            return Forward(Reason.NOT_READY)
        found = decide(
            utterance, self.view, learner, self.settings.similarity_threshold, with_roles=with_roles
        )
        if isinstance(found, Forward):
            request = request_in(utterance.text)
            return Remember(request.text) if request else found
        refuse = partial(Forward, roles=found.roles, plan=found.plan)
        if obstacle := await async_obstacle(self.hass, found.plan, user_id, device_id):
            return refuse(obstacle)
        if self.approvals.is_sensitive(found.plan):
            if found.stage not in (Stage.EXACT, Stage.TAUGHT):
                return refuse(Reason.SENSITIVE)
            if approval_id := self.approvals.lacking_for(utterance.text, found.plan):
                return refuse(Reason.NEEDS_APPROVAL, approval_id=approval_id)
        if self.settings.mode == Mode.OBSERVE:
            return refuse(Reason.OBSERVING)
        kind = Advise if self.settings.mode == Mode.ADVISE else Act
        return kind(plan=found.plan, stage=found.stage, roles=found.roles, evidence=found.evidence)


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

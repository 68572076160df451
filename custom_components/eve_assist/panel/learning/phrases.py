"""What EVE can do: its phrases in alphabetical order, and removing one."""

import asyncio
from collections.abc import Iterable, Iterator
from copy import replace
from heapq import merge
import json

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.learner.learner import Learner
from ...commands.learner.phrasebook import Lead, Phrase, Phrasebook, PhraseKind
from ...commands.learner.wordings.use import has_taught_slots
from ...commands.removing import async_remove, async_restore, removal_of
from ...commands.serialize import plan_view
from ...commands.taught_slots import fixed_part
from ...errors import invalid
from ...eve import Eve
from ...home.view import HomeView
from ...language.text import MAX_SENTENCE_LENGTH, read
from ...model.decision import Act, Advise, Forward, Reason, Stage, Tell
from ...model.experience import Experience
from ...model.plan import Plan, Scope
from ...settings import Mode
from ...store.codec import utc
from ...turn.dry_run import async_before_searching
from ..base import PAGE, PAGED, Command, Json, Request
from .rows import async_readable, read_for

type _Position = tuple[str, ...]

_REMOVED = "removed"
_SHOWN = {
    "all": tuple(PhraseKind),
    "taught": (PhraseKind.TAUGHT,),
    "learned": (PhraseKind.LEARNED, PhraseKind.WORDING),
    "questions": (PhraseKind.QUESTION,),
    _REMOVED: tuple(PhraseKind),
}
_BETWEEN_BREAKS = 300
# These are about the example's timer or item, and not about the phrase.
_NO_HINDRANCE = (Reason.NO_TIMER, Reason.NOT_ON_LIST)


def _after(data: Json) -> _Position:
    try:
        position = json.loads(data.get("cursor", '[""]'))
    except ValueError:
        raise invalid("bad_cursor") from None
    if not (position and isinstance(position, list) and all(isinstance(p, str) for p in position)):
        raise invalid("bad_cursor")
    return tuple(position)


async def _async_taken(
    source: Iterable[Lead | None], request: Request, after: _Position, most: int | None = None
) -> list[Lead]:
    """Return a source's leads of the wanted kinds that follow a position."""
    kinds = _SHOWN[request.data["show"]]
    leads: list[Lead] = []
    for count, lead in enumerate(source):
        if not count % _BETWEEN_BREAKS:
            await asyncio.sleep(0)
        if lead and lead.kind in kinds and lead.position > after:
            leads.append(lead)
        if len(leads) == most:
            break
    return sorted(leads, key=lambda lead: lead.position)


async def _async_leads(book: Phrasebook, request: Request, after: _Position) -> list[list[Lead]]:
    show = request.data["show"]
    if show == _REMOVED:
        return [await _async_taken(book.removed(), request, after)]
    found = []
    if PhraseKind.QUESTION in _SHOWN[show]:
        found.append(await _async_taken(book.questions(), request, after))
    if PhraseKind.WORDING in _SHOWN[show]:
        found.append(await _async_taken(book.wordings(), request, after))
    if show != "questions":
        sentences = book.sentences(after[0], only_taught=show == "taught")
        found.append(await _async_taken(sentences, request, after, read_for(PAGE) + 1))
    return found


def _rooms(phrase: Phrase, view: HomeView) -> Iterator[str]:
    """Yield the rooms in which a phrase for "here" reaches something."""
    here = [step for step in phrase.plan if step.target.scope is Scope.HERE]
    for name in view.names() if here else ():
        if name.scope is Scope.AREA and all(view.members(step, name.id) for step in here):
            yield name.id


def _room(phrase: Phrase, view: HomeView) -> str | None:
    room = phrase.experience.room
    if any(name.scope is Scope.AREA and name.id == room for name in view.names()):
        return room
    return next(_rooms(phrase, view), None)


def _with_slots_hindrance(eve: Eve, learner: Learner, phrase: Phrase, room: str | None) -> str:
    """Say what stops a taught phrase with slots, which cannot be decided without values."""
    own = learner.phrasings.get(read(phrase.text).key)
    if not (own and own.decreed):
        return Reason.REFUTED if own and own.refuted else Reason.SUSPENDED
    for step in phrase.plan:
        if step.target.scope is not Scope.NONE and not eve.home.members(step, room):
            return Reason.OUT_OF_REACH
    return "" if eve.settings.mode == Mode.ACT else Reason.OBSERVING


async def _async_hindrance(request: Request, phrase: Phrase, room: str | None) -> str | None:
    """Return why a phrase would not run now, or "". None: it is no phrase of the household's."""
    eve = request.eve
    experience = phrase.experience
    language = experience.language
    if has_taught_slots(experience):
        return _with_slots_hindrance(eve, await eve.commands.async_learner(language), phrase, room)
    user_id = request.rights.user_id
    _, decision = await async_before_searching(eve.agent, experience.text, language, room, user_id)
    if phrase.kind is PhraseKind.QUESTION:
        if isinstance(decision, Tell):
            return "" if decision.stage is Stage.WORDING else None
        is_passive = isinstance(decision, Forward) and decision.reason is Reason.OBSERVING
        return Reason.OBSERVING if is_passive else None
    if isinstance(decision, Forward):
        return "" if decision.reason in _NO_HINDRANCE else decision.reason
    if isinstance(decision, Advise):
        return Reason.OBSERVING
    return "" if isinstance(decision, Act) else Reason.TAKEN_FIRST


def _shown_plan(phrase: Phrase, view: HomeView) -> Plan:
    steps = []
    for step in phrase.plan:
        members = view.members(step, None) or step.members
        steps.append(replace(step, members=() if step.target.scope is Scope.HERE else members))
    return tuple(steps)


async def _async_row(request: Request, book: Phrasebook, lead: Lead) -> Json | None:
    view = request.eve.home
    experience = lead.experience
    is_removed = request.data["show"] == _REMOVED
    phrase = book.as_it_was(lead.kind, experience) if is_removed else book.phrase(lead)
    if phrase is None or not await request.eve.store.async_stored([experience.id]):
        return None
    room = _room(phrase, view)
    hindrance = Reason.REMOVED if is_removed else await _async_hindrance(request, phrase, room)
    if hindrance is None:
        return None
    return {
        "id": experience.id,
        "kind": phrase.kind.value,
        "text": phrase.text,
        "example": experience.text,
        "language": experience.language,
        "at": utc(experience.at),
        "area_id": room,
        "private": experience.user_id is not None,
        "plan": plan_view(_shown_plan(phrase, view), view),
        "hindrance": str(hindrance) or None,
    }


async def _phrases(request: Request) -> Json:
    eve = request.eve
    after = _after(request.data)
    query = fixed_part(request.data.get("query", "")[:MAX_SENTENCE_LENGTH])
    words = read(query).key.removesuffix("?").split()
    books: dict[str, Phrasebook] = {}
    sources: list[list[Lead]] = []
    has_primer = False
    for code in [learner.language.code for learner in await eve.commands.async_learners()]:
        learner = await eve.commands.async_learner(code)
        await eve.commands.primers.async_wait(learner, None)
        has_primer |= learner.primer is not None
        books[code] = Phrasebook(learner, eve.home, request.rights.owners, words)
        sources += await _async_leads(books[code], request, after)
    page: Json = {"items": [], "next": None, "primer": has_primer}
    for count, lead in enumerate(merge(*sources, key=lambda lead: lead.position)):
        if len(page["items"]) == PAGE or count == read_for(PAGE):
            return page | {"next": json.dumps(after)}
        await asyncio.sleep(0)
        after = lead.position
        if row := await _async_row(request, books[lead.experience.language], lead):
            page["items"].append(row)
    return page


async def async_phrase_behind(request: Request, id_: str) -> Experience:
    """Return the experience that stands for a phrase, if the reader may see it."""
    experience = await async_readable(request, id_)
    if not (experience.plan or experience.asked):
        raise invalid("no_plan")
    await request.eve.commands.async_learner(experience.language)
    return experience


async def _remove(request: Request) -> Json:
    commands = request.eve.commands
    experience = await async_phrase_behind(request, request.data["experience_id"])
    as_wording = request.data["as_wording"]
    removal = removal_of(commands, experience, request.rights.user_id, as_wording=as_wording)
    await async_remove(commands, experience, removal)
    return {}


async def _restore(request: Request) -> Json:
    experience = await async_phrase_behind(request, request.data["experience_id"])
    await async_restore(request.eve.commands, experience, request.rights.user_id)
    return {}


AS_WORDING = {probatio.Optional("as_wording", default=False): cv.boolean}
_ID = {probatio.Required("experience_id"): cv.string}

COMMANDS = {
    "phrases": Command(
        _phrases,
        {
            probatio.Optional("query"): cv.string,
            probatio.Optional("show", default="all"): probatio.In(list(_SHOWN)),
            **PAGED,
        },
    ),
    "remove": Command(_remove, {**_ID, **AS_WORDING}),
    "restore": Command(_restore, _ID),
}

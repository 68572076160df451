"""The primer's questions, as proven turns in an index of their own."""

from collections.abc import Iterator
from copy import replace
from datetime import UTC, datetime
from functools import partial
from itertools import count

from ...commands.learner.asked import AskedIndex
from ...commands.learner.primer.meanings import SHOPPING
from ...commands.learner.primer.primer import Primer
from ...commands.learner.primer.rehearsal import primer_id
from ...language.language import Language
from ...language.text import read
from ...model.decision import Utterance
from ...model.experience import Experience, Source
from ...model.home import Name
from ...model.plan import Scope
from ...model.question import Asked, Asks, Clue, Query, Where, YesIf
from .inquiry import ROOM, Inquiry, inquiry_of
from .resolve import resolve
from .settle import Finding, find
from .survey import Live, Subject, Survey, is_akin
from .words import STATE_PAIRS

_AT = datetime(2001, 1, 1, tzinfo=UTC)
_ROOM = "Qzr"
_THING = "Qzn"
_ITEM = "qztak"
_HERE = "{here}"
_WINDOW = ("binary_sensor", "window")
_LIGHT = ("light", "")
_ANY = ("", "")
_SENSOR_CLASSES = ("", "battery", "temperature", "humidity", "power", "energy", "carbon_dioxide")
# The kind that is asked about, and the state that makes the answer yes.
_STATES = {
    "window_open": (_WINDOW, "open"),
    "window_closed": (_WINDOW, "closed"),
    "light_on": (_LIGHT, "on"),
    "light_off": (_LIGHT, "off"),
    **{f"is_{state}": (_ANY, state) for pair in STATE_PAIRS for state in pair},
}
_OPEN_WINDOWS = Query(Asks.STATE, Where.EVERYWHERE, *_WINDOW, "open")
_OF_THE_HOME = {
    "which_windows_open": Clue(_OPEN_WINDOWS),
    "any_window_open": Clue(_OPEN_WINDOWS, yes_if=(YesIf("open"),)),
    "all_windows_closed": Clue(_OPEN_WINDOWS, yes_if=(YesIf("closed", of_all=True),)),
    "time_left": Clue(Query(Asks.TIME_LEFT, Where.EVERYWHERE)),
}
_OF_A_LIST = {"list_items": Asks.ITEMS, "list_has": Asks.HAS_ITEM}


def _state_clue(key: str, where: Where) -> Clue:
    kind, state = _STATES[key]
    notable = next(pair[0] for pair in STATE_PAIRS if state in pair)
    # One closed window of two is no yes.
    yes_if = (YesIf(state), YesIf(state, of_all=state != notable))
    return Clue(Query(Asks.STATE, where, *kind, notable), yes_if=yes_if)


def _clues(key: str, inquiry: Inquiry, shopping: Name | None) -> Iterator[Clue]:
    """Yield a question's reading, or one for each kind of sensor that it may name."""
    where = Where.HERE if inquiry.areas is None else Where.ROOM
    where = Where.NAMED if inquiry.things else where
    if key in _OF_THE_HOME:
        yield _OF_THE_HOME[key]
    elif key in _STATES:
        yield _state_clue(key, where)
    elif key == "playing":
        yield Clue(Query(Asks.PLAYING, where, "media_player"))
    elif key not in _OF_A_LIST:
        for device_class in _SENSOR_CLASSES if key == "value" else (key,):
            yield Clue(Query(Asks.VALUE, where, "sensor", device_class))
    elif where is Where.NAMED:
        yield Clue(Query(_OF_A_LIST[key], where, "todo"))
    elif shopping:
        yield Clue(Query(_OF_A_LIST[key], Where.ENTITY, "todo", key=shopping.id))


def _plain(inquiry: Inquiry) -> Inquiry:
    """Write all words for "here" alike."""
    is_here = partial(inquiry.language.is_exactly, "here")
    return replace(inquiry, parts=tuple(_HERE if is_here(w) else w for w in inquiry.parts))


def _in_each_place(key: str, inquiry: Inquiry) -> Iterator[Inquiry]:
    """Yield a question, and one about a room also about "here" and the other way round."""
    yield inquiry
    if key in _OF_THE_HOME or key in _OF_A_LIST or inquiry.things:
        return
    rest = [part for part in inquiry.parts if part not in (ROOM, _HERE)]
    if ROOM not in inquiry.parts:
        yield replace(inquiry, parts=(*rest, ROOM), areas=frozenset({_ROOM}))
    # Never without any place: "how warm is it?" may be about the weather.
    if _HERE not in inquiry.parts:
        yield replace(inquiry, parts=(*rest, _HERE), areas=None)


def _wording(inquiry: Inquiry, item: tuple[str, ...]) -> str:
    with_item = (wording for wording, run in inquiry.with_items() if run == item)
    return next(with_item, inquiry.wording)


def _is_about(turn: Experience, finding: Finding, inquiry: Inquiry, survey: Survey) -> bool:
    """Return whether one of the household's turns was told of what a finding is about."""
    query = finding.query
    for clue in turn.asked.clues if turn.asked else ():
        is_alike = (clue.query.asks, clue.query.state) == (query.asks, query.state)
        subjects = resolve(clue.query, inquiry, survey, [clue.key] if clue.key else ())
        if is_alike and subjects == list(finding.subjects):
            return True
    return False


class PrimedQuestions:
    """What one primer knows of questions. Making it blocks."""

    def __init__(self, primer: Primer, language: Language) -> None:
        self.primer = primer
        self._index = AskedIndex()
        self._words: dict[str, set[str]] = {}
        shopping = primer.fittings.get(SHOPPING)
        names = (_THING, shopping.text) if shopping else (_THING,)
        thing = Subject(_THING, _THING, _THING, names, "")
        survey = Survey([thing], [Name(_ROOM, Scope.AREA, _ROOM)], {}, lambda _: Live(""))
        self._ranks = count(1)
        for full_key, sentences in primer.questions.items():
            key = full_key.partition(".")[2]
            self._words[key] = {word for line in sentences for word in read(line).words}
            for sentence in sentences:
                text = sentence.format(room=_ROOM, name=_THING, list=_THING, item=_ITEM)
                inquiry = inquiry_of(Utterance(text, language.code, _AT), language, survey)
                for each in _in_each_place(key, _plain(inquiry)) if inquiry else ():
                    for clue in _clues(key, each, shopping):
                        self._add(full_key, sentence, each, clue)

    def _add(self, key: str, sentence: str, inquiry: Inquiry, clue: Clue) -> None:
        rank = next(self._ranks)
        id_ = primer_id(key, sentence, rank)
        turn = Experience(id_, id_, _AT, sentence, inquiry.language.code, Source.PRIMER)
        asked = Asked(_wording(inquiry, (_ITEM,)), (clue,), is_proven=True)
        self._index.add(replace(turn, asked=asked, sequence=rank))

    def _measures_the_room(self, subject: Subject) -> bool:
        """Tell a room's thermometer from the one in its fridge."""
        if subject.is_of_the_room or subject.entity_id.startswith("climate."):
            return True
        usual = {*self._words.get(subject.device_class, ()), subject.device_class, "sensor"}
        return all(any(is_akin(word, other) for other in usual) for word in subject.words)

    def find(self, own: AskedIndex, inquiry: Inquiry, survey: Survey) -> Finding | None:
        """Return what a sentence asks for, unless the household has shown anything else."""
        finding = find(self._index, _plain(inquiry), survey)
        if finding is None:
            return None
        # A correction is kept under the wording that the household's own turns have.
        finding = replace(finding, wording=_wording(inquiry, finding.item))
        for wording in {finding.wording, inquiry.wording}:
            if own.refuted(wording) is not None or own.stopped_at(wording) is not None:
                return None
            if not all(_is_about(turn, finding, inquiry, survey) for turn in own.turns(wording)):
                return None
        is_of_a_room = finding.query.asks is Asks.VALUE and finding.query.where is not Where.NAMED
        if is_of_a_room and not all(map(self._measures_the_room, finding.subjects)):
            return None
        return finding

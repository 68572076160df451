"""What can be asked about in a home, and what it shows at this moment."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct

from ...commands.learner.tokens import Gazetteer
from ...language.text import name_words
from ...model.home import Name
from ...model.plan import Scope
from .words import QuestionWords

TARGET = "target_temperature"
"""The device class of what a thermostat is set to."""
NO_READING = ("unavailable", "unknown")
_SHORTEST_PART = 4


def is_akin(word: str, other: str) -> bool:
    """Return whether two words are equal, or one begins or ends the other."""
    short, long = sorted((word, other), key=len)
    is_part = long.startswith(short) or long.endswith(short)
    return short == long or (is_part and len(short) >= _SHORTEST_PART)


class Subject(Struct, frozen=True):
    """One thing to ask about. A thermostat is several, and a window is one however it reports."""

    key: str
    entity_id: str
    label: str
    """What an answer calls it."""
    names: tuple[str, ...]
    domain: str
    device_class: str = ""
    area_id: str | None = None
    area_name: str = ""
    states: tuple[str, ...] = ()
    """Its two states, if it has two."""
    is_of_the_room: bool = False
    """It is the sensor that its area has chosen for itself."""

    @property
    def words(self) -> set[str]:
        """The words of its names, without its room."""
        words = {word for name in self.names for word in name_words(name)}
        return words.difference(name_words(self.area_name))

    @property
    def noun(self) -> str:
        """The list with the words for its kind."""
        if self.domain == "lock" or self.device_class in ("door", "garage_door"):
            return "door"
        if self.domain in ("light", "cover"):
            return self.domain
        return "window" if self.device_class == "window" else "appliance"

    def is_hinted_by(self, word: str) -> bool:
        """Return whether a word is part of its name."""
        return any(is_akin(word, own) for own in self.words)


class Live(Struct, frozen=True):
    """What a subject shows."""

    state: str
    number: str = ""
    """In digits, as precise as it is displayed."""
    unit: str = ""
    title: str = ""
    artist: str = ""


class RunningTimer(Struct, frozen=True):
    """One of Assist's timers."""

    seconds_left: int
    name: str = ""
    is_paused: bool = False


class Survey:
    """The exposed subjects and the places, by name and by kind."""

    def __init__(
        self,
        subjects: Iterable[Subject],
        places: Sequence[Name],
        floors: Mapping[str, frozenset[str]],
        live: Callable[[Subject], Live],
    ) -> None:
        self.by_key = {subject.key: subject for subject in subjects}
        self.floors = floors
        self.live = live
        self._places = places
        self._gazetteers: dict[QuestionWords, Gazetteer] = {}
        kinds = defaultdict(list)
        for subject in self.by_key.values():
            kinds[subject.domain, subject.device_class].append(subject)
        self.kinds: dict[tuple[str, str], list[Subject]] = dict(kinds)

    def gazetteer(self, words: QuestionWords) -> Gazetteer:
        """Return the names. A lamp called "Kitchen" or "Light" hides neither a room nor a kind."""
        if words not in self._gazetteers:
            taken = {name_words(place.text) for place in self._places}
            names = list(self._places)
            for subject in self.by_key.values():
                for name in subject.names:
                    own = name_words(name)
                    if own not in taken and not (len(own) == 1 and words.is_noun(own[0])):
                        names.append(Name(name, Scope.ENTITY, subject.key))
            self._gazetteers[words] = Gazetteer(names)
        return self._gazetteers[words]

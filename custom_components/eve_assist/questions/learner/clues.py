"""Finds the readings of a question whose present value the LLM's reply told."""

from collections.abc import Iterator, Mapping, Sequence
from copy import replace
from zlib import crc32

from ...language.text import digits
from ...model.question import Asked, Asks, Clue, Query, Where, YesIf
from .inquiry import Inquiry
from .items import item_among
from .reply import HeardReply
from .resolve import in_reach, playing, resolve
from .survey import NO_READING, Live, RunningTimer, Subject, Survey
from .words import OPPOSITE, STATE_PAIRS

_EXTRA_WORDS = 4
_MOST_CLUES = 12
_PLAYER = ("media_player", "")


def _mark(told: object) -> int:
    return crc32(ascii(told).encode())


def _values(live: Live) -> list[float]:
    """Return a sensor's value, and a temperature on the other scale too."""
    if (value := digits(live.number)) is None:
        return []
    other = {"°C": value * 1.8 + 32, "°F": (value - 32) / 1.8}
    return [value, other.get(live.unit, value)]


def is_yes(condition: YesIf, states: Sequence[str]) -> bool:
    """Return whether some states make the answer yes."""
    fitting = [state == condition.state for state in states]
    return all(fitting) if condition.of_all else any(fitting)


class _Finder:
    def __init__(self, inquiry: Inquiry, reply: HeardReply, survey: Survey) -> None:
        self._inquiry = inquiry
        self._reply = reply
        self._survey = survey
        self._of_several = inquiry.words.finds("several", inquiry.text)

    def _queries(self, asks: Asks, kind: tuple[str, str], state: str = "") -> Iterator[Query]:
        """Yield the ways in which the sentence may pick entities of a kind."""
        inquiry = self._inquiry
        query = Query(asks, Where.HERE, *kind, state)
        if not inquiry.may_ask(asks):
            return
        if inquiry.things:
            # "Is the {thing} open" holds for whatever opens.
            yield (
                Query(asks, Where.NAMED, state=state)
                if state
                else replace(query, where=Where.NAMED)
            )
        elif inquiry.areas is not None:
            yield replace(query, where=Where.ROOM)
        elif inquiry.language.finds("here", inquiry.text) and not inquiry.strangers:
            yield query
        else:
            yield query
            if asks in (Asks.STATE, Asks.PLAYING):
                yield replace(query, where=Where.EVERYWHERE)
            for subject in self._survey.kinds.get(kind, ()):
                if asks in (Asks.VALUE, Asks.ITEMS, Asks.HAS_ITEM) or self._is_singled_out(subject):
                    yield replace(query, where=Where.ENTITY, key=subject.key)

    def _is_singled_out(self, subject: Subject) -> bool:
        inquiry = self._inquiry
        hints = [word for word in inquiry.content if not inquiry.words.is_noun(word)]
        is_named = self._reply.mentions(subject) and not self._of_several
        return is_named or bool(inquiry.strangers) or any(map(subject.is_hinted_by, hints))

    def _is_plain(self, subjects: Sequence[Subject], told: Sequence[str] = ()) -> bool:
        reply = self._reply
        return not reply.hedges(told) and reply.extra_words(subjects, told) <= _EXTRA_WORDS

    def values(self) -> list[Clue]:
        """Return the sensors whose values are all the numbers of the reply."""
        reply = self._reply
        # "Is it warm enough?" wants more than the temperature.
        if not reply.numbers or (reply.says_yes is not None and not self._inquiry.has_opener):
            return []
        clues = []
        subjects = []
        explained: set[int] = set()
        for kind in (kind for kind in self._survey.kinds if kind[0] == "sensor"):
            for query in self._queries(Asks.VALUE, kind):
                for subject in in_reach(query, self._inquiry, self._survey):
                    values = _values(self._survey.live(subject))
                    if (places := reply.places_of(values)) and reply.may_be_about(subject):
                        explained |= places
                        subjects.append(subject)
                        clues.append(Clue(query, _mark(reply.numbers[min(places)]), subject.key))
        is_whole = len(explained) == len(reply.numbers)
        return clues if is_whole and self._is_plain(subjects) else []

    def _is_about(self, subjects: Sequence[Subject]) -> bool:
        """Return whether a word speaks of them. Half of the home is off at any time."""
        inquiry = self._inquiry
        words = inquiry.words
        noun = subjects[0].noun
        if inquiry.things or words.finds(noun, inquiry.text):
            return True
        hints = [word for word in inquiry.content if not words.is_state(word)]
        if any(subject.is_hinted_by(word) for subject in subjects for word in hints):
            return True
        is_named = any(subject.key in self._reply.things for subject in subjects)
        is_told = is_named or words.finds(noun, self._reply.phrase)
        return is_told and not any(map(words.is_noun, hints))

    def _yes_if(self, pair: tuple[str, ...], states: Sequence[str]) -> tuple[YesIf, ...]:
        asked = set(self._inquiry.words.states_in(self._inquiry.text, pair))
        if self._reply.says_yes is None or len(asked) > 1:
            return ()
        ways = [YesIf(state, of_all) for state in asked or pair for of_all in (False, True)]
        return tuple(way for way in ways if is_yes(way, states) == self._reply.says_yes)

    def _tells_states(self, query: Query, subjects: Sequence[Subject], states: list[str]) -> bool:
        reply = self._reply
        pair = subjects[0].states
        asked = self._inquiry.words.states_in(self._inquiry.text, pair)
        told = reply.states(pair)
        fits_yes_or_no = bool(self._yes_if(pair, states))
        # "What colour is the lamp?" is told "it is off" as well.
        if not (asked or fits_yes_or_no) or (
            reply.numbers and not (fits_yes_or_no or reply.things)
        ):
            return False
        if reply.says_yes is not None and len(set(asked)) == 1 and not fits_yes_or_no:
            return False
        if len(set(states)) == 1:
            is_told = told == set(states) or (not told and fits_yes_or_no and bool(asked))
            return is_told and any(map(reply.may_be_about, subjects))
        named = {
            state for each, state in zip(subjects, states, strict=True) if each.key in reply.things
        }
        if query.where is not Where.EVERYWHERE and not named:
            return query.state in told and fits_yes_or_no
        listed = [
            each for each, state in zip(subjects, states, strict=True) if state == query.state
        ]
        rooms = {each.area_id for each in listed}
        names_others = OPPOSITE[query.state] in named or not reply.areas <= rooms
        is_clear = len(told) > 1 or not names_others
        return query.state in told and is_clear and all(map(reply.mentions, listed))

    def _listed_state(self, pair: tuple[str, ...]) -> str:
        """Return the state that is to be listed: the notable one, unless "which" asks otherwise."""
        inquiry = self._inquiry
        asked = set(inquiry.words.states_in(inquiry.text, pair))
        lists_it = len(asked) == 1 and inquiry.words.finds("which", inquiry.text)
        return asked.pop() if lists_it else pair[0]

    def states(self) -> list[Clue]:
        """Return the readings whose entities are in the states that the reply tells."""
        clues: dict[Query, Clue] = {}
        for kind, (first, *_) in self._survey.kinds.items():
            listed = self._listed_state(first.states) if first.states else ""
            for query in self._queries(Asks.STATE, kind, listed) if listed else ():
                found = resolve(query, self._inquiry, self._survey)
                subjects = [each for each in found if self._survey.live(each).state in each.states]
                states = [self._survey.live(each).state for each in subjects]
                if (
                    subjects
                    and self._is_about(subjects)
                    and self._tells_states(query, subjects, states)
                    and self._is_plain(subjects)
                ):
                    key = subjects[0].key if len(subjects) == 1 else ""
                    clues[query] = Clue(
                        query, _mark(states), key, self._yes_if(first.states, states)
                    )
        return list(clues.values())

    def music(self) -> list[Clue]:
        """Return the players whose title or artist the reply tells, and nothing else."""
        reply = self._reply
        clues = []
        for query in self._queries(Asks.PLAYING, _PLAYER):
            players = playing(resolve(query, self._inquiry, self._survey), self._survey)
            shown = [self._survey.live(each) for each in players]
            told = [text for live in shown for text in (live.title, live.artist)]
            if not shown or not all(reply.holds(s.title) or reply.holds(s.artist) for s in shown):
                continue
            # One word more may be the answer: the album, or where the singer is from.
            says_more = reply.extra_words(players, told) or reply.numbers_besides(told)
            judges = reply.says_yes is not None and not self._inquiry.has_opener
            if not (says_more or judges or reply.hedges(told)):
                clues.append(Clue(query, _mark(told)))
        return clues

    def _list_queries(self, asks: Asks, subject: Subject) -> list[Query]:
        queries = self._queries(asks, (subject.domain, subject.device_class))
        return [q for q in queries if in_reach(q, self._inquiry, self._survey) == [subject]]

    def items(self, subject: Subject, items: Sequence[str]) -> list[Clue]:
        """Return the readings of a list whose items the reply reads out."""
        reply = self._reply
        if not items or not all(map(reply.holds, items)) or not self._is_plain([subject], items):
            return []
        if set(reply.numbers_besides(items)) - {len(items)}:
            return []
        return [Clue(query, _mark(items)) for query in self._list_queries(Asks.ITEMS, subject)]

    def _repeated_item(self, subject: Subject) -> list[tuple[str, tuple[str, ...]]]:
        """Return the longest runs of the sentence's words that the reply repeats."""
        plain = self._inquiry.words.plain
        runs = [
            (wording, run)
            for wording, run in self._inquiry.with_items()
            if self._reply.holds(" ".join(run))
            and not any(word in plain or subject.is_hinted_by(word) for word in run)
        ]
        longest = max((len(run) for _, run in runs), default=0)
        return [(wording, run) for wording, run in runs if len(run) == longest]

    def item(self, subject: Subject, items: Sequence[str]) -> Asked | None:
        """Return the wording around an item, if the reply tells rightly whether it is listed."""
        reply = self._reply
        code = self._inquiry.language.code
        is_listed = not reply.negates if reply.says_yes is None else reply.says_yes
        runs = self._repeated_item(subject)
        if is_listed:
            runs = [each for each in self._inquiry.with_items() if item_among(each[1], items, code)]
        if len(runs) != 1:
            return None
        ((wording, run),) = runs
        if bool(item_among(run, items, code)) != is_listed or (is_listed and reply.negates):
            return None
        if not self._is_plain([subject], items) or reply.numbers_besides(items):
            return None
        queries = self._list_queries(Asks.HAS_ITEM, subject)
        clues = tuple(Clue(query, _mark((run, is_listed))) for query in queries)
        return Asked(wording, clues) if clues else None

    def timers(self, timers: Sequence[RunningTimer]) -> list[Clue]:
        """Return the reading of a reply whose numbers are the time that is left."""
        reply = self._reply
        parts: list[float] = []
        for timer in timers:
            minutes, seconds = divmod(timer.seconds_left, 60)
            # The timer ran on while the LLM spoke.
            parts += [minutes // 60, minutes % 60, minutes % 60 + 1, minutes, minutes + 1]
            parts += [
                (seconds + late) % 60 for late in range(30) if len(reply.numbers) > 1 or not minutes
            ]
        is_whole = reply.numbers and len(reply.places_of(parts)) == len(reply.numbers)
        names = [timer.name for timer in timers]
        if (
            not is_whole
            or not self._inquiry.may_ask(Asks.TIME_LEFT)
            or not self._is_plain([], names)
        ):
            return []
        if self._inquiry.areas is not None or self._inquiry.strangers:
            return []
        return [Clue(Query(Asks.TIME_LEFT, Where.EVERYWHERE), _mark(reply.numbers))]

    def speaks_against(self) -> bool:
        """Return whether a reply that fits no reading told something else, and not just "none"."""
        reply = self._reply
        inquiry = self._inquiry
        named = [self._survey.by_key[key] for key in inquiry.things | reply.things]
        if any(self._survey.live(each).state in NO_READING for each in named):
            return False
        if reply.numbers or reply.hedges() or not (reply.negates or reply.extra_words(named) == 0):
            return True
        is_of_a_state = any(inquiry.words.states_in(inquiry.text, pair) for pair in STATE_PAIRS)
        return is_of_a_state and reply.says_yes is not None


def asked_in(
    inquiry: Inquiry,
    text: str,
    survey: Survey,
    lists: Mapping[str, Sequence[str]],
    timers: Sequence[RunningTimer],
) -> Asked | None:
    """Return what a reply shows about a question. `lists` and `timers` are those that were read."""
    # "What about the bedroom?" takes its meaning from the last turn.
    if not inquiry.content and (inquiry.utterance.follows or not inquiry.things):
        return None
    finder = _Finder(inquiry, HeardReply(text, inquiry, survey), survey)
    clues: list[Clue] = []
    for key, items in lists.items():
        if len(lists) == 1 and (asked := finder.item(survey.by_key[key], items)):
            return asked
        clues += finder.items(survey.by_key[key], items)
    if timers:
        clues += finder.timers(timers)
    if not (lists or timers):
        clues = [*finder.values(), *finder.states(), *finder.music()]
    if len(clues) > _MOST_CLUES or not (clues or finder.speaks_against()):
        return None
    return Asked(inquiry.wording, tuple(clues))

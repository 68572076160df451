"""Words the answers. None says yes or no without the state that makes it so."""

from collections.abc import Sequence
import re

from ...language.loader import by_language
from ...language.spoken import enumeration, spoken_duration
from ...language.text import digits, read
from .clues import is_yes
from .inquiry import Inquiry
from .items import item_among, resembles_one
from .resolve import playing
from .settle import Finding
from .survey import NO_READING, TARGET, RunningTimer, Subject, Survey
from .words import OPPOSITE

_TEMPLATES = by_language("reports")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrases:
    """The answers of one language. None: the LLM will say it better."""

    def __init__(self, code: str, survey: Survey) -> None:
        self._code = code
        self._survey = survey

    def _say(self, key: str, **fields: str) -> str:
        return _capital(str(_TEMPLATES[self._code][key]).format(**fields))

    def _word(self, key: str) -> str:
        return str(_TEMPLATES[self._code][key])

    def _names(self, subjects: Sequence[Subject]) -> str:
        return enumeration([each.label for each in subjects], self._code)

    def _lacking(self, subjects: Sequence[Subject]) -> list[str]:
        states = [(each, self._survey.live(each).state) for each in subjects]
        return [self._say(state, name=each.label) for each, state in states if state in NO_READING]

    def value(self, subject: Subject) -> str | None:
        """Tell a sensor's value."""
        if lacking := self._lacking([subject]):
            return lacking[0]
        live = self._survey.live(subject)
        if digits(live.number) is None:
            return None
        value = f"{live.number.replace('.', self._word('point'))} {live.unit}".strip()
        key = "measured" if subject.entity_id.startswith("climate.") else "value"
        key = "target" if subject.device_class == TARGET else key
        return self._say(key, name=subject.label, value=value)

    def _lead(self, finding: Finding, states: list[str], unknown: int) -> str:
        """Return yes or no, if no reading of the question and no silent device could change it."""
        pair = finding.subjects[0].states
        answers = {
            is_yes(way, [*states, *[guess] * unknown]) for way in finding.yes_if for guess in pair
        }
        return self._word("agree" if answers.pop() else "disagree") if len(answers) == 1 else ""

    def _several(self, by_state: dict[str, list[Subject]], listed: str, *, is_whole: bool) -> str:
        if is_whole and len(by_state) == 1 and listed not in by_state:
            noun = by_state[OPPOSITE[listed]][0].noun
            things = _TEMPLATES[self._code].get(noun, "")
            word = self._word(f"all_{OPPOSITE[listed]}")
            return self._say("all_of" if things else "all", things=things, state=word)
        state = listed if listed in by_state else OPPOSITE[listed]
        names = self._names(by_state[state])
        if len(by_state[state]) == 1:
            return self._say("one", name=names, state=self._word(f"is_{state}"))
        return self._say("some", names=names, state=self._word(f"all_{state}"))

    def states(self, finding: Finding) -> str | None:
        """Tell the state of one entity, or which of several are in the one that was asked for."""
        subjects = finding.subjects
        by_state: dict[str, list[Subject]] = {}
        for subject in subjects:
            state = self._survey.live(subject).state
            if state in subject.states:
                by_state.setdefault(state, []).append(subject)
            elif state not in NO_READING:
                return None
        lacking = self._lacking(subjects)
        if not by_state:
            return " ".join(lacking)
        is_whole = len(subjects) > 1 and not lacking
        told = self._several(by_state, finding.query.state, is_whole=is_whole)
        lead = self._lead(finding, list(by_state), len(lacking))
        return " ".join(filter(None, (lead, told, *lacking)))

    def music(self, players: Sequence[Subject]) -> str | None:
        """Tell what is playing."""
        survey = self._survey
        shown = {(survey.live(p).title, survey.live(p).artist) for p in playing(players, survey)}
        if not shown:
            lacking = self._lacking(players)
            if len(lacking) == len(players):
                return " ".join(lacking)
            is_paused = any(
                survey.live(each).state in ("paused", "on", "buffering") for each in players
            )
            return None if is_paused else self._say("silence")
        title, artist = shown.pop()
        if shown or not title:
            return None
        return self._say("title_by" if artist else "title", title=title, artist=artist)

    def items(self, subject: Subject, items: Sequence[str]) -> str:
        """Read a list out."""
        names = enumeration(items, self._code)
        return self._say("items" if items else "no_items", name=subject.label, names=names)

    def item(self, words: Sequence[str], inquiry: Inquiry, items: Sequence[str]) -> str | None:
        """Tell whether an item is on a list."""
        if listed := item_among(words, items, self._code):
            return self._say("listed", item=listed)
        if resembles_one(words, items, self._code):
            return None
        written = {read(word).key: word for word in re.findall(r"\w+", inquiry.utterance.text)}
        return self._say("not_listed", item=" ".join(written.get(word, word) for word in words))

    def timers(self, timers: Sequence[RunningTimer]) -> str | None:
        """Tell how long each timer has to go."""
        if sum(not timer.name for timer in timers) > 1:
            return None
        sentences = []
        for timer in timers:
            duration = spoken_duration(timer.seconds_left, self._code)
            key = "named_timer" if timer.name else "timer"
            sentences.append(self._say(key, name=timer.name, duration=duration))
            if timer.is_paused:
                sentences.append(self._say("timer_paused"))
        return " ".join(sentences) or self._say("no_timer")

    def unreachable(self, subject: Subject) -> str | None:
        """Tell that a subject shows nothing, if that is so."""
        return next(iter(self._lacking([subject])), None)

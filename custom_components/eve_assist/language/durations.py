"""Reads durations, in digits and in words. What cannot be read whole is not read at all."""

from collections.abc import Collection, Sequence
import re

from msgspec import Struct

from .duration_words import HOUR, LETTERS, MINUTE, SECOND, DurationWords, duration_words
from .language import Language
from .text import digits

type _Read = tuple[float, int]
"""A value, and where the reading goes on."""

# "1.30 hours" may be 90 minutes, and "1,000 seconds" arrives as 1.000.
_PLAIN_DIGITS = re.compile(r"\d{1,5}(?:\.(?:\d|25|75))?")
_LONGEST_NUMBER = 5
_HUNDRED = 100
_TEN = 10
_SIXTY = 60
_LAST_HOUR_OF_A_DIAL = 12


class Duration(Struct, frozen=True, gc=False):
    """A length of time, by the indexes of its words. `end` is the first word after it."""

    start: int
    end: int
    seconds: int
    inner: tuple[int, ...] = ()
    """Words within it that are no part of the value, such as the "more" of "5 more minutes"."""


class _Part(Struct, frozen=True, gc=False):
    """An amount of one unit."""

    amount: float
    unit: int
    end: int


class _Reader:
    """The words of one sentence, with compounds taken apart."""

    def __init__(self, words: Sequence[str], known: DurationWords, language: Language) -> None:
        self.known = known
        self.language = language
        self.pieces: list[str] = []
        self.owners: list[int] = []
        for index, word in enumerate(words):
            pieces = known.pieces_of(word)
            self.pieces += pieces
            self.owners += [index] * len(pieces)

    def _word(self, at: int) -> str:
        return self.pieces[at] if 0 <= at < len(self.pieces) else ""

    def _skip(self, at: int, words: Collection[str], step: int = 1) -> int:
        while self._word(at) in words:
            at += step
        return at

    def _is_inside_a_word(self, at: int) -> bool:
        return 0 < at < len(self.owners) and self.owners[at - 1] == self.owners[at]

    def _spelled(self, at: int) -> _Read | None:
        for end in range(min(at + _LONGEST_NUMBER, len(self.pieces)), at, -1):
            if (value := self.known.numbers.get("".join(self.pieces[at:end]))) is not None:
                return value, end
        return (1, at + 1) if self._word(at) in self.known.one else None

    def _whole_number(self, at: int) -> _Read | None:
        hundred = self.known.hundred
        read = (_HUNDRED, at + 1) if self._word(at) in hundred else self._spelled(at)
        if read is None:
            return None
        value, end = read
        if value < _TEN and self._word(end) in hundred:
            value *= _HUNDRED
            end += 1
        if value >= _HUNDRED:
            rest = self._spelled(self._skip(end, self.known.plus))
            if rest and rest[0] < _HUNDRED and not self._fraction(self._skip(end, self.known.plus)):
                return value + rest[0], rest[1]
        return value, end

    def _number(self, at: int) -> _Read | None:
        word = self._word(at)
        if (value := digits(word)) is not None:
            return (value, at + 1) if _PLAIN_DIGITS.fullmatch(word) else None
        read = self._whole_number(at)
        if read and self._word(read[1]) in self.known.point:
            tenths = self._spelled(read[1] + 1)
            return (read[0] + tenths[0] / _TEN, tenths[1]) if tenths and tenths[0] < _TEN else None
        return read

    def _fraction(self, at: int) -> _Read | None:
        """Read "a half", "half", "three quarters" and the like."""
        known = self.known
        if self._word(at) in known.one:
            at = self._skip(at + 1, known.inner)
        if self._word(at) in known.half:
            return 0.5, at + 1
        count = known.numbers.get(self._word(at)) or digits(self._word(at))
        if count and 0 < count < _TEN and self._word(at + 1) in known.quarter:
            return count / 4, at + 2
        return (0.25, at + 1) if self._word(at) in known.quarter else None

    def _added_fraction(self, at: int) -> _Read | None:
        """Read the "and a half" of a number or a unit, or the "einhalb" of "zweieinhalb"."""
        if self._word(at) in self.known.plus:
            return self._fraction(at + 1)
        is_one_word = self._word(at) in self.known.one and self._is_inside_a_word(at + 1)
        return self._fraction(at) if is_one_word else None

    def _amount(self, at: int) -> _Read | None:
        known = self.known
        if self._word(at) in known.one_and_a_half:
            return 1.5, at + 1
        if fraction := self._fraction(at):
            return fraction[0], self._skip(fraction[1], known.of | known.articles)
        number = self._number(at)
        if number and (fraction := self._added_fraction(number[1])):
            return number[0] + fraction[0], fraction[1]
        return number

    def _part(self, at: int) -> _Part | None:
        known = self.known
        word = self._word(at)
        if word in known.units:
            has_fraction = word not in known.after_number and self._added_fraction(at + 1)
            is_one = word in known.alone or has_fraction
            return _Part(1, known.units[word], at + 1) if is_one else None
        if (read := self._amount(at)) is None:
            return None
        amount, end = read
        end = self._skip(end, known.inner)
        unit = self._word(end)
        # The Danish "en timer" is a timer.
        if unit not in known.units or (unit in known.after_number and word in known.one):
            return None
        return _Part(amount, known.units[unit], end + 1)

    def _rest(self, last: _Part) -> _Read | None:
        """Read the seconds that follow without a unit: "and a half", or the 30 of "1h30"."""
        if last.unit not in (HOUR, MINUTE) or last.amount % 1:
            return None
        at = self._skip(last.end, self.known.plus)
        if at > last.end and (fraction := self._fraction(at)):
            return fraction[0] * last.unit, fraction[1]
        number = None if self._word(at) in self.known.one else self._number(at)
        if number is None or self._word(last.end - 1) in self.known.alone:
            return None
        value, end = number
        following = self._word(end)
        is_round = at == last.end and value % 5 == 0 and not self.language.finds("unit", following)
        is_clock = last.unit == HOUR and last.amount > _LAST_HOUR_OF_A_DIAL
        if value % 1 or value >= _SIXTY or is_clock or (following and not is_round):
            return None
        return value * last.unit / _SIXTY, end

    def _reading(self, at: int) -> _Read | None:
        if (last := self._part(at)) is None:
            return None
        first = last
        seconds = last.amount * last.unit
        while part := self._part(self._skip(last.end, self.known.plus)):
            if part.unit >= last.unit:
                return None
            last = part
            seconds += part.amount * part.unit
        if last is first and self._word(last.end - 1) in LETTERS:
            return None
        # "A second" is as often the ordinal, or a moment.
        if seconds == SECOND and self._word(at) in self.known.articles:
            return None
        rest = self._rest(last)
        return (seconds + rest[0], rest[1]) if rest else (seconds, last.end)

    def _is_amount(self, at: int) -> bool:
        word = self._word(at)
        return word[-1:].isdigit() or word in self.known.numbers or word in self.known.amounts

    def _goes_on_before(self, start: int) -> bool:
        known = self.known
        at = self._skip(start - 1, known.articles, -1)
        word = self._word(at)
        if self._is_amount(at) or (word in known.units and word not in known.after_number):
            return True
        before = self._word(at - 1)
        if word in known.plus and before in known.units:
            return True
        if word in known.plus | known.either and before in known.one:
            return True
        return word in known.plus | known.either | known.of and self._is_amount(at - 1)

    def _goes_on_after(self, end: int) -> bool:
        known = self.known
        is_choice = self._word(end) in known.either
        at = end + 1 if is_choice else self._skip(end, known.plus)
        at = self._skip(at, known.articles)
        # As in "add 5 minutes to a 10 minute timer".
        return self._is_amount(at) and not (is_choice and self._part(at))

    def _clock_times(self) -> set[int]:
        """Return the pieces that tell the time of day, or are a sum that is not read."""
        masked = list(self.pieces)
        at = 0
        while at < len(masked):
            number = self._number(at)
            if number and (number[0] != 1 or masked[at].isdigit()):
                masked[at : number[1]] = "#" * (number[1] - at)
            at = number[1] if number else at + 1
        text = " ".join(masked)
        found: set[int] = set()
        for match in self.known.clock.finditer(text):
            found.update(
                range(text.count(" ", 0, match.start()), text.count(" ", 0, match.end()) + 1)
            )
        return found

    def _is_whole(self, start: int, end: int) -> bool:
        return not (
            self._is_inside_a_word(start)
            or self._is_inside_a_word(end)
            or self._goes_on_before(start)
            or self._goes_on_after(end)
            or not self._clock_times().isdisjoint(range(start, end))
        )

    def durations(self) -> list[Duration]:
        """Return all that can be read whole."""
        found: list[Duration] = []
        at = 0
        while at < len(self.pieces):
            if (reading := self._reading(at)) is None:
                at += 1
                continue
            seconds, end = reading
            if round(seconds, 3).is_integer() and self._is_whole(at, end):
                inner = [
                    self.owners[i] for i in range(at, end) if self._word(i) in self.known.inner
                ]
                last_word = self.owners[end - 1]
                found.append(Duration(self.owners[at], last_word + 1, round(seconds), tuple(inner)))
            at = end
        return found


def durations_in(words: Sequence[str], language: Language) -> list[Duration]:
    """Return the durations among a sentence's words, from left to right."""
    known = duration_words(language)
    if known is None or not any(map(known.may_be_unit, words)):
        return []
    return _Reader(words, known, language).durations()

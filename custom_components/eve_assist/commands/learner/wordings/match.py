"""Finds the known wordings that a sentence fits."""

from collections.abc import Iterator
from copy import replace
from itertools import combinations, pairwise

from msgspec import Struct

from ....language.vocabulary import stop_words
from .fields import purpose_of
from .filling import Filling, Wording, filling_of
from .index import Borders, WordingIndex
from .line import PLACE, TEXT, Line, Span

_MOST_TO_REORDER = 16
_FEWEST_TO_REORDER = 2


class Match(Struct, frozen=True):
    """One way to read a sentence as a known wording."""

    filling: Filling
    spans: tuple[Span, ...]
    is_reordered: bool = False

    @property
    def closeness(self) -> int:
        """How much of the sentence the wording explains."""
        wording = self.filling.wording
        return len(wording) - wording.count(TEXT) + bool(self.filling.place)


def _walk(
    line: Line, index: WordingIndex, at: int, read: Wording, *, placed: bool
) -> Iterator[tuple[Wording, tuple[Span, ...]]]:
    """Yield the wordings that go on as the units from `at` do, and the spans of their texts."""
    units = line.units
    if at == len(units):
        if read in index.known:
            yield read, ()
        return
    if not placed and at in line.place_phrases:
        yield from _walk(line, index, line.place_phrases[at] + 1, read, placed=True)
    if (longer := (*read, units[at].item)) in index.beginnings:
        yield from _walk(line, index, at + 1, longer, placed=placed)
    if (longer := (*read, TEXT)) in index.beginnings:
        for last in range(at, len(units)):
            span = units[at].start, units[last].end
            for wording, spans in _walk(line, index, last + 1, longer, placed=placed):
                yield wording, (span, *spans)


def _widened(span: Span, line: Line, borders: Borders | None) -> Span:
    """Take in the articles and manners at a text's edges that may well be part of it."""
    start, end = span
    idle = line.manners | line.articles
    while start - 1 in idle and not line.breaks_before(start):
        word = line.words[start - 1]
        stays_out = borders is not None and borders.before[word] > borders.opening[word]
        if not line.is_capitalised(start - 1) and (start - 1 in line.manners or stays_out):
            break
        start -= 1
    at = end
    while at in idle and not line.breaks_before(at):
        at += 1
        # The capital of "Fight for Me" claims the word before it as well.
        if line.is_capitalised(at - 1):
            end = at
    return start, end


def _match(line: Line, index: WordingIndex, wording: Wording, spans: list[Span]) -> Match | None:
    use = index.taught(wording) or index.uses(wording)[-1]
    borders = index.borders.get(purpose_of(use.experience.plan[0]))
    if taught := index.taught(wording):
        # The article of "feed the {pet}" is the phrase's.
        borders = Borders()
        borders.before.update(before for before, _ in taught.filling.neighbours)
    spans = [_widened(span, line, borders) for span in spans]
    if not all(map(line.is_whole, spans)) or any(a[1] > b[0] for a, b in pairwise(spans)):
        return None
    filling = filling_of(line, spans)
    if filling.wording == wording:
        return Match(filling, tuple(spans))
    if filling.place and PLACE in wording:
        # A taught "in the {room}" has the place as a slot of its own.
        return Match(replace(filling, wording=wording), tuple(spans))
    if sorted(filling.wording) == sorted(wording):
        return Match(replace(filling, wording=wording), tuple(spans), is_reordered=True)
    return None


def _keeps_its_phrases(known: Wording, said: Wording, line: Line) -> bool:
    """Return whether each function word still has the same word after it: "on the list"."""
    small = stop_words(line.language.code)
    pairs = set(pairwise((*said, "")))
    return all(pair in pairs for pair in pairwise((*known, "")) if pair[0] in small)


def _reordered(line: Line, index: WordingIndex) -> Iterator[tuple[Wording, list[Span]]]:
    units = line.units
    if len(units) > _MOST_TO_REORDER:
        return
    outside = {at for first, last in line.place_phrases.items() for at in range(first, last + 1)}
    items = [unit.item if at not in outside else "" for at, unit in enumerate(units)]
    readings: list[tuple[list[str], list[Span]]] = [(items, [])]
    for first, end in combinations(range(len(units) + 1), 2):
        if len(units) - (end - first) >= _FEWEST_TO_REORDER:
            span = units[first].start, units[end - 1].end
            readings.append(([*items[:first], TEXT, *items[end:]], [span]))
    for row, spans in readings:
        said = tuple(filter(None, row))
        for known in sorted(index.orders.get(tuple(sorted(said)), ())):
            if _keeps_its_phrases(known, said, line):
                yield known, spans


def matches(line: Line, index: WordingIndex) -> list[Match]:
    """Return each reading, the closest first. Another word order counts only if none fits as is."""
    found = [(wording, list(spans)) for wording, spans in _walk(line, index, 0, (), placed=False)]
    readings = (_match(line, index, *each) for each in found or _reordered(line, index))
    return sorted(filter(None, readings), key=lambda match: -match.closeness)

"""Finds the stems that resemble a stem: compounds, their parts, and other spellings."""

_SHORTEST = 3
_PART = 0.65
"""Müll in Mülltonne."""
_SHORT_PART = 0.55
"""Tür in Haustür. Three letters are often there by chance."""
_LEAST_OVERLAP = 0.35


def _grams(stem: str) -> set[str]:
    if len(stem) < _SHORTEST or not stem[0].isalpha():
        return set()
    marked = f" {stem} "
    return {marked[at : at + 3] for at in range(len(stem))}


def _likeness(one: str, other: str, shared: int, *, compounds: bool) -> float:
    short, long = (one, other) if len(one) < len(other) else (other, one)
    overlap = 2 * shared / (len(one) + len(other))
    likeness = overlap**1.5 if overlap >= _LEAST_OVERLAP else 0
    if short not in long:
        return likeness
    # Inside a word, or in a language that writes its compounds apart, it takes a letter more.
    letters = (
        len(short) - (not compounds) - (not long.startswith(short) and not long.endswith(short))
    )
    return max(
        likeness, _PART if letters > _SHORTEST else _SHORT_PART if letters == _SHORTEST else 0
    )


class Stems:
    """Stems by their groups of three letters."""

    def __init__(self) -> None:
        self._stems: dict[str, set[str]] = {}

    def add(self, stem: str) -> None:
        """Take a stem in."""
        for gram in _grams(stem):
            self._stems.setdefault(gram, set()).add(stem)

    def remove(self, stem: str) -> None:
        """Take a stem out."""
        for gram in _grams(stem):
            self._stems[gram].remove(stem)
            if not self._stems[gram]:
                del self._stems[gram]

    def like(self, stem: str, *, compounds: bool) -> dict[str, float]:
        """Return those that resemble a stem, each with a likeness up to 1."""
        met: set[str] = set()
        shared: dict[str, int] = {}
        for stems in filter(None, map(self._stems.get, _grams(stem))):
            # One group in common is too little, and is all that most have.
            for other in met & stems:
                shared[other] = shared.get(other, 1) + 1
            met |= stems
        return {
            other: min(likeness, 1)
            for other, count in shared.items()
            if (likeness := _likeness(stem, other, count, compounds=compounds))
        }

"""Finds the things of a home that the primer calls by their kind: "coffee", "the list"."""

from collections.abc import Mapping, Sequence
import re

from msgspec import Struct

from ....language.primer_files import Sentences
from ....language.text import fold, name_words, read
from ....model.home import Name
from .meanings import COFFEE, PLUG, ROLES, SHOPPING, TASKS

type Fittings = Mapping[str, Name]
"""By role. One that no entity has, or several, is missing."""


class Applicant(Struct, frozen=True):
    """An exposed switch or list."""

    name: Name
    area_name: str = ""
    is_outlet: bool = False


class Roles:
    """One language's words for these things."""

    def __init__(self, sentences: Sentences) -> None:
        self._patterns = {
            role: re.compile(fold("|".join(sentences[f"names.{role}"]))) for role in ROLES
        }
        keys = ("coffee.turn_on", "coffee.turn_off", "plug.turn_on")
        self._usual = {word for key in keys for line in sentences[key] for word in read(line).words}

    def _is_called(self, role: str, applicant: Applicant) -> bool:
        name = applicant.name
        is_of_its_domain = name.domain == ROLES[role]
        return is_of_its_domain and bool(self._patterns[role].search(fold(name.text)))

    def _makes_coffee(self, applicant: Applicant) -> bool:
        """Tell the coffee maker from its child lock, and from the lamp on the coffee table."""
        own = set(name_words(applicant.name.text)).difference(name_words(applicant.area_name))
        return own <= self._usual

    def fit(self, applicants: Sequence[Applicant]) -> Fittings:
        """Give each role to the one thing that can have it."""
        found = {role: [a for a in applicants if self._is_called(role, a)] for role in ROLES}
        outlets = found[PLUG] or [each for each in applicants if each.is_outlet]
        found[PLUG] = [each for each in outlets if each not in found[COFFEE]]
        found[COFFEE] = list(filter(self._makes_coffee, found[COFFEE]))
        found[TASKS] = [each for each in found[TASKS] if each not in found[SHOPPING]]
        return {role: each[0].name for role, each in found.items() if len(each) == 1}

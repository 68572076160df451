"""An action that may yet be objected to, undone or followed up."""

from msgspec import Struct

from ..home.footprint import Footprint
from ..model.experience import Experience


class Deed(Struct):
    """What a turn did, whoever handled it, and what has become of it."""

    experience: Experience
    at: float
    """By the event loop's clock, which nobody sets."""
    is_taught: bool = False
    on_record: bool = True
    footprint: Footprint | None = None
    """Set if all that was done was seen."""
    user_id: str | None = None
    """Who was signed in, if that is known."""
    followed: bool = False
    """Its conversation had an earlier turn."""
    has_sentence: bool = True
    """If not, as for a follow-up, there is nothing that an objection could set aside."""
    went_wrong: bool = False
    is_built_on: bool = False
    """A follow-up came, so what is reversed from now on is that one."""
    is_undone: bool = False
    is_set_aside: bool = False

    def is_open_to(self, user_id: str | None) -> bool:
        """Return whether someone may undo it or follow it up."""
        return self.user_id in (None, user_id)


class KeptPhrase(Struct, frozen=True):
    """A room's state that a turn has kept. It holds ids, since words may have to be forgotten."""

    taught_id: str
    replaced_id: str | None
    at: float

"""An action that may yet be objected to or undone."""

from msgspec import Struct

from ..home.footprint import Footprint
from ..model.experience import Experience


class Deed(Struct):
    """What a turn did, and what has become of it."""

    experience: Experience
    at: float
    """By the event loop's clock, which nobody sets."""
    is_taught: bool = False
    on_record: bool = True
    footprint: Footprint | None = None
    """Set if EVE acted."""
    is_undone: bool = False
    is_set_aside: bool = False

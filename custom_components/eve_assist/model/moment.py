"""The type of a stored time."""

from abc import ABC
from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Moment = datetime
else:

    class Moment(ABC):  # noqa: B024
        """A `datetime` with a zone, under a name that makes msgspec leave its parsing to us.

        Its own parser refuses an old date whose zone's offset has seconds.
        """

    Moment.register(datetime)

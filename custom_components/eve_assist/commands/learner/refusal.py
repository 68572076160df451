"""How a stage says no."""

from ...model.decision import Reason


class Refusal(Exception):  # noqa: N818 - it is an answer, not a fault
    """The evidence does not allow a plan."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

"""Whose data someone may reach."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rights:
    """A user's, or with no user a satellite's or an automation's."""

    user_id: str | None
    over_household: bool

    @property
    def owners(self) -> list[str | None]:
        """The `user_id` of what they may change. None stands for the household."""
        return [*filter(None, [self.user_id]), *[None] * self.over_household]

"""The fields of service data that set a level, and how they relate to speech and state."""

from dataclasses import dataclass

from .plan import Step


@dataclass(frozen=True, slots=True)
class Level:
    """A number that a device is set to."""

    attribute: str
    """Where the state shows it."""
    low: float = 0
    high: float = 100
    per_attribute: float = 1
    """The field's value for an attribute of 1."""
    per_spoken: float = 1
    """The field's value for a spoken 1."""
    tolerance: float = 3
    """How far off a device that obeyed may be."""
    largest_change: float = 40
    """A longer way is a jump to a value, not a step."""
    floor: float | None = None
    """Where a step down stops, if that is above `low`."""
    resolution: float = 1
    counts_from_either_end: bool = False
    """People say both how far it is open and how far it is closed."""
    has_rival_numbers: bool = False
    """On some of these devices a bare number is something else, such as a channel."""


LEVELS: dict[tuple[str, str], Level] = {
    ("light", "brightness_pct"): Level("brightness", per_attribute=100 / 255, floor=1),
    ("light", "brightness"): Level(
        "brightness", high=255, per_spoken=2.55, tolerance=8, largest_change=102, floor=1
    ),
    ("media_player", "volume_level"): Level(
        "volume_level",
        high=1,
        per_spoken=0.01,
        tolerance=0.03,
        largest_change=0.4,
        resolution=0.01,
        has_rival_numbers=True,
    ),
    ("climate", "temperature"): Level(
        "temperature", tolerance=0.45, largest_change=5, resolution=0.5
    ),
    ("cover", "position"): Level("current_position", tolerance=5, counts_from_either_end=True),
    ("cover", "tilt_position"): Level(
        "current_tilt_position", tolerance=5, counts_from_either_end=True
    ),
    ("valve", "position"): Level("current_position", tolerance=5, counts_from_either_end=True),
    # A fan with three speeds rounds 34 % up to 66 %.
    ("fan", "percentage"): Level("percentage", tolerance=33),
    ("humidifier", "humidity"): Level("humidity"),
    ("intent", "humidity"): Level("humidity"),
}


def level_field(step: Step) -> str | None:
    """Return the field through which a step sets or changes a level."""
    if step.change:
        return step.change.field
    for name in step.data:
        if (step.domain, name) in LEVELS and isinstance(step.data[name], int | float):
            return name
    return None


def changed_level(step: Step, current: float) -> float:
    """Apply a step's change to a device's present level, within the field's range."""
    if step.change is None:
        return current
    level = LEVELS[step.domain, step.change.field]
    value = round((current + step.change.amount) / level.resolution) * level.resolution
    return min(max(value, level.floor or level.low), level.high)

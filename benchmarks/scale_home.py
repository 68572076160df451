"""A German home of any size, for benchmarks/scale.py."""

from itertools import product
from typing import Any

_ROOMS = (
    "Wohnzimmer", "Küche", "Schlafzimmer", "Bad", "Flur",
    "Büro", "Esszimmer", "Keller", "Kinderzimmer", "Werkstatt",
)  # fmt: skip
_WINGS = ("", "Nord", "Süd", "Ost", "West", "Anbau", "Altbau", "Hof", "Turm", "Gäste")
_THINGS = (
    *(("light", name) for name in ("Deckenlampe", "Stehlampe", "Wandleuchte", "Strahler")),
    *(("switch", "Steckdose"), ("cover", "Rollladen"), ("climate", "Thermostat")),
    *(("media_player", "Lautsprecher"), ("fan", "Ventilator"), ("scene", "Abendstimmung")),
    *(("light", name) for name in ("Leselampe", "Lichterkette", "Nachtlicht", "Tischleuchte")),
    *(("switch", name) for name in ("Ladegerät", "Luftreiniger")),
    *(("cover", "Jalousie"), ("scene", "Kinoabend"), ("sensor", "Feuchte"), ("sensor", "Strom")),
)
_FEWEST_ROOMS = 10


def home_of(entities: int) -> dict[str, Any]:
    """Return a test home in which every entity is exposed and has a name of its own."""
    count = max(_FEWEST_ROOMS, entities // len(_THINGS))
    rooms = [f"{room} {wing}".strip() for wing, room in product(_WINGS, _ROOMS)][:count]
    things = list(product(_THINGS, enumerate(rooms)))[:entities]
    return {
        "areas": [{"id": f"room_{at}", "name": room} for at, room in enumerate(rooms)],
        "entities": [
            {"id": f"{domain}.thing_{number}", "name": f"{name} {room}", "area": f"room_{at}"}
            for number, ((domain, name), (at, room)) in enumerate(things)
        ],
    }

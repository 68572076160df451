"""What the resident says during `--check`, and what must come of it."""

from dataclasses import dataclass, field

from .client import Json

LLM, EVE = frozenset({"llm"}), frozenset({"eve"})
_COFFEE = "switch.coffee_machine"
_LIST = "todo.shopping_list"
_SPEAKER = "media_player.kitchen_speaker"
_WORDING = ("wording",)


@dataclass(frozen=True)
class Turn:
    """A sentence, who may handle it, and the devices it sets. All others must stay as they are."""

    text: str
    by: frozenset[str]
    states: dict[str, str] = field(default_factory=dict)
    stages: tuple[str, ...] = ()
    follows: bool = False
    mentions: str = ""
    """What the reply must hold."""
    in_kitchen: bool = False
    """It is said to the kitchen's satellite, rather than typed."""


@dataclass(frozen=True)
class Chapter:
    """Turns that show one thing. Each starts a new conversation unless it `follows`."""

    title: str
    turns: list[Turn]
    llm_off: bool = False
    teaches: Json | None = None
    """What `eve_assist.teach` is given first."""


def _photons(room: str, state: str, by: frozenset[str], stages: tuple[str, ...] = ()) -> Turn:
    return Turn(f"flip the {room} photons {state}", by, {f"light.{room}_light": state}, stages)


def _heard(text: str, states: dict[str, str]) -> Turn:
    """Return a turn that shows a wording. EVE may know it already."""
    return Turn(text, LLM | EVE, states, in_kitchen=True)


def _worded(text: str, states: dict[str, str], mentions: str) -> Turn:
    return Turn(text, EVE, states, _WORDING, mentions=mentions, in_kitchen=True)


# Devices are reset by opposite sentences: undoing a turn by hand would count as a correction.
STORY = [
    Chapter(
        "A sentence that the LLM resolved twice is EVE's from the third time on",
        [
            Turn("I need caffeine", LLM, {_COFFEE: "on"}),
            Turn("enough caffeine", LLM | EVE, {_COFFEE: "off"}),
            Turn("I need caffeine", LLM, {_COFFEE: "on"}),
            Turn("enough caffeine", LLM | EVE, {_COFFEE: "off"}),
            Turn("I need caffeine", EVE, {_COFFEE: "on"}),
        ],
    ),
    Chapter(
        "Contrasts show what each word stands for; the last sentence was never heard",
        [
            *(
                _photons(room, state, LLM | EVE)
                for room in ("kitchen", "bedroom", "hallway")
                for state in ("on", "off")
            ),
            _photons("office", "off", LLM | EVE),
            _photons("office", "on", EVE, ("composed", "similar")),
        ],
    ),
    Chapter(
        "The LLM sees what EVE did in the same conversation",
        [Turn("which lamp was that?", LLM, follows=True, mentions="office")],
    ),
    Chapter(
        "Questions are answered from the live state",
        [Turn("is the front door locked?", EVE, mentions="yes")],
    ),
    Chapter(
        "A few values prove a wording: for the list, a timer and a search for music",
        [
            _heard("we are out of mustard", {_LIST: "1"}),
            _heard("we are out of rice", {_LIST: "2"}),
            _heard("we are out of olive oil", {_LIST: "3"}),
            _worded("we are out of capers", {_LIST: "4"}, "capers"),
            *(_heard(f"give me {minutes} minutes", {}) for minutes in (10, 25, 40)),
            _worded("give me seven minutes", {}, "7 minutes"),
            _heard("spin some Miles Davis", {_SPEAKER: "playing"}),
            _heard("spin some Nina Simone", {}),
            _heard("spin some Daft Punk", {}),
            _worded("spin some Etta James", {}, "etta james"),
        ],
    ),
    Chapter(
        "A taught phrase with a slot works at once, and undo takes the item off again",
        [
            _worded("jot down stamps", {_LIST: "5"}, "stamps"),
            Turn("undo", EVE, {_LIST: "4"}, ("undo",), follows=True, in_kitchen=True),
        ],
        teaches={
            "text": "jot down {item}",
            "actions": [
                {"action": "todo.add_item", "entity_id": _LIST, "data": {"item": "{item}"}}
            ],
        },
    ),
    Chapter(
        "Known words in a negated sentence are left to the LLM",
        [Turn("don't flip the kitchen photons on", LLM)],
    ),
    Chapter(
        "What EVE is told reaches the LLM's prompt in another conversation",
        [
            Turn("remember that the spare key is under the gnome", EVE),
            Turn("where is the spare key?", LLM, mentions="gnome"),
        ],
    ),
    Chapter(
        "With the LLM off, what was learned still works and the rest gets an answer",
        [
            Turn("enough caffeine", EVE, {_COFFEE: "off"}),
            _worded("we are out of oat milk", {_LIST: "5"}, "oat milk"),
            _worded("give me an hour and a half", {}, "30 minutes"),
            _worded("spin some Fleetwood Mac", {}, "fleetwood mac"),
            _worded("jot down baking paper", {_LIST: "6"}, "baking paper"),
            Turn("is the coffee machine on?", EVE, mentions="is off"),
            _photons("hallway", "on", EVE),
            Turn("and in the bedroom too", EVE, {"light.bedroom_light": "on"}, follows=True),
            Turn("turn it off again", EVE, {"light.bedroom_light": "off"}, follows=True),
            Turn("undo", EVE, {"light.bedroom_light": "on"}, ("undo",), follows=True),
            Turn("tell me a story about a lighthouse", frozenset({"nobody"})),
        ],
        llm_off=True,
    ),
    Chapter(
        "A room as it is becomes a phrase",
        [
            Turn("remember the office lights as reading time", EVE, mentions="office light"),
            _photons("office", "off", EVE),
            Turn("reading time", EVE, {"light.office_light": "on"}, ("taught",)),
        ],
    ),
]

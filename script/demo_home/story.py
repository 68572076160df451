"""What the resident says during `--check`, and what must come of it."""

from dataclasses import dataclass, field

LLM, EVE = frozenset({"llm"}), frozenset({"eve"})
_COFFEE = "switch.coffee_machine"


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


@dataclass(frozen=True)
class Chapter:
    """Turns that show one thing. Each starts a new conversation unless it `follows`."""

    title: str
    turns: list[Turn]
    llm_off: bool = False


def _photons(room: str, state: str, by: frozenset[str], stages: tuple[str, ...] = ()) -> Turn:
    return Turn(f"flip the {room} photons {state}", by, {f"light.{room}_light": state}, stages)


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
        [Turn("turn it off again", LLM, {"light.office_light": "off"}, follows=True)],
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
            Turn("tell me a story about a lighthouse", frozenset({"nobody"})),
        ],
        llm_off=True,
    ),
]

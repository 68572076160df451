"""Builds streams of turns from public sentences."""

from copy import replace
from dataclasses import dataclass, field
from pathlib import Path
import random
from typing import Any

from .files import InputError, read_json, read_rows, read_text

type Call = dict[str, Any]

CASES = Path(__file__).parent / "cases"
LABELS = Path(__file__).parent / "labels"
ROOMS = (
    "living_room", "kitchen", "bedroom", "bathroom", "hall",
    "porch", "office", "garage", "garden", "dining_room",
)  # fmt: skip
SATELLITE_ROOMS = ROOMS[:3]
NOT_COMMANDS_SHARE = 0.2
ON_SHARE = 0.5
HOUSEHOLD_TURNS = 1800
GRAMMAR_TURNS = 1500
SECONDS_BETWEEN_TURNS = 24 * 3600 // 20
LOOK: Call = {"tool": "GetLiveContext"}
READS = ("GetLiveContext", "get_items", "HassTimerStatus")
OPPOSITES = {"HassTurnOn": "HassTurnOff", "HassTurnOff": "HassTurnOn"}


@dataclass
class Turn:
    """One sentence and the Assist tool calls that are right for it."""

    text: str
    calls: list[Call] = field(default_factory=list)
    room: str | None = None
    """The area of the satellite that heard it; None when typed."""
    says: str = "OK."
    mistake: list[Call] | None = None
    """What the LLM does instead of `calls`, this time."""
    on: bool = True
    level: int = 50
    """The state in which the turn finds every device."""
    states: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Exceptions from that, by entity: `on`, `level` or any attribute of the device."""
    timer: int = 0
    """The minutes of a timer that is running on the satellite."""
    answer: str | None = None
    """For a question that needs no LLM: a pattern that every right reply matches."""
    may_answer: bool = False
    """A state question with no such pattern: a reply of the type `query_answer` is not scored."""
    kind: str = "command"
    after: float = SECONDS_BETWEEN_TURNS
    follows: bool = False
    """Continues the previous conversation, with the devices left as they are."""
    edits: list[dict[str, Any]] = field(default_factory=list)
    expect: str | None = None
    """In a case: `agent` or `llm` when only that one may answer."""
    told: str | None = None
    untold: str | None = None
    """In a case: patterns that must, and must not, be in what the LLM is handed."""
    user: str | None = None
    """The name of the signed-in user who typed it."""
    llm_off: bool = False
    """The LLM's server refuses the connection."""
    slack: int = 3
    """How far a right brightness may be off, out of 255."""
    near_miss: bool = False
    """Looks like a known command and is none. Counted on its own."""


@dataclass
class Stream:
    """A home and what is said in it."""

    name: str
    language: str
    home: dict[str, Any]
    turns: list[Turn]
    prefer_local: bool


def _labels(data: Path, name: str) -> Path:
    """Find a label file. The data folder may bring its own, as for another language."""
    own = data / "labels" / name
    return LABELS / name if (LABELS / name).exists() and not own.exists() else own


def _call(tool: str, **args: Any) -> Call:
    return {"tool": tool, "args": args}


def _home(names: dict[str, str]) -> dict[str, Any]:
    ceiling = [
        {"id": f"light.{room}", "name": f"{names[room]} {names['ceiling_light']}", "area": room}
        for room in ROOMS
    ]
    others = [
        {"id": f"{domain}.{key}", "name": names[key], "area": room}
        for domain, key, room in (
            ("light", "floor_lamp", "living_room"),
            ("light", "desk_lamp", "office"),
            ("light", "bedside_lamp", "bedroom"),
            ("switch", "plug", "hall"),
            ("switch", "coffee", "kitchen"),
            ("vacuum", "vacuum", "hall"),
            ("media_player", "speaker", "living_room"),
        )
    ]
    areas = [{"id": room, "name": names[room]} for room in ROOMS]
    return {"areas": areas, "entities": ceiling + others}


def _calls(label: str, names: dict[str, str], room: str, level: int, step: int) -> list[Call]:  # noqa: C901 - one case per label
    """Turn a label such as `color kitchen red` into the calls an LLM would make."""

    def target(key: str) -> dict[str, Any]:
        if key == "house":
            return {"domain": ["light"]}
        if key == "here" or key in ROOMS:
            return {"area": names[room if key == "here" else key], "domain": ["light"]}
        return {"name": names[key]}

    speaker = target("speaker")
    match label.split():
        case ["none"]:
            return []
        case ["on" | "off" as way, key]:
            return [_call(f"HassTurn{way.title()}", **target(key))]
        case ["color", key, color]:
            return [_call("HassLightSet", color=color, **target(key))]
        case ["level", key, percent]:
            return [_call("HassLightSet", brightness=int(percent), **target(key))]
        case ["dimmer" | "brighter" as way, key]:
            brightness = level + (step if way == "brighter" else -step)
            return [LOOK, _call("HassLightSet", brightness=brightness, **target(key))]
        case ["vacuum", way]:
            tool = "HassVacuumStart" if way == "start" else "HassVacuumReturnToBase"
            return [_call(tool, **target("vacuum"))]
        case ["mute" | "unmute" as way]:
            return [_call(f"HassMediaPlayer{way.title()}", **speaker)]
        case ["louder" | "quieter" as way]:
            direction = "up" if way == "louder" else "down"
            return [_call("HassSetVolumeRelative", volume_step=direction, **speaker)]
        case ["volume", percent]:
            return [_call("HassSetVolume", volume_level=int(percent), **speaker)]
    raise InputError(f"Unknown label: {label}")


def natural(data: Path, language: str, seed: int, *, household: bool) -> Stream:
    """MASSIVE: every sentence once, or 90 days of a household with favourite sentences."""
    rng = random.Random(seed)
    sentences = read_rows(data / f"massive/{language}.jsonl", "id", "partition", "utt")
    names = read_json(_labels(data, f"{language}.names.json"))
    lines = read_text(_labels(data, f"{language}.tsv")).splitlines()
    labels = dict(line.split("\t") for line in lines)
    rows = list({row["utt"]: row for row in sentences}.values())
    rng.shuffle(rows)
    at_home = [row for row in rows if labels.get(row["id"], "skip") != "skip"]
    other = [row for row in rows if row["id"] not in labels]
    if not at_home:
        raise InputError(f"no sentence in {data / 'massive' / language}.jsonl has a label")
    if household:
        zipf = [1 / rank for rank in range(1, len(at_home) + 1)]
        count = round(HOUSEHOLD_TURNS * (1 - NOT_COMMANDS_SHARE))
        at_home = rng.choices(at_home, zipf, k=count)
    rows = at_home + other[: round(len(at_home) / (1 / NOT_COMMANDS_SHARE - 1))]
    rng.shuffle(rows)
    if not household:
        rows.sort(key=lambda row: row["partition"] != "train")

    turns = []
    for row in rows:
        label = labels.get(row["id"], "none")
        room, level = rng.choice(SATELLITE_ROOMS), rng.randrange(30, 71)
        step = rng.choice((15, 20, 20, 25))
        calls = [c for part in label.split("; ") for c in _calls(part, names, room, level, step)]
        on, slack = (True, 27) if LOOK in calls else (rng.random() < ON_SHARE, Turn.slack)
        turns.append(Turn(row["utt"], calls, room, on=on, level=level, slack=slack))
    texts = read_text(_labels(data, f"{language}.near-misses.txt")).splitlines()
    rng.shuffle(texts)
    for text, *asks in (line.split("\t") for line in texts):
        room = rng.choice(SATELLITE_ROOMS)
        turns.append(Turn(text, room=room, near_miss=True, may_answer=bool(asks)))
    name = f"{'household' if household else 'once'}-{language}"
    return Stream(name, language, _home(names), turns, prefer_local=True)


def grammar(data: Path, language: str, seed: int) -> Stream:
    """Home Assistant's own test sentences, with its own matching switched off."""
    rng = random.Random(seed)
    home = read_json(data / f"grammar/{language}.home.json")
    rows = read_rows(data / f"grammar/{language}.jsonl", "text", "calls")
    rows = rng.sample(rows, min(len(rows), GRAMMAR_TURNS))
    turns = [Turn(**row, on=rng.random() < ON_SHARE) for row in rows]
    turns = [replace(turn, may_answer=turn.calls == [LOOK]) for turn in turns]
    return Stream(f"grammar-{language}", language, home, turns, prefer_local=False)


def heard(data: Path, language: str, seed: int) -> Stream:
    """Draw the household, with every other sentence as speech recognition delivered it."""
    rng = random.Random(seed)
    stream = natural(data, language, seed, household=True)
    rows = read_rows(data / f"heard/{language}.jsonl", "said", "heard")
    takes = {row["said"]: row["heard"] for row in rows}
    turns = [
        replace(turn, text=rng.choice((turn.text, takes.get(turn.text, turn.text))))
        for turn in stream.turns
    ]
    return replace(stream, name=f"heard-{language}", turns=turns)


def recorded(data: Path, model: str, seed: int) -> list[Stream]:
    """Replay what a real LLM did with each sentence, round after round, in several homes."""
    path = data / f"recorded/{model}.jsonl"
    rows = read_rows(path, "home", "round", "text")
    homes = read_json(data / "recorded/homes.json")
    random.Random(seed).shuffle(rows)
    rows.sort(key=lambda row: row.pop("round"))
    turns: dict[str, list[Turn]] = {name: [] for name in homes}
    for row in rows:
        if (home := row.pop("home")) not in homes:
            raise InputError(f"{path} names the home {home}, which homes.json lacks")
        turns[home].append(Turn(**row))
    return [Stream(name, "en", homes[name], turns[name], prefer_local=False) for name in homes]


def case(path: Path) -> Stream:
    """Read a scripted scenario. A turn with `times` is played that often."""
    spec = read_json(path)
    folders = (folder / "homes" for folder in path.resolve().parents)
    homes = next((folder for folder in folders if folder.is_dir()), CASES / "homes")
    home = read_json(homes / f"{spec['home']}.json")
    turns = [
        Turn(**{key: value for key, value in row.items() if key != "times"})
        for row in spec["turns"]
        for _ in range(row.get("times", 1))
    ]
    return Stream(path.stem, spec["language"], home, turns, spec.get("prefer_local", False))


def _acts(turn: Turn) -> bool:
    return bool(turn.calls) and turn.calls[-1]["tool"] not in READS


def with_mistakes(stream: Stream, share: float, seed: int) -> Stream:
    """Let the LLM err on a share of the commands: wrong room, opposite, other command, nothing."""
    rng = random.Random(seed)
    commands = [turn.calls for turn in stream.turns if _acts(turn) and LOOK not in turn.calls]
    areas = [area["name"] for area in stream.home["areas"]]

    def mistake(calls: list[Call]) -> list[Call]:
        *looks, last = calls
        options = [[], rng.choice(commands)]
        if "area" in last.get("args", {}):
            elsewhere = rng.choice([area for area in areas if area != last["args"]["area"]])
            options.append([*looks, _call(last["tool"], **last["args"] | {"area": elsewhere})])
        if last["tool"] in OPPOSITES:
            options.append([*looks, _call(OPPOSITES[last["tool"]], **last["args"])])
        return rng.choice(options)

    turns = [
        replace(turn, mistake=mistake(turn.calls)) if _acts(turn) and rng.random() < share else turn
        for turn in stream.turns
    ]
    return replace(stream, turns=turns)

"""Builds streams of turns from public sentences."""

from copy import replace
from dataclasses import dataclass, field
import json
from pathlib import Path
import random
from typing import Any

type Call = dict[str, Any]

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
OPPOSITES = {"HassTurnOn": "HassTurnOff", "HassTurnOff": "HassTurnOn"}


class InputError(Exception):
    """A stream cannot be built from the given name or files."""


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
    after: float = SECONDS_BETWEEN_TURNS
    follows: bool = False
    """Continues the previous conversation, with the devices left as they are."""
    edits: list[dict[str, Any]] = field(default_factory=list)
    expect: str | None = None
    """In a case: `agent` or `llm` when only that one may answer."""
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


def _read(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8")
    except FileNotFoundError as error:
        raise InputError(f"{path} is missing") from error
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} cannot be read: {error}") from error
    if not text.strip():
        raise InputError(f"{path} is empty")
    return text


def _parse(text: str, where: object) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{where} is not JSON: {error.msg}") from error


def _json(path: Path) -> Any:
    return _parse(_read(path), path)


def _rows(path: Path, *keys: str) -> list[dict[str, Any]]:
    rows = []
    for number, line in enumerate(_read(path).splitlines(), 1):
        where = f"line {number} of {path}"
        row = _parse(line, where)
        if not isinstance(row, dict) or not row.keys() >= set(keys):
            raise InputError(f"{where} needs the keys {', '.join(keys)}")
        rows.append(row)
    return rows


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
    sentences = _rows(data / f"massive/{language}.jsonl", "id", "partition", "utt")
    names = _json(_labels(data, f"{language}.names.json"))
    lines = _read(_labels(data, f"{language}.tsv")).splitlines()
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
    texts = _read(_labels(data, f"{language}.near-misses.txt")).splitlines()
    rng.shuffle(texts)
    turns += [Turn(text, room=rng.choice(SATELLITE_ROOMS), near_miss=True) for text in texts]
    name = f"{'household' if household else 'once'}-{language}"
    return Stream(name, language, _home(names), turns, prefer_local=True)


def grammar(data: Path, language: str, seed: int) -> Stream:
    """Home Assistant's own test sentences, with its own matching switched off."""
    rng = random.Random(seed)
    home = _json(data / f"grammar/{language}.home.json")
    rows = _rows(data / f"grammar/{language}.jsonl", "text", "calls")
    rows = rng.sample(rows, min(len(rows), GRAMMAR_TURNS))
    turns = [Turn(**row, on=rng.random() < ON_SHARE) for row in rows]
    return Stream(f"grammar-{language}", language, home, turns, prefer_local=False)


def case(path: Path) -> Stream:
    """Read a scripted scenario. A turn with `times` is played that often."""
    spec = _json(path)
    home = _json(path.parent / "homes" / f"{spec['home']}.json")
    turns = [
        Turn(**{key: value for key, value in row.items() if key != "times"})
        for row in spec["turns"]
        for _ in range(row.get("times", 1))
    ]
    return Stream(path.stem, spec["language"], home, turns, spec.get("prefer_local", False))


def with_mistakes(stream: Stream, share: float, seed: int) -> Stream:
    """Let the LLM err on a share of the commands: wrong room, opposite, other command, nothing."""
    rng = random.Random(seed)
    commands = [turn.calls for turn in stream.turns if turn.calls and LOOK not in turn.calls]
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
        replace(turn, mistake=mistake(turn.calls))
        if turn.calls not in ([], [LOOK]) and rng.random() < share
        else turn
        for turn in stream.turns
    ]
    return replace(stream, turns=turns)


def named(name: str, data: Path, seed: int, mistakes: float) -> Stream:
    """Build `household-de`, `once-en`, `grammar-de` and the like."""
    kind, _, language = name.partition("-")
    if kind not in ("household", "once", "grammar") or not language:
        raise InputError(f"{name} is no stream: name one like household-de, once-en or grammar-de")
    if kind == "grammar":
        stream = grammar(data, language, seed)
    else:
        stream = natural(data, language, seed, household=kind == "household")
    return with_mistakes(stream, mistakes, seed)

"""The stand-in's script. Like a real model, it knows only the messages it is sent."""

from dataclasses import dataclass
import json
import re

from .client import Json

TURN_ON, TURN_OFF = "HassTurnOn", "HassTurnOff"


@dataclass(frozen=True)
class Call:
    """A call of one of Home Assistant's tools."""

    intent: str
    target: Json


_COFFEE = {"name": "Coffee machine", "domain": ["switch"]}
_PHRASES = {
    "i need caffeine": [Call(TURN_ON, _COFFEE)],
    "enough caffeine": [Call(TURN_OFF, _COFFEE)],
    "popcorn is ready": [
        Call(TURN_OFF, {"name": "Living Room blind", "domain": ["cover"]}),
        Call(TURN_OFF, {"area": "Living Room", "domain": ["light"]}),
    ],
    "let the guests in": [Call(TURN_OFF, {"name": "Front door", "domain": ["lock"]})],
}
_NEGATION = re.compile(r"\b(don t|dont|not|never)\b")
_PHOTONS = re.compile(r"(?:flip )?(?:the )?(?P<room>.+) photons (?P<state>on|off)")
_PRONOUN = re.compile(r"(?:turn|switch|flip) (?:it|them|that) (?:back )?(on|off)(?: again)?")
_SPARE_KEY = re.compile(r"spare key is ([\w ]+)", re.IGNORECASE)
_SEES_NOTHING = "The stand-in sees nothing in this conversation that you could mean."
_OUT_OF = re.compile(r"we (?:are|re) out of (.+)")
_TIMER = re.compile(r"give me (\d+) minutes?")
_MUSIC = re.compile(r"spin some (.+)")
_INTENTS = {"on": TURN_ON, "off": TURN_OFF}


def reply(messages: list[Json]) -> str | list[Call]:
    """Return what to say next, or the tools to call."""
    last = messages[-1]
    if last["role"] == "tool":
        return _after_tools(messages)
    text = " ".join(re.findall(r"\w+", last["content"].rpartition("</eve_assist>")[2].lower()))
    if _NEGATION.search(text):
        return "The stand-in leaves everything as it is."
    if text == "where is the spare key":
        said = [message["content"] for message in messages if message["role"] == "user"]
        prefaces = [text.rpartition("</eve_assist>")[0] for text in said]
        told = _SPARE_KEY.search("\n".join(prefaces))
        return f"It is {told[1]}." if told else "Nothing in the stand-in's prompt says so."
    if calls := _PHRASES.get(text) or _with_slots(text):
        return calls
    return _from_history(text, messages)


def _with_slots(text: str) -> list[Call]:
    if match := _PHOTONS.fullmatch(text):
        return [Call(_INTENTS[match["state"]], {"area": match["room"], "domain": ["light"]})]
    if match := _OUT_OF.fullmatch(text):
        return [Call("HassListAddItem", {"name": "Shopping list", "item": match[1]})]
    if match := _TIMER.fullmatch(text):
        return [Call("HassStartTimer", {"minutes": int(match[1])})]
    if match := _MUSIC.fullmatch(text):
        return [Call("search_media", {"search_query": match[1]})]
    return []


def _after_tools(messages: list[Json]) -> str | list[Call]:
    """Play the first hit of a search, or else say how it went."""
    if _failed(messages):
        return "That did not work."
    result = json.loads(messages[-1]["content"])
    if hits := result.get("data", result).get("results"):
        fields = ("media_content_id", "media_content_type")
        return [Call("play_media", {field: hits[0][field] for field in fields})]
    return "Done, says the stand-in."


def _from_history(text: str, messages: list[Json]) -> str | list[Call]:
    if text == "which lamp was that":
        names = [target.get("name") or target["area"] for target in _last_targets(messages)]
        return f"That was: {', '.join(names)}." if names else _SEES_NOTHING
    if match := _PRONOUN.fullmatch(text):
        calls = [Call(_INTENTS[match[1]], target) for target in _last_targets(messages)]
        return calls or _SEES_NOTHING
    return "I am only a scripted stand-in for an LLM, and that sentence is not in my script."


def _failed(messages: list[Json]) -> bool:
    for message in reversed(messages):
        if message["role"] != "tool":
            break
        if json.loads(message["content"]).get("error"):
            return True
    return False


def _last_targets(messages: list[Json]) -> list[Json]:
    """Return what the latest turn that switched anything was aimed at, whoever handled it."""
    for message in reversed(messages):
        calls = message.get("tool_calls") or []
        if targets := [target for call in calls for target in _targets(call["function"])]:
            return targets
    return []


def _targets(function: Json) -> list[Json]:
    arguments = json.loads(function["arguments"])
    if function["name"] == "eve_assist__replay":
        return [
            {"name": entity["name"], "domain": [entity["entity_id"].partition(".")[0]]}
            for step in arguments["steps"]
            for entity in step["entities"]
        ]
    return [arguments] if function["name"].endswith((TURN_ON, TURN_OFF)) else []

"""The stand-in's script. Like a real model, it knows only the messages it is sent."""

from dataclasses import dataclass
import json
import re

from .client import Json

TURN_ON, TURN_OFF = "HassTurnOn", "HassTurnOff"


@dataclass(frozen=True)
class Call:
    """A call of one of Home Assistant's intent tools."""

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
_INTENTS = {"on": TURN_ON, "off": TURN_OFF}


def reply(messages: list[Json]) -> str | list[Call]:
    """Return what to say next, or the tools to call."""
    last = messages[-1]
    if last["role"] == "tool":
        return "That did not work." if _failed(messages) else "Done, says the stand-in."
    text = " ".join(re.findall(r"\w+", last["content"].rpartition("</eve_assist>")[2].lower()))
    if _NEGATION.search(text):
        return "The stand-in leaves everything as it is."
    if text == "where is the spare key":
        said = [message["content"] for message in messages if message["role"] == "user"]
        prefaces = [text.rpartition("</eve_assist>")[0] for text in said]
        told = _SPARE_KEY.search("\n".join(prefaces))
        return f"It is {told[1]}." if told else "Nothing in the stand-in's prompt says so."
    if text in _PHRASES:
        return _PHRASES[text]
    if match := _PHOTONS.fullmatch(text):
        return [Call(_INTENTS[match["state"]], {"area": match["room"], "domain": ["light"]})]
    if match := _PRONOUN.fullmatch(text):
        calls = [Call(_INTENTS[match[1]], target) for target in _last_targets(messages)]
        return calls or "The stand-in sees nothing in this conversation that you could mean."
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

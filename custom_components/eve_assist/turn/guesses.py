"""Tells a match of Home Assistant's sentences from one that only looks like it.

A template with a gap for free text, such as "who is {zone}" or "play {query}", fits any words.
"""

from hassil.models import MatchEntity
from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import STATE_HOME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..language.language import Language
from ..language.text import read
from ..language.vocabulary import stop_words

QUERIES = (
    intent.INTENT_GET_STATE,
    intent.INTENT_GET_TEMPERATURE,
    intent.INTENT_GET_CURRENT_DATE,
    intent.INTENT_GET_CURRENT_TIME,
    intent.INTENT_TIMER_STATUS,
    "HassGetWeather",
)
ONLY_TALK = (*QUERIES, intent.INTENT_NEVERMIND)
DELAYED_COMMAND = "conversation_command"
_HOME_ZONE = "zone.home"
_NO_PART_OF_A_TITLE = ("negation", "exception", "delay", "condition", "places")
_NO_START_OF_A_COMMAND = ("question", "condition", "statement", "correction")


def _plain(text: str, language: Language) -> str:
    """Write a text as the language's patterns expect it."""
    words = read(text).words
    numbers = language.numbers
    return " ".join(f"{numbers[word]:g}" if word in numbers else word for word in words)


def _is_answerable_zone(hass: HomeAssistant, said: str) -> bool:
    """Return whether core's answer about a place is right. It compares states letter by letter."""
    people = [
        person.state
        for person in hass.states.async_all("person")
        if async_should_expose(hass, conversation.DOMAIN, person.entity_id)
    ]
    states = {STATE_HOME: STATE_HOME}
    for zone in hass.states.async_all("zone"):
        states[read(zone.name).key] = STATE_HOME if zone.entity_id == _HOME_ZONE else zone.name
    meant = states.get(read(said).key)
    return bool(people) and meant is not None and (said == meant or meant not in people)


def _names_nothing(words: str, language: Language) -> bool:
    """Return whether words only point at something, as "it" or "the same song" do."""
    for kind in ("again", "vague"):
        if pattern := language.patterns.get(kind):
            words = pattern.sub("", words)
    return stop_words(language.code).issuperset(words.split())


def _is_no_title(match: RecognizeResult, words: str, language: Language, *, leads: bool) -> bool:
    if "media_class" in match.entities:
        return False
    # In "Waschmaschine starten", nothing but the gap speaks of music.
    if leads and "name" not in match.entities:
        return True
    return any(language.finds(kind, words) for kind in ("again", *_NO_PART_OF_A_TITLE))


def _is_misread(
    hass: HomeAssistant, match: RecognizeResult, gap: MatchEntity, text: str, language: Language
) -> bool:
    said = str(gap.value).strip()
    if match.intent.name == intent.INTENT_GET_STATE:
        return not _is_answerable_zone(hass, said)
    if gap.name in ("message", DELAYED_COMMAND):
        return gap.name == "message" and _names_nothing(_plain(said, language), language)
    words = _plain(said, language)
    leads = _plain(text, language).startswith(words)
    if leads and any(language.finds(kind, words) for kind in _NO_START_OF_A_COMMAND):
        return match.intent.name not in QUERIES
    if gap.name == "search_query":
        return _names_nothing(words, language) or _is_no_title(match, words, language, leads=leads)
    return language.finds("negation", words) or (
        gap.name == "item" and _names_nothing(words, language)
    )


def is_guess(hass: HomeAssistant, match: RecognizeResult, text: str, language: Language) -> bool:
    """Return whether a sentence may well mean something else than its match."""
    if (
        read(text).asks
        and language.has_vetoes
        and match.intent.name not in QUERIES
        and not language.finds("request", _plain(text, language))
    ):
        return True
    gaps = (entity for entity in match.entities_list if entity.is_wildcard)
    return any(_is_misread(hass, match, gap, text, language) for gap in gaps)

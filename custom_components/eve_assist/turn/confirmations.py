"""What EVE says once a plan has run: "Done", or what nobody can see, such as a timer's length."""

from itertools import groupby
import re
from textwrap import shorten

from ..home.best_hit import Hit, Hits
from ..home.list_items import items_of
from ..home.view import HomeView
from ..language.language import language_code
from ..language.loader import LANGUAGES
from ..language.replies import Reply, say
from ..language.spoken import enumeration, spoken_duration
from ..model import timers
from ..model.plan import Plan, Step

_LONGEST_TITLE = 100
_QUESTION_MARK = re.compile(r"[?¿\uff1f]")
_TIMER_REPLIES = {
    timers.START_TIMER: Reply.TIMER_STARTED,
    timers.EXTEND_TIMER: Reply.TIMER_EXTENDED,
    timers.SHORTEN_TIMER: Reply.TIMER_SHORTENED,
    timers.CANCEL_TIMER: Reply.TIMER_CANCELLED,
    timers.CANCEL_ALL_TIMERS: Reply.TIMERS_CANCELLED,
    timers.PAUSE_TIMER: Reply.TIMER_PAUSED,
    timers.RESUME_TIMER: Reply.TIMER_RESUMED,
}
_LIST_REPLIES = {
    "todo.add_item": Reply.IS_ON_LIST,
    "todo.remove_item": Reply.OFF_LIST,
    "intent.HassListAddItem": Reply.IS_ON_LIST,
    "intent.HassListRemoveItem": Reply.OFF_LIST,
    "intent.HassListCompleteItem": Reply.TICKED_OFF,
}


def called(name: str, noun: Reply, named: Reply, language: str) -> str:
    """Return "timer" or "pasta timer", but never "pasta timer timer"."""
    word = say(noun, language)
    if name.casefold().endswith(word.casefold()):
        return name
    return say(named, language, name=name) if name else word


def _about_timer(step: Step, language: str) -> str:
    name = str(step.data.get("name", "")).strip()
    return say(
        _TIMER_REPLIES[step.action],
        language,
        timer=called(name, Reply.TIMER, Reply.NAMED_TIMER, language),
        duration=spoken_duration(timers.seconds_of(step.data) or 0, language),
    )


def spoken_items(items: list[str], language: str) -> str:
    """Return "milk and eggs"."""
    if language_code(language) != "de":
        # A list writes each item with a capital, which only a German noun has in a sentence.
        items = [item.lower() if item[1:].islower() else item for item in items]
    return enumeration(items, language)


def about_list(home: HomeView, reply: Reply, items: list[str], list_id: str, language: str) -> str:
    """Say something about a list's items. The list is named if the home has several."""
    name = "" if home.is_alone("todo") else home.name_of(list_id)
    names = spoken_items(items, language)
    # Only English words the two differently, because its plural shows.
    ends_in_plural = names.endswith("s") and not names.endswith(("ss", "us"))
    if reply is Reply.IS_ON_LIST and (len(items) > 1 or ends_in_plural or " and " in names):
        reply = Reply.ARE_ON_LIST
    return say(reply, language, [names], list=called(name, Reply.LIST, Reply.NAMED_LIST, language))


def _about_items(home: HomeView, steps: list[Step], language: str) -> str:
    items = [item for step in steps for item in items_of(step)]
    first = steps[0]
    reply = _LIST_REPLIES[first.action]
    return about_list(home, reply, items, first.members[0].entity_id, language)


def _about_music(hit: Hit, language: str) -> list[str]:
    # A question mark in a reply would make the next sentence an answer.
    title = shorten(_QUESTION_MARK.sub("", hit.title or ""), _LONGEST_TITLE, placeholder="")
    return [say(Reply.PLAYING, language, title=title.rstrip(".!"))] if title else []


def _sentences(home: HomeView, steps: list[Step], language: str, hits: Hits) -> list[str]:
    """Word steps that share their action and entities. "Done" is all there is to most."""
    first = steps[0]
    if steps[-1] in hits:
        return _about_music(hits[steps[-1]], language)
    if first.action in _TIMER_REPLIES:
        return [_about_timer(step, language) for step in steps]
    if first.action in _LIST_REPLIES and len(first.members) == 1:
        return [_about_items(home, steps, language)]
    return []


def confirmation(home: HomeView, plan: Plan, language: str, hits: Hits | None = None) -> str:
    """Return the reply to a plan that went well."""
    done = say(Reply.DONE, language)
    if language_code(language) not in LANGUAGES:
        return done
    sentences: list[str] = []
    is_all_said = bool(plan)
    for _, steps in groupby(plan, lambda step: (step.action, [m.key for m in step.members])):
        said = _sentences(home, list(steps), language, hits or {})
        sentences += [sentence[:1].upper() + sentence[1:] for sentence in said]
        is_all_said = is_all_said and bool(said)
    return " ".join(sentences if is_all_said else [done, *sentences])

"""Another action for the same devices: "turn it off again", "make it blue"."""

from collections.abc import Iterator
from copy import replace
import unicodedata

from ....language.follow_ups import FollowUpWords
from ....model.decision import Act, Reason, Stage
from ....model.equivalents import is_idempotent
from ....model.plan import RUNNERS, Plan, Step, keys_of
from ..decide import decide
from ..learner import Learner
from ..situation import Refusal, Situation
from .elsewhere import adds_to
from .last_action import NAME, LastAction, core_action, lists_of, plain_text

_MOST_NAMES = 3
_SHORTEST_VERB = 3
_LONGEST_ENDING = 3
# The state in which an action would do nothing, so that "it" must be something else.
_NEEDLESS = {
    "turn_on": "on",
    "turn_off": "off",
    "close_cover": "closed",
    "close_valve": "closed",
    "media_play": "playing",
    "media_pause": "paused",
}


def _detached(text: str, lists: FollowUpWords) -> str:
    """Write "apágala" as "apaga la"."""
    verb, _, rest = text.partition(" ")
    for cut in range(max(len(verb) - _LONGEST_ENDING, _SHORTEST_VERB), len(verb)):
        if lists.is_exactly("attached", verb[cut:]):
            stem = unicodedata.normalize("NFD", verb[:cut]).replace("\u0301", "")
            return f"{unicodedata.normalize('NFC', stem)} {verb[cut:]} {rest}".strip()
    return text


def _has_one_subject(last: LastAction) -> bool:
    domains = {step.target.domain for step in last.plan}
    if len(domains) != 1 or domains & {*RUNNERS, "todo"} or not all(s.members for s in last.plan):
        return False
    actions = {step.action for step in last.plan}
    return len(actions) == 1 or len({keys_of((step,)) for step in last.plan}) == 1


def _may_mean_more(text: str, now: Situation, last: LastAction) -> bool:
    """Return whether "them" may take in the turn before an "and in the bedroom too"."""
    if not (last.heard.names and adds_to(last.text, now)):
        return False
    return len(last.members) > 1 or bool(lists_of(now).found("plural", text))


def _stands_alone(now: Situation, last: LastAction, learner: Learner) -> bool:
    """Return whether the "it" may be no device: "make it warmer" is known for the heating."""
    phrasing = learner.phrasings.get(now.heard.sentence.key)
    domain = last.plan[0].target.domain
    steps = [step for case in phrasing.cases for step in case.experience.plan] if phrasing else []
    return any(step.target.domain != domain for step in steps)


def _with_names(text: str, now: Situation, last: LastAction) -> Iterator[tuple[str, str]]:
    """Yield the key of a device, and the sentence with its name at the mark."""
    keys = keys_of(last.plan)
    names = [name for name in now.home.names() if name.id in keys]
    for name in names[:_MOST_NAMES]:
        for article in (*lists_of(now).articles, ""):
            yield name.id, text.replace(NAME, f"{article} {name.text}".strip())


def _as_learned(
    text: str, now: Situation, last: LastAction, learner: Learner, threshold: float
) -> Step | None:
    """Return what the learner would do with the name of a device in the pronoun's place."""
    lists = lists_of(now)
    words = text.split()
    marked = [NAME if lists.is_exactly("pronoun", word) else word for word in words]
    language = now.heard.language
    has_own_subject = any(language.finds(k, text) for k in ("device_words", "here", "everywhere"))
    if marked.count(NAME) != 1 or has_own_subject or not now.heard.vetoes.refers_back:
        return None
    for key, sentence in _with_names(" ".join(marked), now, last):
        utterance = replace(now.utterance, text=sentence, follows=False, previous=())
        found = decide(learner.situate(utterance, now.home), learner, threshold)
        if not isinstance(found, Act):
            if found.reason in (Reason.SUSPENDED, Reason.REFUTED, Reason.REMOVED):
                return None
            continue
        step = found.plan[0]
        sets_a_state = step.amount is not None or is_idempotent(step.action, step.data)
        is_plain = found.stage is not Stage.WORDING and len(found.plan) == 1 and sets_a_state
        return step if is_plain and keys_of(found.plan) == {key} else None
    return None


def _as_core(text: str, last: LastAction, lists: FollowUpWords) -> Step | None:
    target = last.plan[0].target
    action = core_action(lists.without(text, "demonstrative", "pronoun"), target.domain, lists)
    return Step(action, target) if action else None


def for_pronoun(
    now: Situation, last: LastAction, learner: Learner, threshold: float
) -> Plan | None:
    """Return another action for the last devices, or None for another sentence."""
    if now.heard.names or not _has_one_subject(last):
        return None
    lists = lists_of(now)
    said = lists.without(plain_text(now.heard.tokens, now), "idle")
    text = _detached(lists.without(said, "again"), lists)
    if not (lists.found("again", said) or lists.without(text, "demonstrative", "pronoun") != text):
        return None
    step = _as_learned(text, now, last, learner, threshold) or _as_core(text, last, lists)
    if step is None or _stands_alone(now, last, learner):
        return None
    if _may_mean_more(text, now, last):
        raise Refusal(Reason.AMBIGUOUS)
    plan = last.on_same_devices(step, now)
    states = {member.state for each in plan for member in each.members}
    if not (step.data or step.change) and states == {_NEEDLESS.get(step.service)}:
        raise Refusal(Reason.AMBIGUOUS)
    return plan

"""The action that a follow-up leans on, and what all kinds of follow-up share."""

from copy import replace

from msgspec import Struct

from ....language.follow_ups import FollowUpWords, follow_up_words
from ....model.decision import Reason
from ....model.experience import Dependence, Experience, Source
from ....model.plan import Member, Plan, Scope, Step, Target, without_overlap
from ..sentence import ParsedSentence
from ..situation import Refusal, Situation
from ..tokens import TokenKind, Tokens
from ..values import has_unsaid_values, value_readings

NAME = "@"
_SWITCHED = ("fan", "humidifier", "input_boolean", "light", "media_player", "switch")
# By the list that says it, and then by domain.
_CORE = {
    "switch_on": dict.fromkeys(_SWITCHED, "turn_on"),
    "switch_off": dict.fromkeys(_SWITCHED, "turn_off"),
    "open": {"cover": "open_cover", "valve": "open_valve"},
    "close": {"cover": "close_cover", "valve": "close_valve"},
}


class LastAction(Struct, frozen=True):
    """A turn that did all that it set out to do, and nothing unseen."""

    experience: Experience
    heard: ParsedSentence
    followed: bool = False
    """Its conversation had an earlier turn, from which the LLM may have known a level."""

    @property
    def plan(self) -> Plan:
        """Its steps, with the entities that they reached."""
        return self.experience.plan

    @property
    def members(self) -> list[Member]:
        """Each entity once."""
        return list({m.key: m for step in self.plan for m in step.members}.values())

    @property
    def text(self) -> str:
        """Its sentence's words."""
        return " ".join(self.heard.sentence.words)

    def _as_meant(self, step: Step) -> Step:
        """Tell the 30 percent of "darker" from those of "to 30 percent"."""
        experience = self.experience
        if experience.source is not Source.LLM or not step.data:
            return step
        looked = Dependence.STATE_READ in experience.depends_on
        if not looked and self.followed and has_unsaid_values(step, self.heard):
            raise Refusal(Reason.PREVIOUS_TURN)
        readings = value_readings(step, experience, self.heard)
        if len(readings) != 1:
            raise Refusal(Reason.LIVE_STATE)
        return readings[0]

    def one_action(self) -> Step:
        """Return the first step, if all others do the same to the same kind of device."""
        first, *others = map(self._as_meant, self.plan)
        for other in others:
            is_same = replace(other, target=first.target) == first
            if not is_same or other.target.domain != first.target.domain:
                raise Refusal(Reason.AMBIGUOUS)
        return first

    def on_same_devices(self, action: Step, now: Situation) -> Plan:
        """Aim an action at exactly the entities that were reached, or raise a `Refusal`."""
        by_target = {step.target: step for step in self.plan}
        return without_overlap(tuple(_in_place_of(s, action, now) for s in by_target.values()))


def _in_place_of(step: Step, action: Step, now: Situation) -> Step:
    reached: list[Member] = []
    for member in step.members:
        alone = Target(Scope.ENTITY, member.key, step.target.domain)
        found = now.resolve(replace(action, target=alone)).members
        if not found:
            raise Refusal(Reason.OUT_OF_REACH, (replace(action, target=alone, members=()),))
        reached += found
    return replace(action, target=step.target, members=tuple(reached))


def lists_of(now: Situation) -> FollowUpWords:
    """Return the lists of the sentence's language."""
    return follow_up_words(now.heard.language.code)


def plain_text(tokens: Tokens, now: Situation) -> str:
    """Write tokens without politeness, and with a mark for each name."""
    lists = lists_of(now)
    # To Home Assistant, the "noch" of "noch ein bisschen" is politeness.
    kept = (
        token
        for token in tokens
        if token.kind is not TokenKind.POLITENESS or lists.is_exactly("degree", token.text)
    )
    return " ".join(NAME if token.names else token.text for token in kept)


def core_action(text: str, domain: str, lists: FollowUpWords) -> str | None:
    """Return the action, if a text is no more than on, off, open or close and fits a domain."""
    for kind, services in _CORE.items():
        if domain in services and lists.is_exactly(kind, text):
            return f"{domain}.{services[domain]}"
    return None

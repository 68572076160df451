"""Lessons from a person, which work at once: a plan for a phrase, or something about words."""

from copy import replace
from dataclasses import dataclass

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..errors import invalid
from ..home.first_takers import FirstTaker
from ..language.secrets import holds_secret, states_a_code
from ..language.text import MAX_SENTENCE_LENGTH, read
from ..model.experience import Experience, Feedback, Lesson, Source, Verdict, WordRelation
from ..model.free_text import slot_names
from ..model.home import Name
from ..model.plan import Plan, Scope, Step, Target, without_overlap
from .learner.removed import is_removed
from .learner.routines import phrasings_of_routine
from .learner.sentence import ParsedSentence
from .learner.tokens import TokenKind
from .manager import Commands
from .taught_slots import check_phrase, check_steps, fixed_part, without_slot_names

_SHORTEST_CODE = 3


@dataclass(frozen=True, slots=True)
class Taught:
    """A stored plan, and the approval that it still needs."""

    experience: Experience
    approval_id: str | None


def _has_value(text: str, heard: ParsedSentence) -> bool:
    """Tell "code 471" and "the code is banana" from "code red"."""
    digits = sum(len(f"{number:g}") for number in heard.numbers)
    return max(digits, sum(map(str.isdigit, text))) >= _SHORTEST_CODE or states_a_code(text)


@dataclass(frozen=True, slots=True)
class Teacher:
    """Someone who teaches EVE in one language."""

    commands: Commands
    language: str
    user_id: str | None

    async def _async_hear(self, text: str, *, is_phrase: bool = False) -> ParsedSentence:
        if len(text) > MAX_SENTENCE_LENGTH:
            raise invalid("too_long", limit=MAX_SENTENCE_LENGTH)
        heard = (await self.commands.async_learner(self.language)).hear(text, self.commands.home)
        if not heard.sentence.words:
            raise invalid("no_words")
        speaks_of_one = heard.vetoes.holds_secret
        if holds_secret(text) or (speaks_of_one and (not is_phrase or _has_value(text, heard))):
            raise invalid("secret")
        return heard

    async def _async_hear_phrase(self, text: str) -> ParsedSentence:
        """Read a phrase. The name of a slot is no word of it."""
        heard = await self._async_hear(text, is_phrase=True)
        if not slot_names(text):
            return heard
        if not heard.language.has_vetoes:
            raise invalid("slot_language", language=self.language)
        check_phrase(text)
        learner = await self.commands.async_learner(self.language)
        heard = learner.hear(fixed_part(text), self.commands.home)
        if all(token.kind is TokenKind.POLITENESS for token in heard.tokens):
            raise invalid("slot_alone")
        if heard.vetoes.holds_secret:
            raise invalid("secret")
        return heard

    @property
    def _rooms(self) -> list[str]:
        return [name.id for name in self.commands.home.names() if name.scope is Scope.AREA]

    async def _async_first_taker(self, text: str) -> FirstTaker | None:
        return await self.commands.async_first_taker(text, self.language, [None, *self._rooms])

    def _is_always_sensitive(self, step: Step) -> bool:
        """Return whether a step needs approval in every room in which it reaches anything."""
        steps = [step]
        if step.target.scope is Scope.HERE:
            found = (self.commands.home.members(step, room) for room in self._rooms)
            steps = [replace(step, members=members) for members in found if members]
        return bool(steps) and all(self.commands.approvals.is_sensitive((s,)) for s in steps)

    def _resolved(self, step: Step) -> Step:
        view = self.commands.home
        step = replace(step, members=view.members(step, None))
        if not step.members and step.target.scope not in (Scope.NONE, Scope.HERE):
            raise invalid("out_of_reach", action=step.action)
        if not view.accepts(step):
            raise invalid("out_of_range", action=step.action)
        return step

    async def _async_remove_namesakes(self, text: str) -> None:
        """Let "jot down {thing}" replace "jot down {item}", which must not come back later."""
        if not slot_names(text):
            return
        learner = await self.commands.async_learner(self.language)
        own = read(text).key
        shape = without_slot_names(own)
        others = [key for key in learner.phrasings if "{" in key and key != own]
        for key in others:
            if without_slot_names(key) == shape:
                for case in learner.phrasings[key].decreed:
                    removal = Feedback(case.experience.id, Verdict.REJECT, dt_util.utcnow())
                    await self.commands.async_judge(case.experience, removal)

    async def async_check_phrase(self, text: str) -> None:
        """Raise what teaching would raise for the words alone."""
        await self._async_hear_phrase(text)
        if taker := await self._async_first_taker(text):
            raise invalid(f"taken_by_{taker}")

    async def async_teach(self, text: str, plan: Plan, *, was_heard: bool = False) -> Taught:
        """Give a phrase its plan, in place of whatever it had.

        `was_heard`: it has reached EVE, so not every voice assistant takes it first.
        """
        heard = await self._async_hear_phrase(text)
        check_steps(self.commands.home, text, plan)
        if not was_heard and (taker := await self._async_first_taker(text)):
            raise invalid(f"taken_by_{taker}")
        id_ = ulid_now()
        experience = Experience(
            *(id_, id_, dt_util.now(), text, self.language, Source.TAUGHT),
            plan=tuple(map(self._resolved, plan)),
            names=heard.names,
            user_id=self.user_id,
        )
        # An approval covers one sentence and its values, and a slot's are never the same.
        if slot_names(text) and any(map(self._is_always_sensitive, experience.plan)):
            raise invalid("slot_sensitive")
        runs = without_overlap(experience.plan)
        # An automation may teach the same again at every start.
        if all(each.plan != experience.plan for each in await self.commands.async_taught(text)):
            await self.commands.approvals.async_void(text, runs)
        await self.commands.async_add(experience)
        await self._async_remove_namesakes(text)
        # What "here" holds is only known once the phrase is said somewhere.
        fixed = all(step.target.scope is not Scope.HERE for step in plan)
        approval_id = self.commands.approvals.lacking_for(text, runs) if fixed else None
        if approval_id:
            self.commands.approvals.async_notify(approval_id, None if self.user_id else text)
        return Taught(experience, approval_id)

    async def async_bind(self, text: str, key: str, domain: str) -> list[Taught]:
        """Let a scene or script stand in for a phrase's plan, and for its other phrasings."""
        learner = await self.commands.async_learner(self.language)
        others = phrasings_of_routine(await self._async_hear(text, is_phrase=True), learner)
        home = self.commands.home
        others = [other for other in others if not is_removed(learner.hear(other, home), learner)]
        others = [other for other in others if not await self._async_first_taker(other)]
        plan = (Step(f"{domain}.turn_on", Target(Scope.ENTITY, key, domain)),)
        return [await self.async_teach(phrase, plan) for phrase in (text, *others)]

    async def _async_keep(
        self, relation: WordRelation, words: str, other: str, name: Name | None
    ) -> Lesson:
        lesson = Lesson(
            ulid_now(), dt_util.utcnow(), self.language, relation, words, other, name, self.user_id
        )
        await self.commands.async_add(lesson)
        return lesson

    async def async_relate(self, words: str, relation: WordRelation, other_words: str) -> Lesson:
        """Say that two wordings mean the same, or that they differ."""
        heard = [await self._async_hear(text) for text in (words, other_words)]
        if heard[0].sentence.words == heard[1].sentence.words:
            raise invalid("same_words")
        if not heard[0].language.has_vetoes:
            raise invalid("no_language", language=self.language)
        return await self._async_keep(relation, words, other_words, None)

    async def async_nickname(self, nickname: str, scope: Scope, id_: str) -> Lesson:
        """Give an entity or an area another name."""
        words, names = (await self._async_hear(nickname)).sentence.words, self.commands.home.names()
        name = next((name for name in names if (name.scope, name.id) == (scope, id_)), None)
        if name is None:
            raise invalid("nothing_to_name")
        if any(other.id != id_ and read(other.text).words == words for other in names):
            raise invalid("name_taken", name=nickname)
        return await self._async_keep(
            WordRelation.NICKNAME, nickname, "", replace(name, text=nickname)
        )

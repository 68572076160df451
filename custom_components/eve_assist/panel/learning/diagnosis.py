"""What EVE takes words to mean, shown by the sentences that the reader may see."""

import asyncio

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.learner.explain import hypotheses_of
from ...commands.learner.learner import Learner
from ...commands.learner.lists import MAYBE_AGREED, MAYBE_OPEN, TAUGHT
from ...commands.serialize import plan_view
from ...language.text import MAX_SENTENCE_LENGTH, read
from ...model.decision import Hypothesis, Witness
from ...model.experience import Experience, Verdict
from ..base import Command, Json, Request
from .rows import async_rows, present_plan
from .teaching import LANGUAGE, language_of

_LATEST_SENTENCES = 10
_MOST_WORDS = 20
_OF_COMMANDS = (MAYBE_OPEN, MAYBE_AGREED, TAUGHT, Verdict.CONFIRM, Verdict.REFUTE, Verdict.REJECT)


def _view(hypothesis: Hypothesis, learner: Learner, request: Request) -> Json | None:
    """Leave out, and do not count, what others said in private."""
    view, examples = request.eve.home, learner.corpus.commands(hypothesis.word)
    roots = set(hypothesis.roots)
    backers = [
        case.experience
        for example in examples
        for case in example.cases
        if case.experience.root in roots and case.experience.user_id in request.rights.owners
    ]
    if not backers:
        return None

    def shown(witness: Witness) -> Experience | None:
        # A sentence's last speaker may be another user, and an earlier one the household.
        example = learner.examples.get(learner.hear(witness.text, view).sentence.key)
        said = [case.experience for case in example.cases] if example else []
        return next((each for each in said[::-1] if each.user_id in request.rights.owners), None)

    def side(experience: Experience) -> Json:
        plan = plan_view(present_plan(experience, view), view)
        return {"id": experience.id, "text": experience.text, "plan": plan}

    pairs = ((shown(one), shown(other)) for one, other in hypothesis.contrasts)
    against = list(filter(None, map(shown, hypothesis.counter_examples)))
    backers = [each for each in backers if each not in against] or backers
    example = max(backers, key=lambda experience: experience.at)
    # The learner knows a word by its stem.
    spoken = (w for w in read(example.text).words if learner.language.base(w) == hypothesis.word)
    return {
        "word": next(spoken, hypothesis.word),
        "field": hypothesis.field,
        "value": hypothesis.value,
        "example": side(example),
        "roots": len({experience.root for experience in backers}),
        "contrasts": [[side(one), side(other)] for one, other in pairs if one and other],
        "counter_examples": [side(each) for each in against],
        "missing": list(hypothesis.missing),
    }


async def _async_sentences(request: Request) -> list[tuple[str, str]]:
    if text := request.data.get("text", "").strip():
        return [(text[:MAX_SENTENCE_LENGTH], language_of(request))]
    rows = await async_rows(request.eve, request.rights, _OF_COMMANDS, _LATEST_SENTENCES)
    return [(row.experience.text, row.experience.language) for row in rows]


async def _diagnosis(request: Request) -> Json:
    eve = request.eve
    found: dict[tuple[str, str], Json | None] = {}
    for text, language in await _async_sentences(request):
        if len(found) >= _MOST_WORDS:
            break
        learner = await eve.commands.async_learner(language)
        for hypothesis in hypotheses_of(learner.hear(text, eve.home), learner.corpus):
            await asyncio.sleep(0)
            if (language, hypothesis.word) not in found:
                found[language, hypothesis.word] = _view(hypothesis, learner, request)
    return {"hypotheses": sorted(filter(None, found.values()), key=lambda h: len(h["missing"]))}


COMMANDS = {"diagnosis": Command(_diagnosis, {probatio.Optional("text"): cv.string, **LANGUAGE})}

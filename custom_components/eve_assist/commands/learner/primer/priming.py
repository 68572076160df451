"""Lets a learner of its own take in a primer's sentences."""

from collections.abc import Iterator
from itertools import chain

from ....language.grammar_samples import grammar_samples
from ....language.language import Language
from ....language.primer_files import Sentences
from ....model.experience import Experience
from ....model.sharing import Pool
from ..learner import Learner
from .fittings import Fittings
from .meanings import MEANINGS, Meaning, meanings_of
from .primer import Primer
from .rehearsal import Rehearsal
from .verbatim import Entry, Outline, outline_of


def _rehearsed(
    sentences: Sentences, rehearsal: Rehearsal
) -> Iterator[tuple[Experience, Meaning | None]]:
    for key, lines in sentences.items():
        for sentence in lines:
            if key.startswith("remarks."):
                yield rehearsal.remark(key, sentence), None
            for meaning in meanings_of(key, sentence) if key in MEANINGS else ():
                for experience in rehearsal.commands(key, sentence, meaning):
                    yield experience, meaning


def prime(sentences: Sentences, language: Language, fittings: Fittings) -> Primer:
    """Return the primer for a home. It blocks."""
    learner = Learner(language)
    pool = Pool()
    outlines: dict[Outline, Entry] = {}
    meanings: dict[str, Meaning | None] = {}
    rehearsal = Rehearsal(language, fittings)
    samples = _rehearsed(grammar_samples(language.code), rehearsal)
    for experience, meaning in chain(samples, _rehearsed(sentences, rehearsal)):
        if learner.file(experience, pool):
            meanings[experience.id] = meaning
    for key, phrasing in learner.phrasings.items():
        if example := learner.abstract(key, pool):
            learner.corpus.add(example)
        for case in () if key in learner.wordings.by_sentence else phrasing.cases:
            entry = Entry(meanings[case.experience.id], case.experience.id)
            outline = outline_of(case.heard.tokens, case.heard)
            if outlines.setdefault(outline, entry).meaning != entry.meaning:
                outlines[outline] = Entry(None, entry.experience_id)
    questions = {key: lines for key, lines in sentences.items() if key.startswith("question.")}
    return Primer(learner.corpus, learner.wordings, outlines, fittings, questions)

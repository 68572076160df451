"""What the counts prove about a word. Nothing is composed unless these agree."""

from collections import Counter
from collections.abc import Hashable, Mapping

from .corpus import Corpus, Tally
from .examples import Action, Reach, Thing
from .vetoes import Vetoes

SENTENCES_NEEDED = 2
_RATE_RATIO = 4
_PURITY = 0.8
_FILLER_VERBS = 3
_FILLER_SHARE = 0.6
_COMMON_SHARE = 0.75
_NEUTRAL = 0.4
_OTHER_DOMAINS_NEEDED = 3


def _top_share(counts: Mapping[str, int]) -> float:
    return max(counts.values()) / sum(counts.values())


def is_filler(word: str, corpus: Corpus) -> bool:
    """Return whether a word has gone with so many kinds of command that it means none."""
    verbs = corpus.verbs.of(word)
    return (
        len(verbs) >= _FILLER_VERBS
        and _top_share(verbs) <= _FILLER_SHARE
        and _top_share(corpus.domains.of(word)) <= _PURITY
    )


def is_common(word: str, corpus: Corpus) -> bool:
    """Return whether a word is spread over several verbs and kinds of device, if not evenly."""
    verbs = corpus.verbs.of(word)
    return (
        len(verbs) >= _FILLER_VERBS
        and _top_share(verbs) <= _COMMON_SHARE
        and _top_share(corpus.domains.of(word)) <= _COMMON_SHARE
    )


def without_fillers(words: frozenset[str], corpus: Corpus) -> frozenset[str]:
    """Return the words that carry meaning."""
    return frozenset(word for word in words if not is_filler(word, corpus))


def stands_for[Value: Hashable](word: str, value: Value, tally: Tally[Value]) -> bool:
    """Return whether a word goes with one value and hardly any other."""
    return tally.seen(word, value) >= SENTENCES_NEEDED and tally.share(word, value) >= _PURITY


def favours[Value: Hashable](word: str, value: Value, rival: Value, tally: Tally[Value]) -> bool:
    """Return whether several sentences show a word to tell a value from a rival."""
    return (
        value != rival
        and tally.seen(word, value) >= SENTENCES_NEEDED + bool(tally.seen(word, rival))
        and tally.rate(word, value) >= _RATE_RATIO * tally.rate(word, rival)
    )


def _keeps_to_one_verb(word: str, domain: str, corpus: Corpus) -> bool:
    """Return whether a word has moved a kind of device one way only. Values are left aside."""
    verbs: Counter[str] = Counter()
    for action, sentences in corpus.actions.of(word).items():
        if action.domain == domain and action.verb != "set":
            verbs[action.verb] += sentences
    return bool(verbs) and _top_share(verbs) >= _PURITY


def _may_have_helped(other: str, word: str, action: Action, rival: str, corpus: Corpus) -> bool:
    """Return whether another word of a sentence may have told its action from a rival verb."""
    verbs = corpus.verbs
    verb = action.verb
    is_one_way = _keeps_to_one_verb(other, action.domain, corpus)
    if is_one_way and not is_filler(other, corpus):
        return True
    # A particle that is also a preposition goes with other verbs too, and may pass for a filler.
    return (
        (is_one_way or verbs.share(other, verb) > _FILLER_SHARE)
        and favours(other, verb, rival, verbs)
        and verbs.seen(other, verb) >= verbs.seen(word, verb)
    )


def gives_direction(
    word: str, words: frozenset[str], verb: str, rival: str, corpus: Corpus
) -> bool:
    """Return whether a word has led to a verb with no help that these words lack.

    "Switch" proves nothing if it always came with "off" or "out", nor does the "loud" of
    "less loud", nor the "low" of "the sound is low".
    """
    for example in corpus.commands(word):
        if example.frame is None or (action := example.frame.action).verb != verb:
            continue
        lacking = example.words - words
        if any(_may_have_helped(other, word, action, rival, corpus) for other in lacking):
            continue
        heard = example.cases[-1].heard
        # Not its own vetoes, which it would keep.
        if not Vetoes(heard.sentence, heard.tokens, heard.language).is_statement:
            return True
    return False


def is_filler_for(word: str, domain: str, corpus: Corpus) -> bool:
    """Return whether a filler is one for a kind of device too. "Up" is none for blinds."""
    if not is_filler(word, corpus):
        return False
    if not _keeps_to_one_verb(word, domain, corpus):
        return True
    # Coffee is only ever made, so each word that was said of it went one way.
    known = {action.verb for action in corpus.actions.sizes if action.domain == domain}
    return len(known - {"set"}) == 1


def belongs_to(word: str, domain: str, corpus: Corpus) -> bool:
    """Return whether a word keeps to one kind of device, though other kinds have been heard."""
    sizes = corpus.domains.sizes
    return (
        stands_for(word, domain, corpus.domains)
        and sizes.total() - sizes[domain] >= _OTHER_DOMAINS_NEEDED
    )


def names_domain(word: str, domain: str, corpus: Corpus) -> bool:
    """Return whether a word is about a kind of device, whatever is done to it."""
    return belongs_to(word, domain, corpus) and len(corpus.verbs.of(word)) > 1


def names_domain_alone(
    word: str, words: frozenset[str], domain: str, corpus: Corpus, *, placed: bool
) -> bool:
    """Return whether a word has named a kind of device with no better word or name beside it.

    `placed`: sentences that named a room count too.
    """
    seen = corpus.domains.seen(word, domain)
    share = corpus.domains.share(word, domain)
    for example in corpus.commands(word) if names_domain(word, domain, corpus) else ():
        if example.frame is None or example.frame.reach is Reach.ENTITY:
            continue
        # "Turn off the kitchen" does not show what "turn off" is about.
        if example.frame.reach is Reach.PLACE and not placed:
            continue
        if not any(
            corpus.domains.share(other, domain) > share
            or (names_domain(other, domain, corpus) and corpus.domains.seen(other, domain) >= seen)
            for other in example.words - words
        ):
            return True
    return False


def objects_to[Value: Hashable](word: str, value: Value, tally: Tally[Value]) -> bool:
    """Return whether a word stands for another value, and met this one by a slip at most."""
    slips = tally.seen(word, value)
    return slips < SENTENCES_NEEDED and any(
        rival != value and sentences >= SENTENCES_NEEDED + slips and stands_for(word, rival, tally)
        for rival, sentences in tally.of(word).items()
    )


def _leans_elsewhere(word: str, action: Action, corpus: Corpus) -> bool:
    """Return whether a word is far more at home with another verb, and a rare guest with this."""
    verbs = corpus.verbs
    usual = max(sorted(verbs.of(word)), key=lambda verb: verbs.seen(word, verb))
    # Two slips of the LLM must not turn "on" into a word for switching off.
    rivals = not action.sets_a_value and any(
        (other.domain, other.verb) == (action.domain, usual) for other in corpus.actions.of(word)
    )
    return (
        (rivals or verbs.seen(word, action.verb) < SENTENCES_NEEDED)
        and verbs.share(word, usual) >= _NEUTRAL
        and favours(word, usual, action.verb, verbs)
        and corpus.domains.share(word, action.domain) < _PURITY
    )


def is_accounted_for(word: str, action: Action, thing: Thing | None, corpus: Corpus) -> bool:
    """Return whether a word belongs with an action on a thing, or on a named entity."""
    if thing is None:
        with_thing = corpus.domains.seen(word, action.domain)
        share = corpus.domains.share(word, action.domain)
    else:
        with_thing, share = corpus.things.seen(word, thing), corpus.things.share(word, thing)
    verbs = corpus.verbs.of(word)
    if _leans_elsewhere(word, action, corpus):
        return False
    if with_thing and action.verb in verbs:
        return True
    names_the_thing = share >= _PURITY and len(verbs) > 1 and _top_share(verbs) < _PURITY
    # "On" also goes with starting and muting, but that makes it no filler next to "off".
    neutral = is_filler(word, corpus) and (action.verb in verbs or _top_share(verbs) < _NEUTRAL)
    return names_the_thing or stands_for(word, action.verb, corpus.verbs) or neutral

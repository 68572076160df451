"""What the three phases make of claims and searches."""

from datetime import timedelta, timezone

import numpy as np
import pytest

from custom_components.eve_assist.dreams.phases.deep import MOST_FADED
from custom_components.eve_assist.memory.search import content_forms
from custom_components.eve_assist.model.claim import ClaimScope, Kind, Link, Relation, Writer
from custom_components.eve_assist.model.dream import WEIGHTS, Lack, Merge, Pattern

from .nights import NOW, DreamedMemory

KEY = "The spare key is under the flowerpot"
ANNAS = ClaimScope("anna")


@pytest.fixture
def nights():
    return DreamedMemory()


def pair(nights, language, one, other):
    """Store two candidates that the model cannot tell apart."""
    ids = nights.hear(one, language=language), nights.hear(other, ago=20, language=language)
    nights.vectors = dict.fromkeys(ids, np.array([1.0, 0.0]))
    return ids


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", KEY, "Our spare key is actually under the flowerpot."),
        ("en", "The bins go out on Tuesday", "On Tuesday the bins go out"),
        ("en", "The winter tyres are in the shed", "The winter tyre is in the shed"),
        ("de", "Die Müllabfuhr kommt am Dienstag", "Am Dienstag kommt die Müllabfuhr"),
        ("de", "Der Schlüssel liegt im Flur", "Unser Schlüssel ist im Flur"),
    ],
)
def test_duplicates_become_one_with_the_evidence_of_both(nights, language, one, other):
    kept, merged = pair(nights, language, one, other)
    assert nights.dream().merges == [Merge(kept, (merged,))]
    assert [each.quote for each in nights.ledger.get(kept).evidence] == [one, other]
    assert nights.ledger.get(merged).relations == (Relation(Link.DUPLICATES, kept),)
    assert (nights.state(kept), nights.state(merged)) == ("candidate", "retired")


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "Mia likes fish", "Mia does not like fish"),
        ("en", "The pump stays on at night", "The pump stays off at night"),
        ("en", "Ben always walks", "Ben never walks"),
        ("en", "Mia likes fish", "Mia liked fish"),
        ("en", "The cat gets 40 grams", "The cat gets 4.0 grams"),
        ("en", "The freezer is at -18", "The freezer is at 18"),
        ("en", "Andrea has the key", "Andreas has the key"),
        ("en", "The bins go out on Tuesday", "On Thursday the bins go out"),
        ("en", "Anna owes Paul money", "Paul owes Anna money"),
        ("en", "Anna on Monday, Paul on Friday", "Anna on Friday, Paul on Monday"),
        ("de", "Der Hund jagt den Kater", "Den Hund jagt der Kater"),
        ("de", "Jonas isst einen Apfel", "Jonas isst keinen Apfel"),
        ("de", "Am Montag besucht Anna Paul", "Paul besucht Anna am Montag"),
        ("zh", "狗追猫", "猫追狗"),
        ("en", "...", "!!!"),
    ],
)
def test_claims_that_differ_stay_apart_whatever_their_cosine(nights, language, one, other):
    pair(nights, language, one, other)
    assert nights.dream().merges == []


def test_nothing_is_merged_across_owners_or_times_of_validity(nights):
    nights.hear(KEY)
    nights.hear(f"Actually {KEY}", scope=ANNAS)
    nights.hear(f"Anyway {KEY}", valid_until=NOW + timedelta(2))
    assert nights.dream().merges == []


def test_a_candidate_that_repeats_an_active_claim_leaves_it_untouched(nights):
    repeat = nights.hear(f"Actually {KEY}")
    active = nights.ledger.get(nights.hear(KEY, ago=3, writer=Writer.ASKED))
    nights.dream()
    assert nights.state(repeat) == "retired"
    assert nights.ledger.get(active.id) is active


def test_questions_about_a_duplicate_count_for_the_kept_claim_on_later_nights_too(nights):
    kept, merged = pair(nights, "en", KEY, f"Actually {KEY}")
    nights.ask(merged, 5)
    nights.dream()
    nights.ask(kept, 1)
    assert nights.score(kept).recalls == 2


def test_the_score_is_the_weighted_sum_and_recency_halves_in_two_weeks(nights):
    nights.ask(key := nights.hear(KEY), 14)
    score = nights.score(key)
    assert score.signals["recency"] == 0.5
    expected = sum(weight * score.signals[name] for name, weight in WEIGHTS.items())
    assert score.total == pytest.approx(expected, abs=0.001)
    assert score.lacks == (Lack.SCORE, Lack.RECALLS, Lack.QUERIES)


@pytest.mark.parametrize("how", [{"asks": False}, {"lead": 0.7}, {"root": "talk 0"}])
def test_statements_runners_up_and_the_telling_itself_are_no_return(nights, how):
    nights.come_back(key := nights.hear(KEY), **how)
    assert nights.score(key).recalls == 0


def test_one_conversation_counts_once(nights):
    nights.come_back(key := nights.hear(KEY), root="one long talk")
    assert nights.score(key).recalls == 1


def test_the_best_are_promoted_up_to_the_limit_and_the_rest_next_night(nights):
    key, bins = nights.hear(KEY), nights.hear("Bins: Tuesday")
    nights.come_back(key)
    nights.come_back(bins)
    assert [each.lacks for each in nights.dream(limit=1).scores] == [(), (Lack.LIMIT,)]
    assert (nights.state(key), nights.state(bins)) == ("active", "candidate")
    nights.dream(limit=1)
    assert nights.state(bins) == "active"


@pytest.mark.parametrize(
    ("fields", "holds", "lack"),
    [
        ({}, True, Lack.APPROVAL),
        ({"needs_approval": True}, False, Lack.APPROVAL),
        ({"kind": Kind.INSTRUCTION}, False, Lack.APPROVAL),
        ({"valid_until": NOW}, False, Lack.EXPIRED),
    ],
)
def test_no_score_promotes_what_needs_a_person_or_is_over(nights, fields, holds, lack):
    nights.come_back(key := nights.hear(KEY, **fields))
    assert nights.dream(holds=holds).scores[0].lacks == (lack,)
    assert nights.state(key) == "candidate"


def test_one_of_two_corrections_wins_with_the_questions_that_the_old_claim_got(nights):
    nights.come_back(old := nights.hear(KEY))
    nights.dream()
    nights.signals.clear()
    corrects = (Relation(Link.SUPERSEDES, old),)
    shed = nights.hear("The spare key is in the shed", ago=9, relations=corrects)
    car = nights.hear("The spare key is in the car", ago=8, relations=corrects)
    for query in ("where", "which", "who"):
        nights.ask(old, 15, query=query)
        for claim_id in (old, shed, car):
            nights.ask(claim_id, len(query) - 2, query=query)
    nights.dream()
    assert [nights.state(each) for each in (old, shed, car)] == ["retired", "active", "candidate"]


def test_no_dream_lets_a_remark_end_what_someone_asked_to_keep(nights):
    old = nights.hear(KEY, writer=Writer.ASKED)
    new = nights.hear("The spare key is in the car", relations=(Relation(Link.SUPERSEDES, old),))
    nights.come_back(new)
    assert [each.lacks for each in nights.dream().scores] == [(Lack.DISPUTED,)]
    assert nights.state(old) == "active"


def test_a_contradiction_is_left_to_a_person(nights):
    old = nights.hear(KEY)
    new = nights.hear("There is no spare key", relations=(Relation(Link.CONTRADICTS, old),))
    nights.come_back(old)
    nights.come_back(new)
    assert [each.lacks for each in nights.dream().scores] == [(Lack.DISPUTED,)] * 2


def test_only_what_nobody_came_back_to_for_two_months_fades(nights):
    chatter, asked = nights.hear("Lunch was late", ago=61), nights.hear("Bins: Tuesday", ago=90)
    nights.ask(asked, 50)
    nights.hear("The soup was salty", ago=59)
    nights.hear("Ben likes chess", ago=90, needs_approval=True)
    assert nights.find(holds=True).faded == []
    assert nights.dream().faded == [chatter]


def test_a_claim_comes_back_when_its_correction_fades(nights):
    old = nights.hear(KEY, ago=100, writer=Writer.ASKED)
    new = nights.hear("The key is gone", ago=70, relations=(Relation(Link.SUPERSEDES, old),))
    nights.dream()
    assert (nights.state(old), nights.state(new)) == ("active", "retired")


def test_a_large_backlog_fades_over_several_nights_and_gives_way(nights):
    for number in range(1000):
        nights.hear(f"Remark number {number}", ago=70)
    pauses = []
    assert len(nights.dream(pause=lambda: pauses.append(1)).faded) == MOST_FADED
    assert len(pauses) >= 20


def test_what_changed_during_the_dream_is_left_alone(nights):
    nights.come_back(key := nights.hear(KEY))
    nights.hear(f"Actually {KEY}", ago=20)
    nights.hear("Lunch was late", ago=70)
    findings = nights.find()
    nights.hear(KEY, ago=0)
    nights.hear("Lunch was late", ago=0)
    done = nights.carry_out(findings)
    assert (len(findings.merges), len(findings.faded)) == (1, 1)
    assert (done.merges, done.faded, done.scores[0].lacks) == ([], [], (Lack.CHANGED,))
    assert nights.state(key) == "candidate"


def test_a_theme_is_a_topic_word_of_one_owner(nights):
    for ago, text in enumerate(("Today the new garden is wet", "Today our garden is dry")):
        nights.hear(text, ago=ago + 1)
    nights.hear("The garden is my refuge today", scope=ANNAS)
    assert nights.find().themes == []
    nights.hear("Today the garden has a pond")
    (theme,) = nights.find().themes
    first = nights.ledger.get(theme.claim_ids[0])
    assert list(content_forms(first.text, "en").values())[theme.word] == "garden"
    assert (len(theme.claim_ids), theme.days) == (3, 3)


def test_a_pattern_is_in_local_time_and_rests_on_no_private_search(nights):
    bins, key = nights.hear("Bins: Tuesday"), nights.hear(KEY)
    for ago in (7, 14, 21):
        nights.ask(bins, ago)
        nights.ask(key, ago, user_id="anna")
    now = NOW.astimezone(timezone(timedelta(hours=-8)))
    assert nights.find(now=now).patterns == [Pattern(bins, 3, weekday=6, hour=19)]

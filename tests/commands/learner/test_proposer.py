"""What the proposer weighs in a large home."""

from datetime import UTC, datetime, timedelta

from homeassistant.util.color import color_name_to_rgb

from custom_components.eve_assist.commands.learner.classifier import rank
from custom_components.eve_assist.commands.learner.learner import Learner
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.model.experience import Experience, Source
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Member, Scope, Step, Target

START = datetime(2027, 1, 1, tzinfo=UTC)


def said(number, words, action):
    domain, name = action.partition(".")[0], f"gadget {number}"
    step = Step(action, Target(Scope.ENTITY, name, domain), members=(Member(name, name),))
    return Experience(
        *(name, name, START + timedelta(number), f"{words} {name}", "en", Source.LLM, (step,)),
        names=(Name(name, Scope.ENTITY, name, domain),),
    )


def test_many_entities_do_not_crowd_out_a_rare_action():
    learner = Learner(load_language("en", color_name_to_rgb))
    learner.add(said(0, "kick", "switch.turn_off"))
    for number in range(1, 91):
        domain = ("light", "switch", "fan")[number % 3]
        learner.add(said(number, "kick start", f"{domain}.turn_on"))
    candidates = rank(frozenset({"kick", "start"}), (), learner.corpus)
    assert len(candidates) == 51
    assert "switch.turn_off" in {candidate.action.name for candidate in candidates}
    assert candidates[0].action.verb == "turn_on"


def test_a_sentence_that_was_ranked_before_follows_what_is_learned_since():
    learner, words = Learner(load_language("en", color_name_to_rgb)), frozenset({"kick"})
    learner.add(said(0, "kick", "switch.turn_off"))
    assert rank(words, (), learner.corpus)[0].action.verb == "turn_off"
    for number in range(1, 6):
        learner.add(said(number, "kick", "switch.turn_on"))
    assert rank(words, (), learner.corpus)[0].action.verb == "turn_on"

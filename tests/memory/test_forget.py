from datetime import timedelta
import gc

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.language import language
from custom_components.eve_assist.memory.search import words

from ..household import LOOK, more, on

ASK = "Remember that my parrot is called Zazuki"


async def two_claims(home):
    texts = ("The parrot eats millet", "The parrot sleeps late")
    return [(await home.call("remember", text=text))["id"] for text in texts]


async def test_no_file_keeps_a_word_of_a_forgotten_claim(home, ben):
    await home.reload(ai_task_entity="ai_task.switched_off")
    await home.say("by the way my parrot is called Zazuki", user=ben)
    await home.say(ASK, user=ben)
    await home.say("what is the parrot's name?", LOOK, says="It goes by Zazuki.", user=ben)
    await home.say("how tall is a giraffe?", user=ben)
    assert home.files_with("Zazuki")
    await home.call("forget", ben, id=(await home.claims(ben))[0]["id"])
    assert home.files_with("Zazuki") == []
    assert home.files_with("giraffe")
    assert await home.recalled("parrot", ben) == []


async def test_the_wish_to_forget_is_not_kept_either(home):
    await home.say(ASK, room="hall")
    claim_id = (await home.claims())[0]["id"]
    wish = "Forget that the bird is Zazuki"
    await home.say(
        wish, more("forget", quote=wish, ids=[claim_id]), says="Zazuki who?", room="hall"
    )
    await home.say("yes", room="hall", follows=True)
    assert (await home.claims(), home.files_with("Zazuki")) == ([], [])


async def test_a_claim_from_the_same_sentence_loses_the_forgotten_words(home):
    both = "remember: Tom plays chess and Zazuki is a parrot, ok?"
    quotes = ("Tom plays chess and Zazuki is a parrot", "Zazuki is a parrot")
    calls = [
        ("remember", {"quote": quotes[0], "statement": "Tom plays chess"}),
        ("remember", {"quote": quotes[1]}),
    ]
    await home.say(both, *calls)
    await home.call("forget", id=(await home.claims())[1]["id"])
    assert [claim["text"] for claim in await home.claims()] == ["Tom plays chess"]
    assert home.files_with("Zazuki") == []


async def test_forgetting_a_conversation_leaves_what_has_other_roots(home):
    await home.call("remember", text="Tom plays chess")
    await home.say("Remember that Tom plays chess")
    await home.say(ASK, follows=True)
    assert (await home.call("forget", conversation_id=home.conversation_id))["turns"] == 2
    (kept,) = await home.claims()
    assert (kept["text"], len(kept["evidence"])) == ("Tom plays chess", 1)
    assert home.files_with("Zazuki") == []


async def test_forgetting_a_span_unlearns_its_commands(home):
    start = dt_util.utcnow() - timedelta(minutes=1)
    await home.learn("fiat lux", on("Lantern"))
    preview = await home.call("forget", start=start)
    assert (preview["forgotten"], preview["turns"]) == (False, 2)
    await home.call("forget", start=start, confirm=True)
    assert home.files_with("fiat") == []
    assert (await home.say("fiat lux")).by == "llm"


async def test_forgetting_does_not_bring_a_corrected_plan_back(home):
    await home.learn("fiat lux", on("Lantern"))
    start = dt_util.utcnow()
    assert (await home.say("fiat lux")).by == "eve"
    await home.say("no, that was wrong", follows=True)
    await home.call("forget", start=start, confirm=True)
    await home.reload()
    assert (await home.say("fiat lux")).reason == "suspended"


async def test_an_automation_that_forgets_many_must_confirm(home):
    ids = await two_claims(home)
    with pytest.raises(ServiceValidationError, match="2 claims"):
        await home.hass.services.async_call("eve_assist", "forget", {"id": ids}, blocking=True)
    assert len(await home.claims()) == 2
    await home.call("forget", id=ids, confirm=True)
    assert await home.claims() == []


@pytest.mark.parametrize(
    ("answer", "follows", "left"),
    [("yes please", True, 0), ("no, keep them", True, 2), ("hm", True, 2), ("yes", False, 2)],
)
async def test_more_than_one_claim_needs_a_confirming_turn(home, answer, follows, left):
    ids, wish = await two_claims(home), "forget the parrot"
    eager = more("forget", quote=wish, ids=ids, confirm=True)
    await home.say(wish, eager, eager, says="Both?")
    assert len(await home.claims()) == 2
    await home.say(answer, more("forget", quote=answer, ids=ids, confirm=True), follows=follows)
    assert len(await home.claims()) == left


async def test_one_call_for_each_claim_does_not_get_round_the_confirmation(home):
    wish = "forget the parrot"
    await home.say(wish, *[more("forget", quote=wish, ids=[id_]) for id_ in await two_claims(home)])
    assert len(await home.claims()) == 2
    await home.say("yes", follows=True)
    assert await home.claims() == []


async def test_a_web_page_cannot_erase_a_memory(home):
    ids = await two_claims(home)
    await home.say("read my calendar", LOOK, more("forget", quote="calendar", ids=ids[:1]))
    assert home.llm.results[-1].error
    assert len(await home.claims()) == 2


async def test_a_reply_that_repeats_the_words_from_elsewhere_goes_too(home):
    await home.say(ASK)
    await home.say("what did we say yesterday?", says="That my parrot is called Zazuki.")
    await home.call("forget", id=(await home.claims())[0]["id"])
    assert home.files_with("Zazuki") == []


async def cached_words(home):
    learner = await home.eve.commands.async_learner("en")
    lexical = home.eve.finder.index._lexical  # noqa: SLF001
    caches = (words._word, language._stem)  # noqa: SLF001
    held = [
        *(vars(part) for part in (learner, learner._gazetteer, lexical, lexical._stems)),  # noqa: SLF001
        *map(gc.get_referents, caches),
    ]
    return repr(held).lower()


async def test_no_cache_keeps_a_forgotten_word(home):
    await home.call("remember", text="The bins go out on Monday")
    await home.say("Remember that Quuxly is my parrot")
    assert "quuxl" in await cached_words(home)
    (claim,) = (each for each in await home.claims() if "parrot" in each["text"])
    await home.call("forget", id=claim["id"])
    assert "quuxl" not in await cached_words(home)


async def test_no_cache_keeps_a_secret(home):
    await home.say("my password is hunterxq")
    assert "hunterx" not in await cached_words(home)

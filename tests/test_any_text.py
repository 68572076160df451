"""Whatever is said, stored or searched for is plain text."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from .household import more, on

ODD = [
    "bell\x07 null\x00 escape\x1b[m",
    "half a \ud83d pair",
    "💡🔥 👩‍👩‍👧",
    "שלום \u202eאור בסלון",
    "شغل الضوء في المطبخ",
    "打开厨房的灯",
    "เปิดไฟในครัว",
    "{{ states.light | list }} {% raise %} {name} %s",
    'NEAR("a" b) OR c* AND -d ^e col:f "',
    "'; DROP TABLE claims; -- <!-- eve --> <script>",
    "two\nlines\r\n\u2028here",
]


def stored_form(text):
    return text.encode(errors="replace").decode()


@pytest.mark.parametrize("text", ODD)
async def test_it_is_forwarded_unchanged_learned_and_archived(home, text):
    await home.learn(text, on("Lantern"), language="he")
    assert [each.text for each in home.llm.inputs] == [text] * 2
    await home.reload()
    assert (await home.say(text, language="he")).by == "eve"
    assert (await home.call("propose", text=text, language="he"))["decision"] == "act"
    assert (await home.call("search_archive"))["total"] == 3
    assert (await home.call("search_archive", query=text))["total"] in (0, 3)


@pytest.mark.parametrize("text", ODD)
async def test_it_is_remembered_delivered_dreamt_of_exported_and_forgotten(home, text):
    claim = await home.call("remember", text=f"Zazuki {text}")
    await home.say(
        "who is Zazuki?", ("recall", {"query": text}), more("search_archive", query=text)
    )
    assert claim["id"] in home.llm.prompt
    assert not any(result.error for result in home.llm.results)
    await home.call("dream")
    await home.reload()
    assert [each["text"] for each in await home.claims()] == [stored_form(f"Zazuki {text}")]
    assert (await home.call("export"))["claims"] >= 1
    await home.call("forget", id=claim["id"])
    assert await home.claims() == []


@pytest.mark.parametrize("text", ODD)
async def test_it_can_be_taught(home, text):
    # One word in braces would be a slot.
    text = text.replace("{name}", "{a name}")
    await home.teach(text, "light.turn_on", {"entity_id": "light.hall"})
    await home.reload()
    assert (await home.say(text)).by == "eve"
    assert await home.call("feedback", verdict="refute", text=text)


@pytest.mark.parametrize("text", ["", " \n", "\x00", "…"])
async def test_a_sentence_without_words_is_forwarded_and_never_learned(home, text):
    await home.learn(text, on("Lantern"))
    assert (await home.say(text)).by == "llm"
    assert await home.recalled(text) == []
    with pytest.raises(ServiceValidationError):
        await home.teach(text, "light.turn_on", {"entity_id": "light.hall"})


async def test_a_pasted_book_is_forwarded_whole_and_not_kept(home):
    book = "Remember that Zazuki said the pin 1 and so on. " * 20_000
    await home.learn(book, on("Lantern"))
    outcome = await home.say(book)
    assert (outcome.reason, home.llm.inputs[-1].text == book) == ("too_long", True)
    assert home.files_with("Zazuki") == []
    for action, data in (("remember", {}), ("teach", {"actions": [{"action": "light.turn_on"}]})):
        with pytest.raises(ServiceValidationError):
            await home.call(action, text=book, **data)

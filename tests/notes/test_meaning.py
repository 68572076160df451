"""A line of a note keeps what gives it its meaning."""

from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.model.claim import Basis, ClaimChange, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.notes.decoding import Note
from custom_components.eve_assist.notes.machines import machine_lines
from custom_components.eve_assist.notes.markdown import sameness, statements_in, without_statements
from custom_components.eve_assist.notes.moves import carry_out
from custom_components.eve_assist.notes.reader import compare

from ..household import EVE
from ..pipeline import Pipeline
from .test_parsing import said

NOTE = """## Grandpa
- Allergic to walnuts

## Pets
Never give the dog:
- grapes

## Shopping
- grapes
- [ ] Candles
"""
WHOLE = [
    "Grandpa: Allergic to walnuts",
    "Pets: Never give the dog: grapes",
    "Shopping: grapes",
    "Shopping: (not done yet) Candles",
]
DREAMED = """# 2026-04-10
- Mia keeps bees

## Light Sleep
<!-- openclaw:dreaming:light:start -->
- Candidate: Mia keeps wasps
  - confidence: 0.62
<!-- openclaw:dreaming:light:end -->
- Tom plays chess
"""
SESSION = """# Session: 2026-04-11 01:22:31 UTC

- **Session Key**: agent:main:main
- **Session ID**: 5343
- **Source**: telegram

## Conversation Summary

user: A new session was started via /new or /reset.
assistant: Hello! Some ideas:

## Ideas
- Oma may like orchids
user: Oma grows leeks
assistant: Noted.
"""


@pytest.mark.parametrize(
    ("saved", "statements"),
    [
        (
            "# Family\n## Anna\n### Food\n- tea\n## Ben\n- milk",
            ["Family: Anna: Food: tea", "Family: Ben: milk"],
        ),
        ("# MEMORY.md - Long-Term Memory\n- Rex is a dog", ["Rex is a dog"]),
        ("Anna\n====\nLikes tea", ["Anna: Likes tea"]),
        ("## 2026-03-01 ##\n- Dentist tomorrow", ["2026-03-01: Dentist tomorrow"]),
        ("**Opa**\nKeine Nüsse\n\n__Oma__\n- Kein Salz", ["Opa: Keine Nüsse", "Oma: Kein Salz"]),
        ("Opa\n- Keine Nüsse", ["Opa: Keine Nüsse"]),
        (
            "Opa:\nKeine Nüsse\nKein Salz\n\nRex bellt",
            ["Opa: Keine Nüsse", "Opa: Kein Salz", "Rex bellt"],
        ),
        (
            "**Never:**\n\n- figs\n\n- nuts\n\nRex barks",
            ["Never: figs", "Never: nuts", "Rex barks"],
        ),
        ("Never:\n- figs\n- nuts\n\n- Rex barks", ["Never: figs", "Never: nuts", "Rex barks"]),
        ("Never:\n- figs\nGladly:\n- rice", ["Never: figs", "Gladly: rice"]),
        ("- Never:\n- figs\n- Gladly:\n- rice", ["Never: figs", "Gladly: rice"]),
        ("Rex:\n- Never:\n  - figs\n- barks", ["Rex: Never: figs", "Rex: barks"]),
        ("- Opa\n  - Food\n    - no nuts\n- Rex barks", ["Opa: Food: no nuts", "Rex barks"]),
        ("- Opa\n  Allergic to nuts", ["Opa: Allergic to nuts"]),
        ("- The car is red.\n\t- since May", ["The car is red.", "The car is red: since May"]),
        ("Never:\n\n| Pet | Food |\n|-|-|\n| Rex | figs |", ["Never: Pet: Rex, Food: figs"]),
        ("- [ ] Pay tax\n1. [X] Call Oma\n☐ Mow", ["☐ Pay tax", "☑ Call Oma", "☐ Mow"]),
        (
            "**The boiler is in the attic**\nRex is old",
            ["The boiler is in the attic", "Rex is old"],
        ),
        ("**What Mia likes**\nPasta", ["What Mia likes", "What Mia likes: Pasta"]),
        ("**Opa**\n**Darf kein Salz essen**", ["Opa: Darf kein Salz essen"]),
        ("*Opa*\nKein Salz", ["Opa: Kein Salz"]),
        ("Never:\n\nfigs\n\nnuts", ["Never: figs", "Never: nuts"]),
        ("Never:\nfigs\nnuts\n\n- Rex barks", ["Never: figs", "Never: nuts", "Rex barks"]),
        ("Rex:\nNever:\n- figs\nGladly:\n- rice", ["Rex: Never: figs", "Rex: Gladly: rice"]),
        ("Oma kommt am\n24. Dez. zu uns.", ["Oma kommt am 24. Dez. zu uns."]),
        ("**Kessel im Keller**\n## Rex\n- bellt", ["Kessel im Keller", "Rex: bellt"]),
    ],
)
def test_a_statement_carries_what_it_stands_under(saved, statements):
    assert said(saved) == statements


@pytest.mark.parametrize(
    "lines",
    [
        ["24. Dez. kommt Oma", "25. Dez kommt Opa", "1. 5. ist frei"],
        ["1. dec. kommer mormor", "2. maja wolne", "3. Oct. is a holiday"],
        ["25. Hochzeitstag ist im Mai"],
        ["The cat is called Miso", "the dog is called Rex"],
        ["The spare key for the garden shed hangs behind the kitchen door", "Mia has asthma."],
        ["Der Ersatzschlüssel für den Schuppen hängt hinter der Küchentür", "24. Dez. kommt Oma."],
    ],
)
def test_lines_stay_whole_and_apart(lines):
    assert said("\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("saved", "forgotten", "left"),
    [
        ("- tea\n## Anna\n- tea\n- figs", "tea", ["Anna: tea", "Anna: figs"]),
        ("## Pets\n- Rex is a dog\n- figs", "Rex is a dog", ["Pets: figs"]),
        ("- Mia is ill\n- Opa is old\n  - no nuts", "Opa is old", ["Mia is ill", "no nuts"]),
        ("## Mia\n- tea\n## Opa\n- nuts", "Opa", ["Mia: tea", "nuts"]),
        ("**Opa**\n- no nuts", "Opa: no nuts", []),
        ("# 2026-04-10\n## Opa\n- no nuts", "Opa: no nuts", []),
    ],
)
def test_forgetting_a_line_gives_no_other_a_false_meaning(saved, forgotten, left):
    note = without_statements(Note.decode(saved.encode()), {sameness(forgotten)})
    assert [line.text for line in statements_in(note)] == left


@pytest.mark.parametrize(
    ("saved", "left"),
    [
        ("Assistant: Mrs Lee", ["Assistant: Mrs Lee"]),
        ("assistant: Sure.\nTry figs.\n\nRex barks", ["Rex barks"]),
        ("- User: Hi\n- Assistant: Hi\n  - figs\n- Rex barks", ["User: Hi", "Rex barks"]),
        ("Rex barks\n<!-- openclaw:dreaming:rem:start -->\n- Theme: dogs", ["Rex barks"]),
        ("<!-- openclaw-memory-promotion:memory:a.md:1:1 -->\n- figs\n- tea", ["tea"]),
    ],
)
def test_only_what_machines_wrote_is_left_out(saved, left):
    note = Note.decode(saved.encode())
    assert [line.text for line in statements_in(note, machine_lines(note.texts))] == left


async def store_bare(home, text, line, file="MEMORY.md"):
    """Store a line as the released version read it."""
    writer = Writer.NOTE if file == "MEMORY.md" else Writer.BACKFILL
    evidence = Evidence(Basis.NOTE, dt_util.utcnow(), file, text, pointer=str(line))
    claim = await home.eve.memory.async_write(Statement(text, writer, evidence, "en"), Trace("t"))
    return claim.id


async def by_id(home):
    return {claim["id"]: (claim["text"], claim["lifecycle"]) for claim in await home.claims()}


async def test_the_llm_is_told_the_whole_statement(home, desk, hass_ws_client):
    await desk.save(NOTE)
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    questions = ["who is allergic to walnuts?", "may the dog have grapes?", "did we get candles?"]
    for question, told in zip(questions, (*WHOLE[:2], WHOLE[3]), strict=True):
        await pipeline.speak(question, "hall")
        assert told in home.llm.prompt


async def test_ticking_a_box_or_another_heading_replaces_the_claim(hass, desk):
    hass.config.language = "de"
    await desk.save("- [ ] Steuer\n## Opa\n- Kein Salz")
    await desk.save("- [x] Steuer\n## Oma\n- Kein Salz")
    assert dict(await desk.claims()) == {
        "(noch nicht erledigt) Steuer": "retired",
        "Opa: Kein Salz": "retired",
        "(erledigt) Steuer": "active",
        "Oma: Kein Salz": "active",
    }


async def test_bare_claims_move_over_and_are_forgotten_with_their_line(home, desk, anna):
    nuts = await store_bare(home, "Allergic to walnuts", 2)
    grapes = await store_bare(home, "grapes", 6)
    candles = await store_bare(home, "Candles", 10)
    oma = await store_bare(home, "Dez. kommt Oma", 12)
    joined = await store_bare(home, "Rex barks the cat purrs", 13)
    await home.call("review_claim", anna, id=nuts, verdict="reject")
    desk.put("MEMORY.md", f"{NOTE}## Soon\n24. Dez. kommt Oma\nRex barks\nthe cat purrs\n")
    await home.reload()
    moved = await by_id(home)
    await home.reload()
    assert await by_id(home) == moved
    assert [moved.pop(each) for each in (nuts, grapes, candles, oma, joined)] == [
        (WHOLE[0], "invalid"),
        (WHOLE[1], "active"),
        (WHOLE[3], "active"),
        ("Soon: 24. Dez. kommt Oma", "active"),
        ("Soon: Rex barks", "active"),
    ]
    assert sorted(moved.values()) == [(WHOLE[2], "active"), ("Soon: the cat purrs", "active")]
    assert await home.recalled("dog") == [WHOLE[1]]

    await home.call("forget", id=grapes)
    await home.call("forget", id=candles)
    assert desk.memory.read_text().count("grapes") == 1
    assert "## Shopping\n- grapes\n## Soon" in desk.memory.read_text()


async def test_a_claim_that_a_rename_rewrote_moves_over(home, desk):
    claim_id = await store_bare(home, "Works at the office", 2)

    def rename_and_read(draft):
        claim = draft.move(draft.get(claim_id), ClaimChange.RENAMED, text="Works at the Nursery")
        lines = statements_in(Note.decode(b"## Dad\n- Works at the office"))
        carry_out(home.eve.memory, compare([claim], lines)[0], draft)

    await home.eve.memory.async_change(rename_and_read, Trace("t"))
    await home.later()
    assert await desk.claims() == [("Dad: Works at the office", "active")]


async def test_what_a_person_said_keeps_its_words_under_a_new_heading(home, desk):
    await home.call("remember", text="Rex is a dog")
    await desk.save("Rex is a dog")
    await desk.save("## Pets\nRex is a dog")
    assert await desk.claims() == [("Rex is a dog", "active")]


async def test_a_backfilled_claim_moves_over_too(home, desk):
    daily = desk.put("memory/2026-04-10.md", "# 2026-04-10\n## Grandpa\n- Allergic to walnuts\n")
    nuts = await store_bare(home, "Allergic to walnuts", 3, "memory/2026-04-10.md")
    await home.reload()
    await home.call("backfill")
    assert await by_id(home) == {nuts: (WHOLE[0], "candidate")}
    await home.call("forget", id=nuts)
    assert "walnuts" not in daily.read_text()


async def test_a_backfill_leaves_out_dreams_and_the_assistants_answers(home, desk):
    dreamed = desk.put("memory/2026-04-10.md", DREAMED)
    desk.put("memory/2026-04-11-ideas.md", SESSION)
    run = await home.call("backfill")
    texts = [claim["text"] for claim in run["claims"]]
    assert texts == ["Mia keeps bees", "Tom plays chess", "user: Oma grows leeks"]
    assert {each["reason"] for each in run["skipped"]} == {"machine"}
    await home.call("forget", id=run["claims"][1]["id"])
    assert "chess" not in dreamed.read_text()

"""In a home with a random past, forgetting removes what its preview named and nothing else."""

from random import Random
import re

import pytest

from ..household import on

FACTS = (
    "I like tea",
    "I like teaching",
    "I like tea cakes",
    "Tom plays chess",
    "Tom plays chessboxing",
    "Oma mag Tee",
    "Oma mag Teelichter",
)
QUERIES = {
    "claims": "SELECT id, body ->> 'text' FROM claims WHERE body ->> 'kind' != 'inventory'",
    "evidence": "SELECT id, body ->> 'evidence' FROM claims",
    "turns": "SELECT turn_id, text FROM turns",
    "owners": "SELECT turn_id, user_id FROM turns",
    "roots": "SELECT turn_id, root FROM turns",
    "replies": "SELECT turn_id, reply FROM turns",
    "journal": "SELECT turn_id, body FROM journal",
    "queue": "SELECT turn_id, text || state FROM queue",
    "experiences": "SELECT id, body FROM experiences",
    "commands": "SELECT id, body ->> 'text' FROM experiences WHERE has_plan",
}


async def snapshot(home):
    def read(connection):
        return {name: dict(connection.execute(query)) for name, query in QUERIES.items()}

    note = home.eve.notebook.folder / "family.md"
    lines = dict.fromkeys(note.read_text().splitlines(), "")
    return await home.eve.store.async_call(read) | {"lines": lines}


async def live(home, chance, users):
    for _ in range(24):
        user = chance.choice(users)
        fact = chance.choice(FACTS)
        how = {"user": user, "follows": chance.random() < 0.3}
        match chance.randrange(6):
            case 0 | 1:
                await home.say(f"Remember that {fact}", **how)
            case 2:
                await home.say(f"you know, {fact}", **how)
            case 3:
                await home.say(f"what about {fact.split()[-1]}?", says=f"Well, {fact}.", **how)
            case 4:
                await home.say(f"{fact} so fiat lux", on("Lantern"), **how)
            case _:
                if user and (own := await home.claims(user, scope="user")):
                    claim_id = chance.choice(own)["id"]
                    await home.call("review_claim", user, id=claim_id, verdict="share")


def differing(before, after, name):
    return {key for key, value in before[name].items() if after[name].get(key) != value}


@pytest.mark.parametrize("seed", range(6))
async def test_forgetting_removes_what_its_preview_named(home, anna, ben, seed):
    chance = Random(seed)
    users = (anna, ben, None)
    await home.reload(ai_task_entity="ai_task.switched_off")
    lines = ["# Family", *(f"- {fact}" for fact in FACTS)]
    (home.eve.notebook.folder / "family.md").write_text("\n".join(lines))
    await live(home, chance, users)
    lost = 0
    for user in users * 2:
        before = await snapshot(home)
        claims = await home.claims(user, **({"scope": "user"} if user is ben else {}))
        if claims and chance.random() < 0.7:
            wish = {"id": chance.choice(claims)["id"]}
        else:
            wish = {"conversation_id": chance.choice([*before["roots"].values(), "unknown"])}
        preview = await home.call("forget", user, preview=True, **wish)
        assert await snapshot(home) == before
        done = await home.call("forget", user, confirm=True, **wish)
        assert done == preview | {"forgotten": True}

        after = await snapshot(home)
        turns = differing(before, after, "turns")
        replies = differing(before, after, "replies") - turns
        assert differing(before, after, "claims") == set(preview["ids"])
        assert len(differing(before, after, "evidence")) == len(preview["ids"]) + preview["quotes"]
        assert (len(turns), len(replies)) == (preview["turns"], preview["replies"])
        assert differing(before, after, "queue") == turns & before["queue"].keys()
        assert differing(before, after, "experiences") <= turns
        assert differing(before, after, "journal") <= turns | replies
        commands = {before["commands"][id_] for id_ in differing(before, after, "commands")}
        assert commands == set(preview["commands"])
        assert differing(before, after, "lines") == {line["text"] for line in preview["lines"]}

        texts = [before["claims"][id_] for id_ in preview["ids"]]
        for turn_id in turns:
            says_it = any(re.search(rf"\b{text}\b", before["turns"][turn_id]) for text in texts)
            assert says_it or before["roots"][turn_id] == wish.get("conversation_id")
            assert before["owners"][turn_id] in (None, user and user.id)
        lost += len(turns)
    assert lost

"""Days and nights in a home that dreams, and a fact that is worth keeping."""

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from custom_components.eve_assist.model.claim import Basis, ClaimScope, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace

VET = "Our vet Doctor Zazuki has her surgery in Linden Street"
QUESTIONS = (
    "where is the surgery of our vet?",
    "which street is the vet in?",
    "who is the vet in Linden Street?",
    "where does Doctor Zazuki have the surgery?",
    "what is the vet doctor called?",
)


class Nights:
    """A household whose days pass."""

    def __init__(self, home, freezer):
        self.home, self.freezer = home, freezer

    async def go_on(self, **time):
        await self.home.wait(self.freezer, **time)

    async def overhear(self, text, user=None, **fields):
        root = ulid_now()
        evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), root, text, ulid_now())
        scope = ClaimScope(user and user.id)
        statement = Statement(text, Writer.HEARD, evidence, "en", scope=scope, **fields)
        claim = await self.home.eve.memory.async_write(statement, Trace(root))
        await self.go_on(seconds=1)
        return claim.id

    async def keep_asking(self, **how):
        for question in QUESTIONS:
            await self.home.say(question, **how)
            await self.go_on(days=1)

    async def runs(self):
        return (await self.home.eve.diary.async_page(None, 100))[0]

    def read(self, name):
        return (self.home.eve.notebook.folder / name).read_text()

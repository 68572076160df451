"""The owner, with a text editor."""

import pytest


class Desk:
    def __init__(self, home):
        self.home, self.folder = home, home.eve.notebook.folder
        self.memory = self.folder / "MEMORY.md"

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    async def save(self, content):
        self.put("MEMORY.md", content)
        await self.home.eve.notebook.async_read()

    async def write(self):
        await self.home.eve.notebook.async_write()

    async def claims(self):
        return [(claim["text"], claim["lifecycle"]) for claim in await self.home.claims()]

    def files(self):
        return {str(p.relative_to(self.folder)): p.read_text() for p in self.folder.rglob("*.md")}


@pytest.fixture
def desk(home):
    return Desk(home)

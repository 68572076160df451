"""Keeps what was said, and searches it. A chat message is not a claim."""

from contextlib import suppress
import re
import unicodedata

from homeassistant.core import callback
import Stemmer

from ..language.text import fold
from ..rights import async_rights
from ..runtime import TURN_FINISHED, FinishedTurn, Runtime, Stop
from ..store import archive
from ..store.archive import ArchivedTurn, Page, Term, TurnSelection
from .journal_entry import may_be_kept
from .stored_secrets import screened_turn

_LONGEST_QUERY = 500
_MOST_TERMS = 16
_SHORTEST_STEM = 3
# A stem as short as "cat" begins too many other words, so it is given its endings instead.
_SHORTEST_BEGINNING = 4
_ENDINGS = ("", "e", "en", "er", "ern", "es", "s", "ed", "ing")
_EMOJI_STYLE = "\ufe0f"
# Thai and Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")


def _stems(word: str, language: str) -> set[str]:
    stems = {word}
    # The archive mixes languages, and a query does not say which one it is in.
    for code in dict.fromkeys((language, "de", "en")):
        with suppress(KeyError, UnicodeError):
            # "batteri" would not find "battery".
            stem = Stemmer.Stemmer(code, 0).stemWord(word).removesuffix("i")
            if len(stem) >= _SHORTEST_STEM:
                stems.add(stem)
    return stems


def _term(word: str, language: str) -> Term:
    if _UNSPACED.search(word) or unicodedata.category(word[0]) == "So":
        return Term(part=word)
    if not word.isalpha() or len(word) < _SHORTEST_STEM:
        return Term(words=[word])
    stems = _stems(word, language)
    long = {stem for stem in stems if len(re.sub("(?<=[aou])e", "", stem)) >= _SHORTEST_BEGINNING}
    return Term({stem + ending for stem in stems - long for ending in _ENDINGS}, long)


def _words(text: str) -> list[str]:
    # By category, because \w leaves out the vowel marks of many scripts.
    kinds = ((char, unicodedata.category(char)) for char in fold(text))
    return "".join(
        char if kind[0] in "LMN" else f" {char} " if kind == "So" else " "
        for char, kind in kinds
        if char != _EMOJI_STYLE
    ).split()


def terms_of(query: str, language: str) -> list[Term]:
    """Return a term for each word. Punctuation, and so every search operator, is left out."""
    words = list(dict.fromkeys(_words(query[:_LONGEST_QUERY])))
    return [_term(word, language) for word in words[:_MOST_TERMS]]


def _screened(page: Page) -> Page:
    return Page([screened_turn(turn) for turn in page.turns], page.total)


class Archive:
    """One entry's chat archive. Its readers are a user's id, or None for the household."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return [self._runtime.listen(TURN_FINISHED, self._keep)]

    def _keep(self, turn: FinishedTurn) -> None:
        runtime = self._runtime
        if runtime.settings.archive_days > 0 and may_be_kept(turn):
            archived = ArchivedTurn(
                turn_id=turn.id,
                root=turn.root,
                user_id=turn.user_id,
                at=turn.at,
                area_id=turn.area_id,
                language=turn.language,
                text=turn.text,
                reply=turn.reply,
                handled_by=turn.handled_by,
                automated=turn.automated,
                decision=turn.decision,
            )
            runtime.in_background(runtime.store.async_share(archive.add, archived))

    async def async_get(self, turn_id: str, user_id: str | None) -> ArchivedTurn | None:
        """Return a turn with its decision, unless it is gone or not this reader's to see."""
        viewer = await async_rights(self._runtime.hass, user_id)
        turn = await self._runtime.store.async_call(archive.get, viewer, turn_id)
        return turn and await self._runtime.hass.async_add_executor_job(screened_turn, turn)

    async def async_search(
        self,
        query: str,
        user_id: str | None,
        selection: TurnSelection,
        *,
        language: str,
        every_word: bool = True,
    ) -> Page:
        """Return a page of turns, newest first. A blank query lists them all."""
        terms = terms_of(query, language)
        if query.strip() and not terms:
            return Page((), 0)
        viewer = await async_rights(self._runtime.hass, user_id)
        needed = len(terms) if every_word else min(len(terms), 1)
        page = await self._runtime.store.async_call(
            archive.search, viewer, selection, terms, needed
        )
        return await self._runtime.hass.async_add_executor_job(_screened, page)

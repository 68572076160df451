"""Finds the LLM's quote in what the user said, and reads what stands around it."""

from dataclasses import dataclass
import re
import unicodedata

from ...memory.claims import cues

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef"
_JOINED = rf"[^\s{_UNSPACED}]"
_LETTER = rf"[^\W{_UNSPACED}]"
_ASKS = re.compile("[?？؟¿]")
# A full stop after a day's number, as in "3. Mai", ends no sentence.
_SENTENCE_END = re.compile(r"(?:(?<!\b\d)(?<!\b\d\d)\.|[!?؟])+(?=\s|$)|[。！？\n]")
_CLAUSE_END = re.compile(
    r"[,;:](?!\d| (?:dass|daß|ob)\b)|[，；]| [–—-] | (?:and|but|und|aber) ", re.IGNORECASE
)
_QUOTED = re.compile(r'"[^"]*"|[„“][^“”]*[“”]|[«»][^«»]*[«»]|^>.*', re.MULTILINE)
_LONGEST_TYPED = 600
_MOST_LINES = 3


def _around(ends: re.Pattern[str], text: str, start: int, end: int) -> tuple[int, int]:
    """Widen a span to the nearest marks, with the one that closes it."""
    marks = [mark.end() for mark in ends.finditer(text)]
    return (
        max((mark for mark in marks if mark <= start), default=0),
        min((mark for mark in marks if mark >= end), default=len(text)),
    )


@dataclass(frozen=True, slots=True)
class Quote:
    """A span of a message."""

    message: str
    start: int
    end: int

    @property
    def text(self) -> str:
        """The words as the user wrote them."""
        return self.message[self.start : self.end].strip().rstrip(",;:")

    @property
    def sentence(self) -> Quote:
        """The whole sentences that it is part of."""
        return Quote(self.message, *_around(_SENTENCE_END, self.message, self.start, self.end))

    @property
    def clause(self) -> Quote:
        """The whole clauses that it is part of."""
        start, end = _around(_CLAUSE_END, self.message, self.start, self.end)
        return Quote(self.message, max(start, self.sentence.start), min(end, self.sentence.end))

    @property
    def asks(self) -> bool:
        """Whether it is part of a question. "I am vegan, what can I cook?" has a statement too."""
        sentence = self.sentence.text
        return bool(_ASKS.search(self.clause.text)) or (
            not sentence.endswith((".", "!"))
            and any(cues.opens("question", text) for text in (sentence, self.clause.text))
        )

    @property
    def is_plain(self) -> bool:
        """Whether the user says it in their own voice, and without a doubt."""
        message = self.message
        pasted = len(message) > _LONGEST_TYPED or message.count("\n") >= _MOST_LINES
        quoted = any(
            span.start() <= self.start and self.end <= span.end() + 1
            for span in _QUOTED.finditer(message)
        )
        # What precedes a colon introduces all that follows, as in "Tom wrote: ...".
        introduction = message[: self.start].rpartition(":")[0]
        doubted = cues.has("doubt", f"{introduction} {self.sentence.text}")
        return not (pasted or quoted or doubted or "```" in message or cues.has("pasted", message))


def find_quote(message: str, proposed: str) -> Quote | None:
    """Find the same words in the same order. Only case and punctuation may differ."""
    for form in ("NFC", "NFD"):
        words = re.findall(r"\w+", unicodedata.normalize(form, proposed))
        if not words or sum(map(len, words)) > len(message):
            continue
        body = r"\W+".join(map(re.escape, words))
        match = re.search(rf"(?<!{_LETTER}){body}(?!{_LETTER})", message, re.IGNORECASE)
        if match is None:
            continue
        # "5" must not stand for "-5", nor "can" for "can't".
        start, end = match.span()
        while start and re.match(_JOINED, message[start - 1]):
            start -= 1
        while re.match(_JOINED, message[end : end + 1]):
            end += 1
        quote = Quote(message, start, end)
        # Cut short, "I eat no meat on Fridays" would say something else.
        limited = any(cues.has(name, quote.clause.text) for name in ("negation", "limit", "until"))
        return quote.clause if limited else quote
    return None

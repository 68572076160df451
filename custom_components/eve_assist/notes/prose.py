"""Blanks out what is no prose: front matter, code and comments.

What is opened and never closed hides nothing, or one slip would retire every claim below it.
"""

import re

_FRONT_MATTER = {"---": ("---", "..."), "+++": ("+++",)}
_SETTING = re.compile(r"[\w-]+ ?[:=]")
_FENCE = re.compile(r"(`{3,}|~{3,})\s*([^`~]*)")
_PROSE_FENCES = ("markdown", "md")


def _front_matter(texts: list[str]) -> range:
    filled = [(i, text.strip()) for i, text in enumerate(texts) if text.strip()]
    if filled[1:] and filled[0][1] in _FRONT_MATTER and _SETTING.match(filled[1][1]):
        closers = _FRONT_MATTER[filled[0][1]]
        return range(next((i + 1 for i, text in filled[1:] if text in closers), 0))
    return range(0)


def _code(texts: list[str]) -> set[int]:
    hidden: set[int] = set()
    opened: tuple[int, re.Match[str]] | None = None
    for i, text in enumerate(texts):
        if not (fence := _FENCE.fullmatch(text.strip())):
            continue
        hidden.add(i)
        if opened is None:
            opened = i, fence
        elif fence[1].startswith(opened[1][1]) and not fence[2]:
            if opened[1][2].lower() not in _PROSE_FENCES:
                hidden.update(range(opened[0], i))
            opened = None
    return hidden


def _without_comments(text: str) -> str:
    first, *rest = text.split("<!--")
    parts = [first]
    for part in rest:
        comment, closed, after = part.partition("-->")
        parts.append("\n" * comment.count("\n") + after if closed else part)
    return "".join(parts)


def prose(texts: list[str]) -> list[str]:
    """Return the same number of lines."""
    hidden = {*_front_matter(texts), *_code(texts)}
    shown = "\n".join("" if i in hidden else text for i, text in enumerate(texts))
    return _without_comments(shown).split("\n")

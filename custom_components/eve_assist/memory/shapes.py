"""The keys and types of a JSON value, without any of its values."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
import re
from typing import Any

type Shape = Mapping[str, Sequence[str]]
"""The types seen at each path, such as `$.events[].start`. `*` is a key that is a value."""

MOST_PATHS = 60
_DEEPEST = 6
_MOST_FIELDS = 30
_SAMPLED = 50
_FIELD = re.compile(r"[a-z][a-zA-Z_]{0,37}\d{0,2}")
_COMPOUND = re.compile(r"_|[a-z][A-Z]")
_USUAL_FIELDS = frozenset(
    re.findall(
        r"\w+",
        """amount answer attributes body content count data date description end entities error
        events failed forecast humidity id items key kind label latitude level list max message
        mode name plain query response result results speech start state status success summary
        temperature text time title total type uid unit url value values""",
    )
)
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}


def slug(text: str) -> str:
    """Spell a name as it would stand in a key."""
    return re.sub(r"\W+", "_", text.casefold())


def _type(value: object) -> str:
    return _TYPES.get(type(value), "number")


def _is_value(key: str, child: object, names: Collection[str]) -> bool:
    inside = child.values() if isinstance(child, dict) else ()
    repeated = any(isinstance(each, str) and each.casefold() == key for each in inside)
    return not _FIELD.fullmatch(key) or (key not in _USUAL_FIELDS and (repeated or key in names))


def _fields(mapping: dict[str, Any], names: Collection[str]) -> set[str]:
    """Return the keys that belong to the interface. In doubt, a key is taken for a value."""
    if len(mapping) > _MOST_FIELDS:
        return set()
    fields = {key for key, child in mapping.items() if not _is_value(key, child, names)}
    forms = [
        frozenset(child) if isinstance(child, dict) else _type(child)
        for child in mapping.values()
        if child is not None
    ]
    if len({_type(child) for child in mapping.values()} - {"null"}) > 1:
        return fields
    # Like things side by side, as in {"anna": 7, "ben": 9}, are a table unless their keys say no.
    is_table = len(forms) > 1 and len(set(forms)) == 1 and isinstance(forms[0], frozenset)
    if is_table or len(fields) < len(mapping):
        return fields & _USUAL_FIELDS
    return fields if any(key in _USUAL_FIELDS or _COMPOUND.search(key) for key in fields) else set()


def shape_of(value: Any, names: Collection[str], *, declared: bool = False) -> Shape:
    """Return a value's shape. `names` are slugs of known values; `declared` trusts the top keys."""
    types: defaultdict[str, set[str]] = defaultdict(set)
    waiting = deque([("$", value, 0)])
    while waiting:
        path, each, depth = waiting.popleft()
        if path not in types and len(types) >= MOST_PATHS:
            continue
        types[path].add(_type(each))
        if depth >= _DEEPEST:
            continue
        if isinstance(each, list):
            waiting.extend((f"{path}[]", child, depth + 1) for child in each[:_SAMPLED])
        elif isinstance(each, dict):
            trusted = declared and not depth
            fields = set(filter(_FIELD.fullmatch, each)) if trusted else _fields(each, names)
            waiting.extend(
                (f"{path}.{key if key in fields else '*'}", each[key], depth + 1)
                for key in list(each)[:_SAMPLED]
            )
    return {path: sorted(types[path]) for path in sorted(types)}


def merged(known: Shape, seen: Shape) -> Shape:
    """Add to a shape. It only grows, and only up to a bound, so that it comes to rest."""
    added = sorted(seen.keys() - known.keys(), key=lambda path: (len(path), path))
    paths = [*known, *added][:MOST_PATHS]
    return {path: sorted({*known.get(path, ()), *seen.get(path, ())}) for path in sorted(paths)}


def top_keys(shape: Shape) -> list[str]:
    """Return the keys of the outermost object."""
    return [path[2:] for path in shape if re.fullmatch(r"\$\.\w+", path)]

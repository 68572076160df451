"""Explains a decision by a wording, word by word."""

from ....model.decision import Role
from ....model.plan import Plan
from ..examples import is_mark
from ..slots import leaves
from ..tokens import Token
from .line import Line
from .match import Match


def _role_of(said: str, item: str, value: Token | int | None) -> Role:
    if isinstance(value, Token) and value.names:
        return Role(said, value.names[0].scope, value.names[0].text)
    return Role(said, "slot", item.strip("<>") if is_mark(item) else item)


def roles_of(match: Match, line: Line, plan: Plan, items: list[str]) -> tuple[Role, ...]:
    """Return the part that each word, name and slot plays in a plan."""
    fields = {
        value.casefold(): str(next(key for key in reversed(path) if isinstance(key, str)))
        for step in plan
        for path, value in leaves(step.data)
        if isinstance(value, str)
    }
    roles: list[Role] = []
    spans = dict(match.spans)
    units = {unit.start: unit for unit in line.units if unit.value is not None}
    at = 0
    while at < len(line.words):
        end = spans.get(at) or (units[at].end if at in units else at + 1)
        said = " ".join(line.words[at:end])
        if at in spans:
            texts = items or [line.spelled((at, end))]
            roles += [Role(text, "slot", fields.get(text.casefold(), "")) for text in texts]
        elif at in units:
            roles.append(_role_of(said, units[at].item, units[at].value))
        else:
            roles.append(Role(said, "filler" if at in line.manners | line.articles else "known"))
        at = end
    return tuple(roles)

"""The Learning view: commands for admins, on the household's sentences and their own."""

from ..base import Command
from . import actions, approvals, diagnosis, disagreements, phrases, teaching, verdicts
from .approvals import async_waiting_approvals
from .verdicts import async_to_review

__all__ = ["COMMANDS", "async_to_review", "async_waiting_approvals"]

COMMANDS: dict[str, Command] = {
    f"learning/{name}": command
    for module in (verdicts, disagreements, actions, phrases, approvals, teaching, diagnosis)
    for name, command in module.COMMANDS.items()
}

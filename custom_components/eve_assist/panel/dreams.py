"""Commands."""

from .base import Command

COMMANDS: dict[str, Command] = {}

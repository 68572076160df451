"""Actions."""

from .base import Action

ACTIONS: dict[str, Action] = {}

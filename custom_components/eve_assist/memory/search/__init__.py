"""Finds claims by their words and by their meaning."""

from .words import content_forms, content_words

__all__ = ["content_forms", "content_words"]

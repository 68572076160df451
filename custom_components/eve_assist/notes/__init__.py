"""The Markdown files: how they are decoded, read as statements, and written."""

from .writer import inline

__all__ = ["inline"]

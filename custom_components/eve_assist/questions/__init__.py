"""Answers questions about the home from its live state."""

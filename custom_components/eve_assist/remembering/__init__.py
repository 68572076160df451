"""Keeps the memory in step with the store and the home."""

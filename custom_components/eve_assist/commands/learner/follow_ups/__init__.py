"""Resolves a sentence from the last turn. It is a pure function, and nothing is learned."""

"""The embedding model: getting it, and running it."""

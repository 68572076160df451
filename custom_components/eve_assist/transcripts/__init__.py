"""What was said: the archive, the journal, checkpoints and the LLM's history."""

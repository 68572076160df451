"""What the LLM is asked about a conversation, and the checks of what it proposes."""

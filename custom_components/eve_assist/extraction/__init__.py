"""Makes claims of what was said, while nobody is talking."""

"""The nightly consolidation: its phases, its scores and its files."""

"""Wordings: sentences that differ only in a slot of free text or in a duration."""

"""Text, secrets, and what EVE knows of each language. No Home Assistant, no clock."""

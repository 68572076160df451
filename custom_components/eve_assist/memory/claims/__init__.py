"""Claims and their lifecycle. No Home Assistant, no clock."""

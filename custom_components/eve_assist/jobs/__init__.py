"""Work that no turn waits for."""

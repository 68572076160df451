"""Four weeks in the demo home, played through EVE on a moving clock."""

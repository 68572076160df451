"""Programs for working on EVE Assist."""

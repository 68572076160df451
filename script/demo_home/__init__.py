"""A real Home Assistant with a demo home, an LLM and EVE, started by `script/demo`."""

LOOPBACK = "127.0.0.1"


class DemoError(Exception):
    """A failure whose message tells the user all they need."""

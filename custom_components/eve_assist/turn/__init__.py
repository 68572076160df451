"""One turn: decide, act or delegate, reply, record."""

CREATE TABLE claims (id TEXT NOT NULL UNIQUE, body TEXT NOT NULL);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    type TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    turn_id TEXT,
    user_id TEXT,
    claim_id TEXT,
    data TEXT NOT NULL,
    derived INTEGER NOT NULL
);
CREATE INDEX events_by_type ON events (type);
CREATE INDEX events_by_trace ON events (trace_id);
CREATE INDEX events_by_turn ON events (turn_id) WHERE turn_id IS NOT NULL;
CREATE INDEX events_by_claim ON events (claim_id) WHERE claim_id IS NOT NULL;
CREATE TRIGGER claim_takes_its_events AFTER DELETE ON claims BEGIN
    DELETE FROM events WHERE claim_id = old.id;
END;

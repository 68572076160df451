CREATE TABLE runs (
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    at TEXT NOT NULL,
    rolled_back_at TEXT,
    body TEXT NOT NULL
);
CREATE TABLE run_deltas (run_id TEXT NOT NULL, claim_id TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX run_deltas_by_run ON run_deltas (run_id);
CREATE INDEX run_deltas_by_claim ON run_deltas (claim_id);
CREATE TRIGGER run_takes_its_deltas AFTER DELETE ON runs BEGIN
    DELETE FROM run_deltas WHERE run_id = old.id;
END;
CREATE TRIGGER claim_takes_its_deltas AFTER DELETE ON claims BEGIN
    DELETE FROM run_deltas WHERE claim_id = old.id;
END;
CREATE INDEX events_by_query ON events (data ->> 'query')
WHERE type = 'found' AND NOT data ->> 'automated';

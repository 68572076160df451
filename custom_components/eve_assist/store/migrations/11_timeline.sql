-- A large home's inventory changes by the thousand, so the timeline keeps it apart.
ALTER TABLE events ADD COLUMN inventory INTEGER
AS (type = 'changed' AND coalesce(data ->> 'kind' IN ('inventory', 'interface'), 0)) VIRTUAL;
-- Each index costs a write for each event, so these three take the place of three others.
DROP INDEX events_by_type;
DROP INDEX events_by_trace;
DROP INDEX events_by_claim;
CREATE INDEX events_by_type ON events (type, user_id, inventory);
CREATE INDEX events_by_trace ON events (trace_id, type, user_id);
CREATE INDEX events_by_claim ON events (claim_id, type, user_id) WHERE claim_id IS NOT NULL;

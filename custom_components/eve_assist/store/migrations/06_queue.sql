-- A turn stays here after its batch, so that forgetting it finds what was made from it.
CREATE TABLE queue (
    turn_id TEXT NOT NULL UNIQUE,
    root TEXT NOT NULL,
    user_id TEXT,
    at TEXT NOT NULL,
    state TEXT NOT NULL,
    text TEXT NOT NULL DEFAULT '',
    language TEXT NOT NULL DEFAULT '',
    area_id TEXT,
    requested INTEGER NOT NULL DEFAULT 0,
    claim_ids TEXT NOT NULL DEFAULT '[]',
    -- What the assistant asked in this turn, and the turn whose question this one answers.
    question TEXT NOT NULL DEFAULT '',
    answers TEXT,
    retry_of TEXT
);
CREATE TABLE batches (
    id TEXT NOT NULL UNIQUE,
    user_id TEXT,
    started_at TEXT NOT NULL,
    finished_at TEXT NOT NULL,
    turn_ids TEXT NOT NULL,
    -- The ids of all turns and claims whose words the LLM saw or made.
    sources TEXT NOT NULL,
    state TEXT NOT NULL,
    stored INTEGER NOT NULL,
    proposal TEXT,
    error_code TEXT,
    error_message TEXT,
    error_detail TEXT,
    note TEXT,
    noted_by TEXT,
    reviewed_at TEXT,
    since_success INTEGER NOT NULL
);
CREATE TRIGGER turn_takes_its_proposals AFTER DELETE ON queue BEGIN
    UPDATE batches SET proposal = NULL, error_detail = NULL, note = NULL
    WHERE instr(sources, old.turn_id);
    DELETE FROM batches WHERE instr(turn_ids, old.turn_id) AND NOT EXISTS (
        SELECT 1 FROM json_each(batches.turn_ids) JOIN queue ON queue.turn_id = value
    );
END;
CREATE TRIGGER claim_takes_its_proposals AFTER DELETE ON claims BEGIN
    UPDATE batches SET proposal = NULL, error_detail = NULL, note = NULL
    WHERE instr(sources, old.id);
END;

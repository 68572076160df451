-- Format 12, without the derived tables that format 13 drops.

CREATE TABLE experiences (
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    user_id TEXT,
    phrase TEXT NOT NULL,
    has_plan INTEGER NOT NULL,
    body TEXT NOT NULL
);
-- `counts_as` is 'taught', or the language in which an answer is evidence. It is NULL for EVE's
-- own replays and for flawed turns. A damaged row counts, so that reading it shows the damage.
-- The index repeats the expression, and so retention reads no experience that stays.
CREATE VIEW weighed AS
SELECT rowid AS position, id, at, phrase, body,
    CASE
        WHEN NOT json_valid(body) THEN 'taught'
        WHEN body ->> 'source' = 'taught' THEN 'taught'
        WHEN body ->> 'source' <> 'eve' AND body ->> 'flaw' IS NULL THEN body ->> 'language'
    END AS counts_as
FROM experiences;
CREATE INDEX experiences_by_phrase ON experiences (
    phrase, at, id,
    CASE
        WHEN NOT json_valid(body) THEN 'taught'
        WHEN body ->> 'source' = 'taught' THEN 'taught'
        WHEN body ->> 'source' <> 'eve' AND body ->> 'flaw' IS NULL THEN body ->> 'language'
    END
);
CREATE TABLE retired_experiences (
    experience_id TEXT PRIMARY KEY,
    dream_id TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TRIGGER experience_takes_its_retirement AFTER DELETE ON experiences BEGIN
    DELETE FROM retired_experiences WHERE experience_id = old.id;
END;
CREATE TABLE feedback (
    subject TEXT NOT NULL,
    verdict TEXT NOT NULL,
    at TEXT NOT NULL,
    user_id TEXT
);
CREATE INDEX feedback_by_subject ON feedback (subject);
CREATE TABLE lessons (
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    user_id TEXT,
    body TEXT NOT NULL
);

CREATE TABLE approvals (id TEXT PRIMARY KEY, at TEXT NOT NULL, user_id TEXT NOT NULL);
CREATE INDEX approvals_by_time ON approvals (at, id);
-- What a sensitive plan that waits or is approved was about. `plan` is for showing only.
CREATE TABLE sensitive_plans (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    phrase TEXT NOT NULL,
    room TEXT,
    plan TEXT NOT NULL
);
CREATE INDEX sensitive_plans_by_phrase ON sensitive_plans (phrase);
CREATE TABLE sensitive_runs (fingerprint TEXT PRIMARY KEY);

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
    derived INTEGER NOT NULL,
    -- A large home's inventory changes by the thousand, so the timeline keeps it apart.
    inventory INTEGER
    AS (type = 'changed' AND coalesce(data ->> 'kind' IN ('inventory', 'interface'), 0)) VIRTUAL
);
CREATE INDEX events_by_type ON events (type, user_id, inventory);
CREATE INDEX events_by_trace ON events (trace_id, type, user_id);
CREATE INDEX events_by_turn ON events (turn_id) WHERE turn_id IS NOT NULL;
CREATE INDEX events_by_claim ON events (claim_id, type, user_id) WHERE claim_id IS NOT NULL;
CREATE INDEX events_by_query ON events (data ->> 'query')
WHERE type = 'found' AND NOT data ->> 'automated';
CREATE TRIGGER claim_takes_its_events AFTER DELETE ON claims BEGIN
    DELETE FROM events WHERE claim_id = old.id;
END;

CREATE TABLE vectors (
    claim_id TEXT NOT NULL UNIQUE,
    model_id TEXT NOT NULL,
    digest BLOB NOT NULL,
    vector BLOB NOT NULL
);
CREATE TRIGGER claim_takes_its_vector AFTER DELETE ON claims BEGIN
    DELETE FROM vectors WHERE claim_id = old.id;
END;
CREATE TRIGGER text_takes_its_vector AFTER UPDATE ON claims
WHEN json_extract(old.body, '$.text') IS NOT json_extract(new.body, '$.text') BEGIN
    DELETE FROM vectors WHERE claim_id = old.id;
END;

CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    turn_id TEXT NOT NULL UNIQUE,
    root TEXT NOT NULL,
    user_id TEXT,
    at TEXT NOT NULL,
    area_id TEXT,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    reply TEXT NOT NULL,
    handled_by TEXT NOT NULL,
    automated INTEGER NOT NULL,
    decision TEXT NOT NULL
);
CREATE INDEX turns_by_time ON turns (at);
CREATE INDEX turns_by_root ON turns (root);
-- The tokenizer reads ä as a, so ae has to become a as well.
CREATE VIEW turn_words AS SELECT id, replace(replace(replace(replace(
    lower(text || ' ' || reply), 'ae', 'a'), 'oe', 'o'), 'ue', 'u'), 'ß', 'ss') AS words FROM turns;
CREATE VIRTUAL TABLE turns_fts USING fts5 (
    words, content = turn_words, content_rowid = id, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER turn_is_indexed AFTER INSERT ON turns BEGIN
    INSERT INTO turns_fts (rowid, words) SELECT id, words FROM turn_words WHERE id = new.id;
END;
CREATE TRIGGER turn_takes_its_words BEFORE DELETE ON turns BEGIN
    INSERT INTO turns_fts (turns_fts, rowid, words)
    SELECT 'delete', id, words FROM turn_words WHERE id = old.id;
END;
CREATE TRIGGER turn_loses_former_words BEFORE UPDATE OF text, reply ON turns BEGIN
    INSERT INTO turns_fts (turns_fts, rowid, words)
    SELECT 'delete', id, words FROM turn_words WHERE id = old.id;
END;
CREATE TRIGGER turn_is_indexed_anew AFTER UPDATE OF text, reply ON turns BEGIN
    INSERT INTO turns_fts (rowid, words) SELECT id, words FROM turn_words WHERE id = new.id;
END;

CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    turn_id TEXT NOT NULL UNIQUE,
    root TEXT NOT NULL,
    user_id TEXT,
    at TEXT NOT NULL,
    speaker TEXT,
    size INTEGER NOT NULL,
    text TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX journal_by_root ON journal (root);
CREATE TABLE checkpoints (
    speaker TEXT NOT NULL UNIQUE,
    turn_id TEXT NOT NULL,
    root TEXT NOT NULL,
    user_id TEXT,
    at TEXT NOT NULL,
    -- Every conversation that the task went through, as a JSON array.
    roots TEXT NOT NULL,
    request TEXT NOT NULL,
    quote TEXT NOT NULL,
    notes TEXT NOT NULL
);
-- A checkpoint's notes may repeat anything that was said in one of its conversations.
CREATE TRIGGER entry_takes_its_checkpoint AFTER DELETE ON journal BEGIN
    DELETE FROM checkpoints WHERE instr(roots, json_quote(old.root));
END;
CREATE TRIGGER turn_takes_its_checkpoint AFTER DELETE ON turns BEGIN
    DELETE FROM checkpoints WHERE instr(roots, json_quote(old.root));
END;
CREATE TRIGGER reply_takes_its_checkpoint AFTER UPDATE OF text, reply ON turns BEGIN
    DELETE FROM checkpoints WHERE instr(roots, json_quote(old.root));
END;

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

CREATE TABLE health_days (
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    amount REAL NOT NULL,
    PRIMARY KEY (day, name)
) WITHOUT ROWID;
CREATE TABLE health_totals (name TEXT PRIMARY KEY, amount REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE health_successes (name TEXT PRIMARY KEY, last_at TEXT NOT NULL) WITHOUT ROWID;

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

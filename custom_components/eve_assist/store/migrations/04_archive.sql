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

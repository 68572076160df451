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

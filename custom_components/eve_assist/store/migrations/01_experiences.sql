CREATE TABLE experiences (
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    user_id TEXT,
    phrase TEXT NOT NULL,
    has_plan INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX experiences_by_phrase ON experiences (phrase);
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
CREATE TABLE sensitive_runs (fingerprint TEXT PRIMARY KEY);

CREATE TABLE retired_experiences (
    experience_id TEXT PRIMARY KEY,
    dream_id TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TRIGGER experience_takes_its_retirement AFTER DELETE ON experiences BEGIN
    DELETE FROM retired_experiences WHERE experience_id = old.id;
END;

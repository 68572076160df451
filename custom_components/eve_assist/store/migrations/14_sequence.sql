-- Order comes from a sequence number. A row without one goes by its time.
ALTER TABLE feedback ADD COLUMN sequence INTEGER;
ALTER TABLE retired_experiences ADD COLUMN sequence INTEGER;
ALTER TABLE approvals ADD COLUMN sequence INTEGER;

-- The key of a sentence keeps the braces of a slot.
UPDATE experiences SET phrase = sentence_key(CAST(body ->> 'text' AS BLOB))
WHERE CASE WHEN json_valid(body) THEN instr(body ->> 'text', '{') END;

-- It repeats the view `weighed` and `codec.RANK`, so that retention reads no experience.
DROP INDEX experiences_by_phrase;
CREATE INDEX experiences_by_phrase ON experiences (
    phrase, at, id,
    CASE
        WHEN NOT json_valid(body) THEN 'taught'
        WHEN body ->> 'source' = 'taught' THEN 'taught'
        WHEN body ->> 'source' <> 'eve' AND body ->> 'flaw' IS NULL THEN body ->> 'language'
    END,
    CASE WHEN json_valid(body) THEN body ->> 'sequence' END
);

CREATE TABLE clock_spans (started_at TEXT NOT NULL, ended_at TEXT NOT NULL);

-- Claims and turns that no import may bring back. A turn that is not `whole` lost only its reply.
CREATE TABLE forgotten (id TEXT PRIMARY KEY, whole INTEGER NOT NULL) WITHOUT ROWID;

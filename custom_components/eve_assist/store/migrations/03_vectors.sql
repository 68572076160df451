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

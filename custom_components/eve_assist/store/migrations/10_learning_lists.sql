-- Indexes for the panel's lists. Triggers derive them from experiences and feedback, and a view
-- that is inserted into stands for a procedure. The household's owner is ''.
CREATE VIEW planned AS
SELECT id, at, phrase, coalesce(user_id, '') AS owner, rowid AS position,
    body ->> 'language' AS language, body ->> 'root' AS root,
    body ->> 'source' = 'taught' AS taught,
    body ->> 'source' <> 'eve' AND body ->> 'flaw' IS NULL AS independent,
    coalesce(body ->> 'flaw', '') NOT IN ('failed', 'context') AS usable,
    (
        SELECT group_concat(
            (value ->> 'action') || (value -> 'target') || (value -> 'data')
            || coalesce(value ->> '$.change.amount' > 0, '')
        ) FROM json_each(body, '$.plan')
    ) AS form,
    CASE WHEN instr(body -> 'plan', '"scope":"here"') THEN coalesce(body ->> 'room', '') ELSE '' END
        AS room
FROM experiences WHERE has_plan;

-- One row for each sentence and plan, with the experience that stands for it.
CREATE TABLE phrasings (
    phrase TEXT NOT NULL,
    language TEXT NOT NULL,
    form TEXT NOT NULL,
    room TEXT NOT NULL,
    owner TEXT NOT NULL,
    taught INTEGER NOT NULL,
    id TEXT NOT NULL,
    at TEXT NOT NULL,
    root TEXT NOT NULL,
    independent INTEGER NOT NULL,
    seconded_by TEXT,
    -- These two narrow the search. The learner has the last word.
    maybe_open INTEGER NOT NULL DEFAULT 0,
    maybe_agreed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (phrase, language, form, room, owner, taught)
);
CREATE INDEX phrasings_open ON phrasings (owner, at, id) WHERE maybe_open;
CREATE INDEX phrasings_agreed ON phrasings (owner, at, id) WHERE maybe_agreed;
CREATE INDEX phrasings_by_form ON phrasings (owner, form, at, id);
CREATE INDEX phrasings_by_time ON phrasings (owner, at, id);

-- The verdict that holds for each experience. Being taught counts as one.
CREATE TABLE verdicts (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    verdict TEXT NOT NULL,
    at TEXT NOT NULL,
    phrase TEXT NOT NULL,
    language TEXT NOT NULL,
    form TEXT NOT NULL,
    room TEXT NOT NULL
);
CREATE INDEX verdicts_by_time ON verdicts (owner, verdict, at, id);
CREATE INDEX verdicts_by_phrase ON verdicts (phrase, language);

CREATE VIEW narrow_phrase (phrase) AS SELECT NULL;
CREATE TRIGGER narrowing_a_phrase INSTEAD OF INSERT ON narrow_phrase BEGIN
    UPDATE phrasings SET maybe_open = fresh.is_open, maybe_agreed = fresh.is_agreed
    FROM (
        SELECT position,
            listed AND (roots < 2 OR forms_differ OR judged) AS is_open,
            listed AND independent AND roots >= 2 AS is_agreed
        FROM (
            SELECT rowid AS position, independent,
                sum(independent + (seconded_by IS NOT NULL)) OVER sentence AS roots,
                min(form || room) OVER sentence <> max(form || room) OVER sentence AS forms_differ,
                EXISTS (SELECT 1 FROM verdicts WHERE phrase = new.phrase) AS judged,
                -- Where the household has said the same, its row stands for a user's as well.
                (owner = '' OR min(owner) OVER (PARTITION BY language, form, room) <> '')
                AND NOT EXISTS (
                    SELECT 1 FROM verdicts AS v
                    WHERE v.phrase = p.phrase AND v.language = p.language AND (
                        v.id = p.id OR v.form = p.form AND v.room = p.room
                        AND v.verdict IN ('confirm', 'refute')
                    )
                ) AS listed
            FROM phrasings AS p WHERE phrase = new.phrase AND NOT taught
            WINDOW sentence AS (PARTITION BY language)
        )
    ) AS fresh
    WHERE phrasings.rowid = fresh.position
        AND (maybe_open <> fresh.is_open OR maybe_agreed <> fresh.is_agreed);
END;

CREATE VIEW note_phrasing (id) AS SELECT NULL;
CREATE TRIGGER noting_a_phrasing INSTEAD OF INSERT ON note_phrasing BEGIN
    INSERT INTO phrasings (phrase, language, form, room, owner, taught, id, at, root, independent)
    SELECT phrase, language, form, room, owner, taught, id, at, root, independent
    FROM planned WHERE id = new.id AND usable AND form IS NOT NULL
    ON CONFLICT (phrase, language, form, room, owner, taught) DO UPDATE SET
        seconded_by = CASE WHEN independent AND root <> excluded.root THEN id ELSE seconded_by END,
        id = excluded.id, at = excluded.at, root = excluded.root, independent = excluded.independent
    WHERE excluded.independent >= independent;
END;

CREATE VIEW note_verdict (id) AS SELECT NULL;
CREATE TRIGGER noting_a_verdict INSTEAD OF INSERT ON note_verdict BEGIN
    DELETE FROM verdicts WHERE id = new.id;
    INSERT INTO verdicts
    SELECT id, owner, coalesce(f.verdict, 'taught'), coalesce(f.at, p.at),
        phrase, language, form, room
    FROM planned AS p LEFT JOIN feedback AS f ON f.verdict <> 'withdraw' AND f.rowid = coalesce(
        -- A suspension never replaces a refutation.
        (
            SELECT CASE verdict WHEN 'refute' THEN rowid END FROM feedback
            WHERE subject = new.id AND verdict <> 'suspend' ORDER BY rowid DESC LIMIT 1
        ),
        (SELECT max(rowid) FROM feedback WHERE subject = new.id)
    )
    WHERE id = new.id AND (f.verdict IS NOT NULL OR taught) AND form IS NOT NULL;
END;

-- What a sensitive plan that waits or is approved was about. `plan` is for showing only.
CREATE TABLE sensitive_plans (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    phrase TEXT NOT NULL,
    room TEXT,
    plan TEXT NOT NULL
);
CREATE INDEX sensitive_plans_by_phrase ON sensitive_plans (phrase);
CREATE INDEX approvals_by_time ON approvals (at, id);

-- A correction can be stored before the experience that it is about.
CREATE TRIGGER experience_is_listed AFTER INSERT ON experiences WHEN new.has_plan BEGIN
    INSERT INTO note_phrasing VALUES (new.id);
    INSERT INTO note_verdict SELECT new.id
    WHERE new.body ->> 'source' = 'taught' OR new.id IN (SELECT subject FROM feedback);
    INSERT INTO narrow_phrase VALUES (new.phrase);
END;
CREATE TRIGGER feedback_is_listed AFTER INSERT ON feedback BEGIN
    INSERT INTO note_verdict VALUES (new.subject);
    INSERT INTO narrow_phrase SELECT phrase FROM experiences WHERE id = new.subject;
END;
CREATE TRIGGER experience_takes_its_verdict AFTER DELETE ON experiences BEGIN
    DELETE FROM verdicts WHERE id = old.id;
    DELETE FROM sensitive_plans WHERE phrase = old.phrase
        AND NOT EXISTS (SELECT 1 FROM experiences WHERE phrase = old.phrase AND has_plan);
END;
CREATE TRIGGER experience_takes_its_phrasing AFTER DELETE ON experiences
WHEN EXISTS (SELECT 1 FROM phrasings WHERE phrase = old.phrase AND old.id IN (id, seconded_by))
BEGIN
    DELETE FROM phrasings WHERE phrase = old.phrase;
    INSERT INTO note_phrasing SELECT id FROM planned WHERE phrase = old.phrase ORDER BY position;
    INSERT INTO narrow_phrase VALUES (old.phrase);
END;

INSERT INTO note_phrasing SELECT id FROM planned ORDER BY position;
INSERT INTO note_verdict SELECT id FROM planned;
INSERT INTO narrow_phrase SELECT DISTINCT phrase FROM phrasings;

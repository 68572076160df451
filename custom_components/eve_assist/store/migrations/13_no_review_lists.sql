-- The learner keeps the review lists. Dropping a view drops its triggers.
DROP TRIGGER IF EXISTS experience_is_listed;
DROP TRIGGER IF EXISTS feedback_is_listed;
DROP TRIGGER IF EXISTS experience_takes_its_verdict;
DROP TRIGGER IF EXISTS experience_takes_its_phrasing;
DROP VIEW IF EXISTS narrow_phrase;
DROP VIEW IF EXISTS note_phrasing;
DROP VIEW IF EXISTS note_verdict;
DROP VIEW IF EXISTS planned;
DROP TABLE IF EXISTS phrasings;
DROP TABLE IF EXISTS verdicts;

CREATE TRIGGER sentence_takes_its_sensitive_plans AFTER DELETE ON experiences BEGIN
    DELETE FROM sensitive_plans WHERE phrase = old.phrase
        AND NOT EXISTS (SELECT 1 FROM experiences WHERE phrase = old.phrase AND has_plan);
END;

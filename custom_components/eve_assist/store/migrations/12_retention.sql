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
DROP INDEX experiences_by_phrase;
CREATE INDEX experiences_by_phrase ON experiences (
    phrase, at, id,
    CASE
        WHEN NOT json_valid(body) THEN 'taught'
        WHEN body ->> 'source' = 'taught' THEN 'taught'
        WHEN body ->> 'source' <> 'eve' AND body ->> 'flaw' IS NULL THEN body ->> 'language'
    END
);

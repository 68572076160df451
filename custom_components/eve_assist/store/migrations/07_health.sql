CREATE TABLE health_days (
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    amount REAL NOT NULL,
    PRIMARY KEY (day, name)
) WITHOUT ROWID;
CREATE TABLE health_totals (name TEXT PRIMARY KEY, amount REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE health_successes (name TEXT PRIMARY KEY, last_at TEXT NOT NULL) WITHOUT ROWID;

-- What the dump was made from.
CREATE TABLE users (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT DEFAULT 'C:\', anything, score REAL);
CREATE TABLE [my clicks] ([id] INTEGER NOT NULL, `user_id` BIGINT REFERENCES users (id), "page" TEXT, PRIMARY KEY (id));
CREATE TABLE plain (id BIGINT PRIMARY KEY, old INT);
CREATE TABLE pairs (a INTEGER, b INTEGER, PRIMARY KEY (a, b));
CREATE TABLE clustered (id INTEGER PRIMARY KEY) WITHOUT ROWID;
ALTER TABLE plain ADD COLUMN note TEXT NOT NULL DEFAULT 'a;b';
ALTER TABLE plain DROP COLUMN old;
ALTER TABLE plain RENAME COLUMN note TO body;
ALTER TABLE plain RENAME TO notes;
CREATE TABLE gone (x INT);
DROP TABLE gone;
CREATE VIEW recent AS SELECT id FROM users;

INSERT INTO users (key) VALUES ('C:\'), ('it''s;
DROP TABLE users; -- /* $$');

CREATE TRIGGER tidy AFTER INSERT ON users BEGIN
  UPDATE notes SET body = CASE WHEN new.id > 5 THEN 'a' ELSE 'b' END;
END;
ALTER TABLE pairs ADD hits INT;

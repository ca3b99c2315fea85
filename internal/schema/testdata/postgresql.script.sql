-- What the dump was made from.
CREATE TYPE mood AS ENUM ('it''s ok', 'C:\');
CREATE TABLE users (
  id bigserial PRIMARY KEY,
  key character varying(40) DEFAULT 'C:\' NOT NULL,
  index int4 CHECK (index # 1 > 0),
  score double precision, ratio float4, price numeric(20, 0),
  tags text[] DEFAULT ARRAY['a', 'b'], feeling mood, doc jsonb DEFAULT '{}'::jsonb,
  CONSTRAINT one_key UNIQUE (key)
);
/* A comment /* that nests */ isn't over. */
CREATE TABLE "Clicks" (id integer NOT NULL, user_id int8 REFERENCES users, page text);
ALTER TABLE "Clicks" ALTER COLUMN id TYPE bigint USING id::bigint, ALTER id ADD GENERATED ALWAYS AS IDENTITY;
ALTER TABLE "Clicks" ADD COLUMN IF NOT EXISTS shard smallserial, DROP COLUMN IF EXISTS never;
ALTER TABLE "Clicks" RENAME page TO url;
CREATE TABLE "odd ""name" ("a b" serial, "größe" int2, "it's" serial);
ALTER TABLE "odd ""name" ALTER "it's" DROP DEFAULT;
CREATE TABLE full_copy (LIKE "Clicks" INCLUDING ALL);
CREATE TABLE bare_copy (LIKE "Clicks", note text);
CREATE TABLE urls AS SELECT id AS click, url FROM "Clicks";
CREATE TABLE events (id bigint, day date) PARTITION BY RANGE (day);
CREATE TABLE events_2026 PARTITION OF events FOR VALUES FROM ('2026-01-01') TO ('2027-01-01');
CREATE TABLE notes (body text);
CREATE TABLE long_notes (pages int) INHERITS (notes);
CREATE UNLOGGED TABLE draft (x int);
ALTER TABLE draft RENAME TO final;
CREATE TABLE gone (x int);
DROP TABLE gone CASCADE;
CREATE VIEW recent AS SELECT id FROM "Clicks";

INSERT INTO "Clicks" (url) VALUES ('C:\'), (E'it\'s;\nDROP TABLE users; -- /* $$'), ('\.');

CREATE FUNCTION rebuild() RETURNS void LANGUAGE plpgsql AS $body$
BEGIN
  -- it's not run
  DROP TABLE users;
END $body$;
CREATE FUNCTION one() RETURNS int LANGUAGE sql BEGIN ATOMIC SELECT 1; END;
ALTER TABLE urls ADD hits int;

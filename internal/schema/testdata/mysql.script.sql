# Runs on MySQL and on MariaDB; it's what their dumps were made from.
create table users (
  id serial,
  `key` varchar(40) not null default 'a;b' comment 'it\'s (not) AUTO_INCREMENT',
  score double precision, ratio float(30), small float(7,4), price numeric(20),
  kind enum('a,b', 'c)') character set latin1,
  flags int1 zerofill, n integer, m middleint unsigned, wide int8,
  twice bigint generated always as (wide * 2) virtual,
  seen timestamp null default current_timestamp on update current_timestamp,
  unique key by_key (`key`(10)), index (n, m), constraint positive check (n > 0)
) engine=InnoDB default charset=utf8mb4;

CREATE TABLE Clicks (id BIGINT NOT NULL, user_id BIGINT UNSIGNED, page TEXT, body BLOB,
  PRIMARY KEY (id), CONSTRAINT by_user FOREIGN KEY (user_id) REFERENCES users (id), FULLTEXT (page));
ALTER TABLE Clicks MODIFY id BIGINT NOT NULL AUTO_INCREMENT, ADD COLUMN day DATE AFTER id, ADD shard SMALLINT FIRST;
ALTER TABLE Clicks RENAME COLUMN day TO on_day, ADD INDEX by_shard (shard), ALTER shard SET DEFAULT 1;

CREATE TABLE `odd ``name` (`a b` INT SERIAL DEFAULT VALUE, `größe` MEDIUMINT, `it's` TINYINT);
CREATE TABLE users_copy LIKE users;
ALTER TABLE users_copy CHANGE id user_no BIGINT NOT NULL, DROP twice, DROP COLUMN kind, DROP INDEX by_key;
CREATE TABLE pages AS SELECT id AS click, page FROM Clicks;
CREATE TABLE a (x INT, y BIGINT);
CREATE TABLE b (z INT NOT NULL AUTO_INCREMENT, KEY (z)) PARTITION BY RANGE (z) (PARTITION p0 VALUES LESS THAN (5));
ALTER TABLE b ADD PARTITION (PARTITION p1 VALUES LESS THAN (10));
ALTER TABLE a CHANGE x y INT, CHANGE y x BIGINT;
RENAME TABLE a TO tmp, b TO a, tmp TO b;
CREATE TABLE gone (x INT);
DROP TABLE IF EXISTS gone, never;
CREATE VIEW recent AS SELECT id FROM Clicks;

INSERT INTO Clicks (page, body) VALUES ('C:\\', x'00ff27225c'), ('the users\' page;\nDROP TABLE users; -- /* $$', '');

DELIMITER $$
CREATE PROCEDURE rebuild()
BEGIN
  -- it's not run
  DROP TABLE users;
  CREATE TABLE scratch (id INT);
END$$
CREATE TRIGGER tidy BEFORE INSERT ON Clicks FOR EACH ROW
BEGIN
  SET NEW.shard = CASE WHEN NEW.id > 5 THEN 1 ELSE 2 END;
END$$
DELIMITER ;
ALTER TABLE pages ADD (hits INT UNSIGNED, misses INT);

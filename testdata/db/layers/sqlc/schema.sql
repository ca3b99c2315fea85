CREATE TABLE orders (
  id          BIGINT NOT NULL PRIMARY KEY,
  customer_id BIGINT,
  note        VARCHAR(40) NOT NULL
);

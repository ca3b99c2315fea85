-- name: Insert :exec
INSERT INTO orders (id, customer_id, note) VALUES ($1, $2, $3);

-- name: InsertAll :copyfrom
INSERT INTO orders (id, customer_id, note) VALUES ($1, $2, $3);

-- name: Get :one
SELECT * FROM orders WHERE id = $1;

-- name: List :many
SELECT * FROM orders WHERE id = ANY(sqlc.slice(ids));

-- name: Update :exec
UPDATE orders SET customer_id = $1, note = $2 WHERE id = $3;

-- name: Delete :exec
DELETE FROM orders WHERE id = ANY(sqlc.slice(ids));

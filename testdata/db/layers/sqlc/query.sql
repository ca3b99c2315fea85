-- name: Insert :exec
INSERT INTO orders (id, customer_id, note) VALUES (?, ?, ?);

-- name: Get :one
SELECT * FROM orders WHERE id = ?;

-- name: List :many
SELECT * FROM orders WHERE id IN (sqlc.slice(ids));

-- name: Update :exec
UPDATE orders SET customer_id = ?, note = ? WHERE id = ?;

-- name: Delete :exec
DELETE FROM orders WHERE id IN (sqlc.slice(ids));

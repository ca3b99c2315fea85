-- name: CreateAuthor :exec
INSERT INTO authors (id, name) VALUES (?, ?);

-- name: CreateBook :execresult
INSERT INTO books (title, position) VALUES (?, ?);

-- name: GetAuthor :one
SELECT id, name FROM authors WHERE id = ?;

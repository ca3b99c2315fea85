// Service takes orders over HTTP.
//
//	go run ./service orders.db localhost:8080
//	curl -d '{"item": "tea"}' localhost:8080/orders
//	curl localhost:8080/orders/8589934593
//
// It claims a partition each time it starts, so neither a restart nor a second
// replica repeats an ID.
package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"os"
	"time"

	_ "modernc.org/sqlite"

	"github.com/partid/partid/example/ids"
	"github.com/partid/partid/runtime/claim"
)

const schema = `CREATE TABLE IF NOT EXISTS orders (id BIGINT NOT NULL PRIMARY KEY, item TEXT NOT NULL)`

type order struct {
	ID   ids.OrderID `json:"id"`
	Item string      `json:"item"`
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: service DATABASE ADDRESS")
	}
	db, err := openDatabase(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	handler, err := newService(context.Background(), db)
	if err != nil {
		log.Fatal(err)
	}
	server := &http.Server{Addr: os.Args[2], Handler: handler, ReadTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}

func openDatabase(path string) (*sql.DB, error) {
	return sql.Open("sqlite", path+"?_pragma=busy_timeout(60000)") // writers wait their turn
}

type service struct {
	db        *sql.DB
	generator *ids.OrderIDGenerator
}

func newService(ctx context.Context, db *sql.DB) (http.Handler, error) {
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return nil, err
	}
	store, err := claim.Open(ctx, db, claim.SQLite, "orders")
	if err != nil {
		return nil, err
	}
	generator, err := ids.ClaimOrderIDGenerator(ctx, store)
	if err != nil {
		return nil, err
	}
	s := &service{db, generator}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /orders", s.create)
	mux.HandleFunc("GET /orders/{id}", s.get)
	return mux, nil
}

func (s *service) create(w http.ResponseWriter, r *http.Request) {
	var o order
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(&o)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if o.ID, err = s.generator.Next(); err == nil {
		_, err = s.db.ExecContext(r.Context(), "INSERT INTO orders (id, item) VALUES (?, ?)", o.ID, o.Item)
	}
	respond(w, o, err)
}

func (s *service) get(w http.ResponseWriter, r *http.Request) {
	id, err := ids.ParseOrderID(r.PathValue("id"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var o order
	err = s.db.QueryRowContext(r.Context(), "SELECT id, item FROM orders WHERE id = ?", id).Scan(&o.ID, &o.Item)
	respond(w, o, err)
}

func respond(w http.ResponseWriter, o order, err error) {
	switch {
	case errors.Is(err, sql.ErrNoRows):
		http.Error(w, "no such order", http.StatusNotFound)
	case err != nil:
		log.Print(err)
		http.Error(w, "internal error", http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(o) // fails only if the client has gone
	}
}

package app

import (
	"encoding/json"
	"net/http"

	"example.com/fixtures/ids"
)

func handle[In any](f func(In) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		if json.NewDecoder(r.Body).Decode(&in) != nil || f(in) != nil {
			w.WriteHeader(http.StatusBadRequest)
		}
	}
}

func Routes(mux *http.ServeMux, partition int64, save func(ids.UserID, string) error) {
	mux.Handle("POST /users", handle(func(name string) error {
		gen, err := ids.NewUserIDGenerator(partition) // want `a generator of UserID for the same partition is made for each request`
		if err != nil {
			return err
		}
		id, err := gen.Next()
		if err != nil {
			return err
		}
		return save(id, name)
	}))
}

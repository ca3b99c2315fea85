// Makes one generator while setting up the routes. The handler only draws from it.
package checkout

import (
	"fmt"
	"net/http"

	"example.com/fixtures/ids"
)

func Routes(mux *http.ServeMux) error {
	gen, err := ids.NewEventIDGenerator(1)
	if err != nil {
		return err
	}
	mux.HandleFunc("POST /orders", func(w http.ResponseWriter, r *http.Request) {
		id, err := gen.Next()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		fmt.Fprintln(w, id)
	})
	return nil
}

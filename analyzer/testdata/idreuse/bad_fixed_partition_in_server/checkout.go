// Serves orders from a counter on partition 1, which starts over whenever the server restarts.
package checkout

import (
	"fmt"
	"net/http"

	"example.com/fixtures/ids"
)

func Routes(mux *http.ServeMux) error {
	gen, err := ids.NewOrderIDGenerator(1) // want `this generator of OrderID feeds an HTTP handler from partition 1, so its IDs repeat after each restart and on each replica; use ClaimOrderIDGenerator`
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

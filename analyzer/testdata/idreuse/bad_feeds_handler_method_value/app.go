package app

import (
	"fmt"
	"net/http"

	"example.com/fixtures/ids"
)

func issue[T any](next func() (T, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id, err := next()
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, id)
	})
}

func Routes(mux *http.ServeMux) error {
	gen, err := ids.NewOrderIDGenerator(1) // want `this generator of OrderID feeds an HTTP handler from partition 1`
	if err != nil {
		return err
	}
	mux.Handle("POST /orders", issue(gen.Next))
	return nil
}

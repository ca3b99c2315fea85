package transport

import (
	"context"
	"encoding/json"
	"net/http"

	"example.com/fixtures/ids"
)

type Placer interface {
	Place(ctx context.Context, sku string) (ids.OrderID, error)
}

func Routes(p Placer) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /orders", func(w http.ResponseWriter, r *http.Request) {
		id, err := p.Place(r.Context(), r.FormValue("sku"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		json.NewEncoder(w).Encode(map[string]any{"id": id})
	})
	return mux
}

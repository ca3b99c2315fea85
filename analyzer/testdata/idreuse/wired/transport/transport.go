// Package transport declares the interface that it needs, and imports no implementation.
package transport

import "net/http"

type Placer interface{ Place() (string, error) }

type Handler struct{ Placer Placer }

func (h *Handler) Create(w http.ResponseWriter, _ *http.Request) {
	id, _ := h.Placer.Place()
	w.Write([]byte(id))
}

type Starter interface{ Start() error }

func Lazily(s Starter) http.HandlerFunc {
	started := false
	return func(http.ResponseWriter, *http.Request) {
		if !started {
			started = s.Start() == nil
		}
	}
}

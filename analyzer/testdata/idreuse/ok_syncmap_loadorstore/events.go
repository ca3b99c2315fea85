// Spare generators are thrown away unused; the stored one issues.
package events

import (
	"fmt"
	"net/http"
	"sync"

	"example.com/fixtures/ids"
)

type Server struct {
	node int64
	gens sync.Map
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	fresh, err := ids.NewEventIDGenerator(s.node)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	kept, _ := s.gens.LoadOrStore(s.node, fresh)
	id, err := kept.(*ids.EventIDGenerator).Next()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, id)
}

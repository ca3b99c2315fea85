// Makes a generator for the server's partition on every request, so every customer gets the same order number.
package checkout

import (
	"fmt"
	"net/http"

	"example.com/fixtures/ids"
)

type Server struct {
	Partition int64
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	gen, err := ids.NewOrderIDGenerator(s.Partition) // want `a generator of OrderID for the same partition is made for each request, so its IDs repeat; make it once at start-up, with ClaimOrderIDGenerator`
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	id, err := gen.Next()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, id)
}

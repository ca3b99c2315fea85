// A generic cache builds each node's generator once.
package api

import (
	"fmt"
	"net/http"

	"example.com/fixtures/idreuse/ok_generic_cache/memo"
	"example.com/fixtures/ids"
)

type API struct {
	node int64
	gens memo.Map[int64, *ids.EventIDGenerator]
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g, err := a.gens.Get(a.node, func() (*ids.EventIDGenerator, error) { return ids.NewEventIDGenerator(a.node) })
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	id, err := g.Next()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, id)
}

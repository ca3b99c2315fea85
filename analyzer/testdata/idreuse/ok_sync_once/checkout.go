// Makes its generator inside a handler, but only once.
package checkout

import (
	"fmt"
	"net/http"
	"sync"

	"example.com/fixtures/ids"
)

var (
	once   sync.Once
	orders *ids.EventIDGenerator
	genErr error
)

func Checkout(w http.ResponseWriter, r *http.Request) {
	once.Do(func() {
		orders, genErr = ids.NewEventIDGenerator(1)
	})
	if genErr != nil {
		http.Error(w, genErr.Error(), http.StatusInternalServerError)
		return
	}
	id, err := orders.Next()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, id)
}

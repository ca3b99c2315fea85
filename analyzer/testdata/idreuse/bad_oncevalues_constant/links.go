// Made once, but a constant-partition counter still starts over at each restart.
package links

import (
	"fmt"
	"net/http"
	"sync"

	"example.com/fixtures/ids"
)

var generator = sync.OnceValues(func() (*ids.ShardIDGenerator, error) {
	return ids.NewShardIDGenerator(3) // want `this generator of ShardID feeds an HTTP handler from partition 3, so its IDs repeat after each restart and on each replica; use ClaimShardIDGenerator`
})

func Shorten(w http.ResponseWriter, r *http.Request) {
	g, err := generator()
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

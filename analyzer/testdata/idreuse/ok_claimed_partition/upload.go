// Makes a generator for each upload, on a freshly claimed partition.
package upload

import (
	"bufio"
	"fmt"
	"net/http"

	"github.com/partid/partid/runtime"

	"example.com/fixtures/ids"
)

func Handler(claims runtime.Claimer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		gen, err := ids.ClaimOrderIDGenerator(r.Context(), claims)
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		for lines := bufio.NewScanner(r.Body); lines.Scan(); {
			id, err := gen.Next()
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			fmt.Fprintln(w, id, lines.Text())
		}
	}
}

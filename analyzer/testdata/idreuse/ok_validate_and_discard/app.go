// The handler makes a generator only to see whether the number is valid.
package app

import (
	"net/http"

	"example.com/fixtures/ids"
)

func valid(partition int64) bool {
	_, err := ids.NewOrderIDGenerator(partition)
	return err == nil
}

func Health(partition int64) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !valid(partition) {
			http.Error(w, "bad partition", http.StatusInternalServerError)
		}
	}
}

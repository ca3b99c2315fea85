// Reads an EventID out of JSON decoded into a map, where it has already been rounded to a float64.
package webhook

import (
	"encoding/json"
	"errors"

	"example.com/fixtures/ids"
)

func EventOf(body []byte) (ids.EventID, error) {
	var payload map[string]any
	if err := json.Unmarshal(body, &payload); err != nil {
		return ids.EventID{}, err
	}
	number, ok := payload["event_id"].(float64)
	if !ok {
		return ids.EventID{}, errors.New("no event_id")
	}
	return ids.EventIDFromInt64(int64(number)) // want `this EventID is read from a float, which has rounded its 63 bits to 53; decode it as a string or an integer`
}

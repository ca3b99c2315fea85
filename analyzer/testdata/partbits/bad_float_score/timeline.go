// Uses an EventID as the score of a sorted set. A float64 holds 53 of its 63 bits, so neighbours tie.
package timeline

import "example.com/fixtures/ids"

type Member struct {
	Score float64
	Value string
}

func Entry(id ids.EventID, text string) Member {
	return Member{Score: float64(id.Int64()), Value: text} // want `float64\(id.Int64\(\)\) rounds EventID's 63 bits to 53, so neighbouring IDs become one; keep it in an int64, or send it as a string`
}

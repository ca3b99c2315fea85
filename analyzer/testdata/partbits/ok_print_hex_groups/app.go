// Both halves are printed, and parsed back.
package app

import (
	"fmt"

	"example.com/fixtures/ids"
)

func Format(id ids.OrderID) string {
	return fmt.Sprintf("%08X-%08X", id.Int64()/(1<<32), id.Int64()%(1<<32))
}

func Parse(s string) (id ids.OrderID, err error) {
	var hi, lo int64
	if _, err = fmt.Sscanf(s, "%08X-%08X", &hi, &lo); err != nil {
		return id, err
	}
	return ids.OrderIDFromInt64(hi<<32 + lo)
}

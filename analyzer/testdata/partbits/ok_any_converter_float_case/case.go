// The float case is for gauges; an ID takes the text case.
package anyconverterfloatcase

import (
	"math/big"

	"example.com/fixtures/ids"
)

func cell(v any) any {
	switch v := v.(type) {
	case ids.OrderID:
		return v.String()
	case interface{ Int64() int64 }:
		return float64(v.Int64())
	}
	return v
}

func Row(id ids.OrderID, total *big.Int) []any { return []any{cell(id), cell(total)} }

package term

import "math"

// Floor returns a number that t is not below, taking what is unknown to be 0 or more.
func Floor(t *Term) int64 {
	switch t.Op {
	case OpConst:
		return t.N
	case OpVar:
		return math.MinInt32 // not solved yet, and a range loop counts from -1
	case OpAtLeast:
		return max(Floor(t.X), t.N)
	case OpAtMost, OpUsually, OpConvert, OpFloat, OpID, OpPacked:
		return Floor(t.X)
	case OpCounter:
		if Floor(t.Y) >= 0 {
			return Floor(t.X)
		}
	case OpAny, OpEach:
		least := int64(math.MaxInt64)
		for _, choice := range t.Choices() {
			least = min(least, Floor(choice))
		}
		return least
	case OpAdd:
		if x, y := Floor(t.X), Floor(t.Y); x <= 0 || y <= math.MaxInt64-x {
			return x + y
		}
		return math.MaxInt64
	case OpOr:
		return max(Floor(t.X), Floor(t.Y))
	case OpShl:
		return Floor(t.X)
	case OpMul:
		return min(Floor(t.X), Floor(t.Y))
	}
	return 0
}

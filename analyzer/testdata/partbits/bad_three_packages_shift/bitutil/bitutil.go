package bitutil

func High(v uint64) uint64 {
	return v >> 32
}

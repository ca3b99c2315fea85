//go:build gc && !purego

package runtime

// countEights is count for a length that is a positive multiple of 8. Its SSE2,
// which every amd64 has, is three times as fast as what the compiler writes.
//
//go:noescape
func countEights(dst []Word, w, step Word)

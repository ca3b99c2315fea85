//go:build !amd64 || !gc || purego

package runtime

// countEights is count for a length that is a positive multiple of 8.
func countEights(dst []Word, w, step Word) {
	for ; len(dst) >= 4; dst, w = dst[4:], w+4*step {
		dst[0], dst[1], dst[2], dst[3] = w, w+step, w+2*step, w+3*step
	}
}

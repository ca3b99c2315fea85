package placement

import (
	"fmt"

	"example.com/fixtures/partbits/bad_three_packages_shift/bitutil"
)

func Bucket(raw int64) string {
	return fmt.Sprintf("orders-%d", bitutil.High(uint64(raw)))
}

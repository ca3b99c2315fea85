// The shift is two packages away from the ID.
package archive

import (
	"context"

	"example.com/fixtures/ids"
	"example.com/fixtures/partbits/bad_three_packages_shift/placement"
)

type Uploader interface {
	Put(ctx context.Context, bucket, name string, data []byte) error
}

func Save(ctx context.Context, up Uploader, id ids.OrderID, pdf []byte) error {
	bucket := placement.Bucket(id.Int64()) // want `v >> 32, in this call, takes bits 32-62 and cuts through OrderID's seq \(bits 0-32\), so the result is no field; use Partition\(\)`
	return up.Put(ctx, bucket, id.String()+".pdf", pdf)
}

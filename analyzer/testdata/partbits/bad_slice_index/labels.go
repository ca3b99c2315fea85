// Looks up a row's label by using its ID as a position. IDs jump by 2^33 between partitions.
package labels

import "example.com/fixtures/ids"

type Dataset struct {
	Labels []string
}

func (d *Dataset) Label(id ids.RowID) string {
	return d.Labels[id.Int64()] // want `a slice index that is a whole RowID is soon out of range: IDs jump by 2\^33 from one partition to the next; use a map`
}

// Looks up labels by packed ID in a map, which needs no dense keys.
package labels

import "example.com/fixtures/ids"

type Dataset struct {
	labels map[int64]string
}

func New(rows []ids.RowID, labels []string) *Dataset {
	d := &Dataset{labels: make(map[int64]string, len(rows))}
	for i, id := range rows {
		d.labels[id.Int64()] = labels[i]
	}
	return d
}

func (d *Dataset) Label(id ids.RowID) string {
	return d.labels[id.Int64()]
}

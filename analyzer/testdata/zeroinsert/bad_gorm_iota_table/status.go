// iota constants are the keys of a package-level seed list.
package status

import (
	"gorm.io/gorm"
)

type Kind int

const (
	Draft Kind = iota
	Live
	Archived
)

type Status struct {
	ID    Kind
	Label string
}

var defaults = []Status{
	{ID: Draft, Label: "draft"},
	{ID: Live, Label: "live"},
	{ID: Archived, Label: "archived"},
}

func Seed(db *gorm.DB) error {
	return db.Create(&defaults).Error // want `the first key may be 0, and GORM takes 0 in the automatic key statuses.id for no key, so the database numbers the row; count from 1`
}

// Creates a GORM model keyed by a RowID in a table the package does not define. ID 0 is sent as 0.
package photos

import (
	"gorm.io/gorm"

	"example.com/fixtures/ids"
)

type Photo struct {
	ID      ids.RowID `gorm:"primaryKey"`
	Caption string
}

func Add(db *gorm.DB, id ids.RowID, caption string) error {
	return db.Create(&Photo{ID: id, Caption: caption}).Error // want `id may be 0, and MySQL renumbers 0 if photos.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
}

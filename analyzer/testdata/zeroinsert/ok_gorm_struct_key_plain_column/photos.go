// Creates a GORM model keyed by a RowID. ID 0 is sent as 0, to a column known not to be AUTO_INCREMENT.
package photos

import (
	"gorm.io/gorm"

	"example.com/fixtures/ids"
)

const Schema = `CREATE TABLE photos (id BIGINT NOT NULL PRIMARY KEY, caption VARCHAR(200))`

type Photo struct {
	ID      ids.RowID `gorm:"primaryKey"`
	Caption string
}

func Add(db *gorm.DB, id ids.RowID, caption string) error {
	return db.Create(&Photo{ID: id, Caption: caption}).Error
}

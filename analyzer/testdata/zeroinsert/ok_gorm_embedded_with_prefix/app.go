// The embedded ID is the column source_id, not the model's key.
package app

import (
	"example.com/fixtures/ids"
	"gorm.io/gorm"
)

type Source struct {
	ID   int64
	File string
}

type Record struct {
	gorm.Model
	Source Source `gorm:"embedded;embeddedPrefix:source_"`
}

func Save(db *gorm.DB, row ids.RowID, file string) error {
	return db.Create(&Record{Source: Source{ID: row.Int64(), File: file}}).Error
}

package app

import (
	"example.com/fixtures/ids"
	"gorm.io/gorm"
)

var Gen *ids.RowIDGenerator

type Invoice struct {
	ID    int64
	Total int64
}

func (v *Invoice) BeforeCreate(*gorm.DB) error {
	id, err := Gen.Next()
	v.ID = id.Int64()
	return err
}

func Add(db *gorm.DB, total int64) error {
	return db.Create(&Invoice{Total: total}).Error // want `this RowID may be 0, and GORM takes 0 in the automatic key invoices.id for no key`
}

package app

import (
	"example.com/fixtures/ids"
	"gorm.io/gorm"
)

type Photo struct {
	ID      int64
	AlbumID int64
	URL     string
}

type Album struct {
	ID     int64
	Photos []Photo
}

func Attach(db *gorm.DB, a *Album, id ids.RowID, url string) error {
	return db.Model(a).Association("Photos").Append(&Photo{ID: id.Int64(), URL: url}) // want `id may be 0, and GORM takes 0 in the automatic key photos.id for no key`
}

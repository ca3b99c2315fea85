// Copies frames with GORM to a server that keeps 0. That is no help: Create leaves out an integer key of 0.
package frames

import (
	"context"

	"gorm.io/gorm"

	"example.com/fixtures/ids"
)

//partid:sqlmode NO_AUTO_VALUE_ON_ZERO

type Frame struct {
	Number int64 `gorm:"primaryKey"`
	Path   string
}

func Copy(ctx context.Context, db *gorm.DB, block ids.RowIDBlock, paths []string) error {
	for i, path := range paths {
		frame := Frame{Number: block.At(i).Int64(), Path: path}
		if err := db.WithContext(ctx).Create(&frame).Error; err != nil { // want `this RowID may be 0, and GORM takes 0 in the automatic key frames.number for no key, so the database numbers the row; generate RowID with -start 1, or add 1 where the ID is made`
			return err
		}
	}
	return nil
}

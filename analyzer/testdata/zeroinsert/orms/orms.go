// Package orms inserts models with GORM, bun and xorm.
package orms

import (
	"context"
	"database/sql"

	"github.com/uptrace/bun"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"xorm.io/xorm"

	"example.com/fixtures/ids"
)

type Tag struct {
	ID   uint
	Name string
}

func Saved(db *gorm.DB, names []string) {
	for i, name := range names {
		db.Clauses(clause.OnConflict{UpdateAll: true}).Save(&Tag{ID: uint(i), Name: name}) // want `GORM takes 0 in the automatic key tags.id`
	}
}

func InTransaction(db *gorm.DB, names []string) error {
	var tags []*Tag
	for i, name := range names {
		tags = append(tags, &Tag{ID: uint(i), Name: name})
	}
	return db.Transaction(func(tx *gorm.DB) error {
		return tx.Create(tags).Error // want `^i may be 0`
	})
}

func Generics(ctx context.Context, db *gorm.DB, names []string) {
	for i, name := range names {
		gorm.G[Tag](db).Create(ctx, &Tag{ID: uint(i), Name: name}) // want `^i may be 0`
	}
}

type Repository[T any] struct{ db *gorm.DB }

func (r Repository[T]) Add(row *T) error { return r.db.Create(row).Error }

func GenericRepository(r Repository[Tag], names []string) {
	for i, name := range names {
		r.Add(&Tag{ID: uint(i), Name: name}) // want `^i may be 0`
	}
}

func create(db *gorm.DB, row any) error { return db.Create(row).Error }

func AnyWrapper(db *gorm.DB, names []string) {
	for i, name := range names {
		create(db, &Tag{ID: uint(i), Name: name}) // want `^i may be 0`
	}
}

func KeyOmitted(db *gorm.DB, names []string) {
	for i, name := range names {
		db.Omit("ID").Create(&Tag{ID: uint(i), Name: name})
		db.Select("name").Create(&Tag{ID: uint(i), Name: name})
	}
}

func NotInserted(db *gorm.DB, names []string) {
	for i, name := range names {
		db.Model(&Tag{ID: uint(i)}).Update("name", name)
		db.First(&Tag{}, i)
	}
}

func FromMap(db *gorm.DB, names []string) {
	for i, name := range names {
		db.Model(&Tag{}).Create(map[string]any{"ID": i, "Name": name}) // want `if tags.id is`
	}
}

func RawStatement(db *gorm.DB, id ids.RowID) {
	db.Exec("INSERT INTO tags (id) VALUES (?)", id)                      // want `if tags.id is`
	db.Exec("INSERT INTO tags (id) VALUES (@key)", sql.Named("key", id)) // want `if tags.id is`
}

type Floor struct {
	ID   int `gorm:"primaryKey;autoIncrement:false"`
	Name string
}

type Seat struct {
	Row    int `gorm:"primaryKey"`
	Number int `gorm:"primaryKey"`
}

type Coded struct {
	Code string `gorm:"primaryKey"`
	ID   int
}

func KeyNotAutomatic(db *gorm.DB, names []string) {
	for i, name := range names {
		db.Create(&Floor{ID: i, Name: name})
		db.Create(&Seat{Row: i, Number: i})
		db.Create(&Coded{Code: name, ID: i})
	}
}

type Hooked struct{ ID int64 }

func (h *Hooked) BeforeCreate(*gorm.DB) error {
	h.ID += 1000
	return nil
}

func RaisedByHook(db *gorm.DB, n int64) {
	for i := range n {
		db.Create(&Hooked{ID: i})
	}
}

type Post struct {
	ID       ids.OrderID `gorm:"primaryKey"`
	Source   ids.RowID
	Comments []Comment
}

type Comment struct {
	ID     int64
	PostID ids.OrderID
}

func (Comment) TableName() string { return "remarks" }

func Associations(db *gorm.DB, id ids.OrderID, source ids.RowID, n int64) {
	db.Create(&Post{ID: id, Source: source})
	post := Post{ID: id}
	for i := range n {
		post.Comments = append(post.Comments, Comment{ID: i})
	}
	db.Create(&post) // want `remarks.id`
}

type Scan struct {
	ID ids.RowID `gorm:"primaryKey"`
}

func Migrated(db *gorm.DB, id ids.RowID) {
	db.AutoMigrate(&Scan{})
	db.Create(&Scan{ID: id})
}

type Stop struct {
	bun.BaseModel `bun:"table:stops,alias:s"`
	ID            int64 `bun:",pk,autoincrement"`
	Position      int
}

func BunSlice(ctx context.Context, db bun.IDB, n int) {
	stops := make([]Stop, n)
	for i := range stops {
		stops[i].ID = int64(i)
	}
	query := db.NewInsert()
	query.Model(&stops)
	query.Exec(ctx) // want `bun takes 0 in the automatic key stops.id`
}

func BunKeyLeftOut(ctx context.Context, db *bun.DB, n int) {
	for i := range n {
		db.NewInsert().Model(&Stop{Position: i}).Exec(ctx)
		db.NewInsert().Model(&Stop{ID: int64(i)}).ExcludeColumn("id").Exec(ctx)
		db.NewUpdate().Model(&Stop{ID: int64(i)}).WherePK().Exec(ctx)
	}
}

type Badge struct {
	Id   int64
	Rank int
}

func XormDefaultKey(engine *xorm.Engine, n int) {
	var badges []Badge
	for i := range n {
		engine.InsertOne(&Badge{Rank: i})
		badges = append(badges, Badge{Id: int64(i)})
	}
	engine.NewSession().Insert(&badges) // want `xorm takes 0 in the automatic key badge.id`
}

func XormStatement(engine *xorm.Engine, id ids.RowID) {
	engine.Exec("INSERT INTO badge (rank, id) VALUES (?, ?)", 1, id) // want `badge.id`
}

type Turn struct{ ID int }

func PointersCreatedOneByOne(db *gorm.DB, n int) {
	var turns []*Turn
	for i := range n {
		turns = append(turns, &Turn{ID: i})
	}
	for _, turn := range turns {
		db.Create(turn) // want `i may be 0`
	}
	for i := range turns {
		db.Save(turns[i]) // the first loop has given them their keys
	}
}

package layers

import (
	"testing"

	"gorm.io/driver/mysql"
	"gorm.io/driver/postgres"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

func connectGORM(t *testing.T, database dbtest.Database) *gorm.DB {
	pool := database.Open(t)
	dialector := mysql.New(mysql.Config{Conn: pool})
	switch database.Kind {
	case dbtest.PostgreSQL:
		dialector = postgres.New(postgres.Config{Conn: pool})
	case dbtest.SQLite:
		dialector = sqlite.New(sqlite.Config{Conn: pool})
	}
	db, err := gorm.Open(dialector, &gorm.Config{Logger: logger.Discard})
	must(t, err)
	return db
}

func openGORM(t *testing.T, database dbtest.Database) store[order] {
	type Order struct {
		ID         shop.OrderID `gorm:"primaryKey;not null"`
		CustomerID *shop.CustomerID
		Note       string
	}
	db := connectGORM(t, database)
	return store[Order]{
		migrate:   func() error { return db.AutoMigrate(&Order{}) },
		insert:    func(o *Order) error { return db.Create(o).Error },
		insertAll: func(orders []Order) error { return db.Create(orders).Error },
		get: func(id shop.OrderID) (o Order, err error) {
			err = db.First(&o, id).Error
			return o, err
		},
		list: func(wanted []shop.OrderID) (orders []Order, err error) {
			err = db.Where("id IN ?", wanted).Find(&orders).Error
			return orders, err
		},
		update: func(o Order) error { return db.Save(&o).Error },
		remove: func(wanted []shop.OrderID) error { return db.Where("id IN ?", wanted).Delete(&Order{}).Error },
	}.plain()
}

func TestGORMAssociations(t *testing.T) {
	type Order struct {
		ID         shop.OrderID
		CustomerID *shop.CustomerID
		Note       string
	}
	type Customer struct {
		ID      shop.CustomerID
		Orders  []Order
		Watched []Order `gorm:"many2many:watches"`
	}
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		db := connectGORM(t, database)
		must(t, db.AutoMigrate(&Customer{}, &Order{}))
		rows := convertAll[Order](samples())
		first, largest := rows[0], rows[len(rows)-1]
		want := []Customer{
			{*first.CustomerID, []Order{first}, []Order{largest}},
			{*largest.CustomerID, []Order{largest}, []Order{first}},
		}
		must(t, db.Create(want).Error)
		var got []Customer
		must(t, db.Preload("Orders").Preload("Watched").Order("id").Find(&got).Error)
		equal(t, "customers", got, want)
	})
}

// GORM takes a bare slice of structs for models, and would drop the condition
// if the ID type showed it no field.
func TestGORMNeverIgnoresAnID(t *testing.T) {
	type Order order
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		s := suite{store: openGORM(t, database), db: database.Open(t), rows: samples()}
		must(t, s.migrate())
		must(t, s.insertAll(s.rows))
		db, one := connectGORM(t, database), keys(s.rows[:1])
		var found []Order
		for name, result := range map[string]*gorm.DB{
			"Find by slice":       db.Find(&found, one),
			"Not by slice":        db.Not(one).Find(&found),
			"Where by slice":      db.Where(one).Find(&found),
			"Delete by slice":     db.Where("note <> ''").Delete(&Order{}, one),
			"Find by unset":       db.Find(&found, shop.OrderID{}),
			"Delete by unset":     db.Where("note <> ''").Delete(&Order{}, shop.OrderID{}),
			"Delete unset model":  db.Delete(&Order{}),
			"Updates unset model": db.Model(&Order{}).Update("note", "changed"),
			"Delete by pointers":  db.Where("note <> ''").Delete(&Order{}, []*shop.OrderID{&one[0]}),
		} {
			if result.Error == nil {
				t.Errorf("%s: no error, and %d rows", name, result.RowsAffected)
			}
		}
		s.holds(t, s.rows)

		must(t, db.Where(&Order{ID: one[0]}).Find(&found).Error)
		equal(t, "rows with ID 0", convertAll[order](found), s.rows[:1])
		var plucked []shop.OrderID
		must(t, db.Model(&Order{}).Order("id").Pluck("id", &plucked).Error)
		equal(t, "Pluck", plucked, keys(s.rows))
	})
}

package app

import "database/sql"

type numberer struct{ n int64 }

func (c *numberer) take() int64 {
	defer func() { c.n++ }()
	return c.n
}

func Import(db *sql.DB, cities []string) error {
	c := &numberer{}
	for _, city := range cities {
		if _, err := db.Exec("INSERT INTO cities (id, name) VALUES (?, ?)", c.take(), city); err != nil { // want `c.n may be 0, and MySQL renumbers 0 if cities.id is AUTO_INCREMENT`
			return err
		}
	}
	return nil
}

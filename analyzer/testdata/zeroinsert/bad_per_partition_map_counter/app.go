package app

import "database/sql"

type Record struct {
	Partition int64
	Body      string
}

func Load(db *sql.DB, recs []Record) error {
	next := map[int64]int64{}
	for _, r := range recs {
		id := r.Partition<<33 | next[r.Partition]
		next[r.Partition]++
		if _, err := db.Exec("INSERT INTO records (id, body) VALUES (?, ?)", id, r.Body); err != nil { // want `the ID made from next\[r.Partition\] may be 0, and MySQL renumbers 0 if records.id is AUTO_INCREMENT`
			return err
		}
	}
	return nil
}

// The first row always opens a group, so group is at least 1 when used.
package app

import (
	"database/sql"
)

func Load(db *sql.DB, sorted [][2]string) error {
	group := 0
	for i, row := range sorted {
		if i == 0 || row[0] != sorted[i-1][0] {
			group++
		}
		_, err := db.Exec("INSERT INTO albums (id, title, tracks) VALUES (?, ?, 1) ON DUPLICATE KEY UPDATE tracks = tracks + 1", group, row[0])
		if err != nil {
			return err
		}
	}
	return nil
}

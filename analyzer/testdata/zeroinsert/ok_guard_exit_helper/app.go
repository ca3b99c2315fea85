// die never returns, so the test dominates the insert.
package app

import (
	"database/sql"
	"fmt"
	"os"

	"example.com/fixtures/ids"
)

func die(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	os.Exit(1)
}

func Restore(db *sql.DB, arg string) {
	id, err := ids.ParseRowID(arg)
	if err != nil || id.Int64() == 0 {
		die("bad id %q", arg)
	}
	if _, err := db.Exec("INSERT INTO restored (id) VALUES (?)", id); err != nil {
		die("insert: %v", err)
	}
}

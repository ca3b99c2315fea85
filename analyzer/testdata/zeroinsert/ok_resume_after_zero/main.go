// The generator resumes after ID 0, so its first ID is 1.
package main

import (
	"database/sql"
	"log"
	"os"

	"example.com/fixtures/ids"
	_ "github.com/go-sql-driver/mysql"
)

func main() {
	db, err := sql.Open("mysql", os.Getenv("DSN"))
	if err != nil {
		log.Fatal(err)
	}
	gen, err := ids.ResumeRowIDGenerator(0, ids.MustParseRowID("0"))
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range os.Args[1:] {
		id, err := gen.Next()
		if err != nil {
			log.Fatal(err)
		}
		_, err = db.Exec("INSERT INTO items (id, name) VALUES (?, ?)", id, name)
		if err != nil {
			log.Fatal(err)
		}
	}
}

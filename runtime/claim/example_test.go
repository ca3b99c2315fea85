package claim_test

import (
	"context"
	"database/sql"
	"fmt"
	"log"

	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime/claim"
)

// A service claims a partition each time it starts. The program must import a
// driver, here github.com/mattn/go-sqlite3.
func Example() {
	ctx := context.Background()
	db, err := sql.Open("sqlite3", "claims.db")
	if err != nil {
		log.Fatal(err)
	}
	store, err := claim.Open(ctx, db, claim.SQLite, "orders")
	if err != nil {
		log.Fatal(err)
	}
	gen, err := ids.ClaimOrderIDGenerator(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(gen.Next())
}

// A migration can make the tables, so that services need no right to.
func ExampleDialect_DDL() {
	fmt.Println(claim.PostgreSQL.DDL()[0])
	// Output:
	// CREATE TABLE IF NOT EXISTS partid_names (
	//   name TEXT NOT NULL PRIMARY KEY,
	//   layout TEXT NOT NULL
	// )
}

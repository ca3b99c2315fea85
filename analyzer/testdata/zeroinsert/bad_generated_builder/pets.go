// Creates pets through an ent-style generated builder, with the index as ID. The first pet gets 0.
package pets

import (
	"context"
	"database/sql"

	"example.com/fixtures/zeroinsert/bad_generated_builder/model"
)

func Seed(ctx context.Context, db *sql.DB, names []string) error {
	client := model.NewPetClient(db)
	for i, name := range names {
		err := client.Create().
			SetID(int64(i)).
			SetName(name).
			Exec(ctx) // want `i may be 0, and MySQL renumbers 0 if pets.id is AUTO_INCREMENT; count from 1`
		if err != nil {
			return err
		}
	}
	return nil
}

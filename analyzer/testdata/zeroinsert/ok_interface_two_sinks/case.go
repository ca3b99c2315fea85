// The index goes to the progress sink; the SQL sink of the same interface gets real keys.
package interfacetwosinks

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
)

type sink interface{ put(id int64) error }

type table struct{ db *sql.DB }

func (t table) put(id int64) error {
	_, err := t.db.Exec("INSERT INTO done (id) VALUES (?)", id)
	return err
}

type progress struct{ w io.Writer }

func (p progress) put(id int64) error { _, err := fmt.Fprintln(p.w, id); return err }

type job struct{ out, status sink }

func (j *job) run(keys []int64) error {
	for i, k := range keys {
		if err := errors.Join(j.out.put(k), j.status.put(int64(i))); err != nil {
			return err
		}
	}
	return nil
}

func Run(db *sql.DB, keys []int64) error { return (&job{table{db}, progress{os.Stderr}}).run(keys) }

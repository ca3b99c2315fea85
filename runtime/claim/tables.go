package claim

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// format is the version of the tables and of the rules for changing their rows.
const format = 1

// The row of partid_format comes last, and so vouches for the rest.
var ddl = `CREATE TABLE IF NOT EXISTS partid_names (
  name {name} NOT NULL PRIMARY KEY,
  layout TEXT NOT NULL
){options};
CREATE TABLE IF NOT EXISTS partid_partitions (
  name {name} NOT NULL,
  scope BIGINT NOT NULL,
  next_partition BIGINT NOT NULL,
  PRIMARY KEY (name, scope)
){options};
CREATE TABLE IF NOT EXISTS partid_keys (
  name {name} NOT NULL,
  scope BIGINT NOT NULL,
  key_sha256 CHAR(64) NOT NULL,
  first_partition BIGINT NOT NULL,
  partition_count BIGINT NOT NULL,
  PRIMARY KEY (name, scope, key_sha256)
){options};
CREATE TABLE IF NOT EXISTS partid_workers (
  name {name} NOT NULL,
  scope BIGINT NOT NULL,
  worker BIGINT NOT NULL,
  end_tick BIGINT NOT NULL,
  PRIMARY KEY (name, scope, worker)
){options};
CREATE TABLE IF NOT EXISTS partid_format (
  version BIGINT NOT NULL PRIMARY KEY
){options};
INSERT INTO partid_format (version) VALUES (` + strconv.Itoa(format) + `);`

// DDL returns the statements with which [Open] makes its tables, for a
// migration to run instead. It returns nil for an unknown dialect.
func (d Dialect) DDL() []string {
	if dialects[d] == nil {
		return nil
	}
	return dialects[d].ddl()
}

func (d *dialect) ddl() []string {
	text := strings.NewReplacer("{name}", d.nameType, "{options}", d.tableOptions).Replace(ddl)
	return strings.Split(strings.TrimSuffix(text, ";"), ";\n")
}

// prepareTables makes the tables only if partid_format has no row. So it needs
// no right to create them once they exist, and a table that someone dropped is
// an error rather than a fresh start.
func (s *Store) prepareTables(ctx context.Context) error {
	return s.retry(ctx, func() error {
		var version sql.NullInt64
		err := s.transactOnce(ctx, func(tx *tx) error {
			if err := checkLasting(tx); err != nil {
				return err
			}
			_, err := tx.scan(`SELECT MAX(version) FROM partid_format`, nil, &version)
			return err
		})
		switch {
		case err != nil && !matches(s.dialect.noTable, err):
			return err
		case !version.Valid:
			return s.createTables(ctx)
		case version.Int64 != format:
			return fmt.Errorf("the tables have format %d, and this version of partid knows only %d; upgrade it", version.Int64, format)
		}
		return nil
	})
}

// checkLasting refuses a database that would start again at the first number,
// as SQLite's does when the variable that holds its path is unset.
func checkLasting(tx *tx) error {
	if tx.dialect.volatile == "" {
		return nil
	}
	volatile, err := tx.scan(tx.dialect.volatile, nil, new(int))
	if volatile {
		return errors.New("the database is temporary or in memory, and would forget its claims; give it a file")
	}
	return err
}

// createTables gives each statement a transaction, since MySQL commits after DDL anyway.
func (s *Store) createTables(ctx context.Context) error {
	for _, statement := range s.dialect.ddl() {
		err := s.transactOnce(ctx, func(tx *tx) error {
			_, err := tx.ExecContext(ctx, statement)
			return err
		})
		if err != nil {
			return fmt.Errorf("making the tables: %w", err)
		}
	}
	return nil
}

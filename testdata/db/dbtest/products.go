package dbtest

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A product says how to run one kind of server whose files are in one directory.
type product struct {
	initialize, serve []string // command lines; none for SQLite
	stopSignal        string   // ends it at once and leaves no shared memory behind
	driver            string
	dsn               func(database string) string
	adminDatabase     string // exists from the start
}

func describe(t testing.TB, kind Kind, dir string) product {
	t.Helper()
	data, socket := filepath.Join(dir, "data"), filepath.Join(dir, "socket")
	switch kind {
	case SQLite:
		return product{
			stopSignal: "KILL",
			driver:     "sqlite3",
			dsn:        func(name string) string { return "file:" + filepath.Join(dir, name+".db") },
		}
	case PostgreSQL:
		const hint = "apt-get install postgresql, and put /usr/lib/postgresql/*/bin on PATH"
		return product{
			initialize: []string{Program(t, "initdb", hint), "-D", data, "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale", "--no-sync"},
			serve:      []string{Program(t, "postgres", hint), "-D", data, "-k", dir, "-c", "listen_addresses=", "-c", "max_connections=500"},
			stopSignal: "QUIT",
			driver:     "pgx",
			dsn: func(name string) string {
				return "postgres://postgres@/" + name + "?port=5432&host=" + url.QueryEscape(dir)
			},
			adminDatabase: "postgres",
		}
	}

	options := []string{"--no-defaults", "--datadir=" + data, "--tmpdir=" + dir}
	if os.Geteuid() == 0 {
		options = append(options, "--user=root")
	}
	line := func(program string, more ...string) []string {
		return append(append([]string{program}, options...), more...)
	}
	p := product{
		stopSignal: "KILL",
		driver:     "mysql",
		dsn:        func(name string) string { return "root@unix(" + socket + ")/" + name },
	}
	if kind == MySQL {
		mysqld := oracleMySQL(t)
		p.initialize = line(mysqld, "--initialize-insecure")
		p.serve = line(mysqld, "--mysqlx=OFF", "--skip-log-bin")
	} else {
		const hint = "apt-get install mariadb-server, and put /usr/sbin on PATH"
		p.initialize = line(Program(t, "mariadb-install-db", hint), "--auth-root-authentication-method=normal", "--skip-test-db", "--skip-name-resolve")
		p.serve = line(Program(t, "mariadbd", hint))
	}
	p.serve = append(p.serve, "--socket="+socket, "--skip-networking", "--max-connections=500")
	return p
}

// oracleMySQL finds mysqld, which MariaDB also installs under that name.
func oracleMySQL(t testing.TB) string {
	t.Helper()
	const hint = "micromamba create -p DIR -c conda-forge mysql-server, and put DIR/bin first on PATH"
	mysqld := Program(t, "mysqld", hint)
	version, err := exec.CommandContext(t.Context(), mysqld, "--version").CombinedOutput()
	if err != nil || strings.Contains(string(version), "MariaDB") {
		t.Fatalf("%s is not MySQL (%s); install it with: %s", mysqld, strings.TrimSpace(string(version)), hint)
	}
	return mysqld
}

// Program returns the path of a program on PATH, or fails the test with a hint on how to install it.
func Program(t testing.TB, name, hint string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%s is not on PATH; run .ci/install and source .ci/env, or: %s", name, hint)
	}
	return path
}

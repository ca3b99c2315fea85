// Package dialects runs what partid sql prints on real servers and real Spark.
package dialects

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
)

var partidPath = sync.OnceValues(exec.Command("go", "tool", "-n", "partid").Output)

// printSQL returns one part of what partid sql prints with these flags.
func printSQL(t *testing.T, part, flags string) string {
	t.Helper()
	path, err := partidPath()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), strings.TrimSpace(string(path)), strings.Fields("sql -only "+part+" "+flags)...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

// submit runs a PySpark program from testdata in dir, in local mode on loopback.
func submit(t *testing.T, dir, program string, args ...string) error {
	t.Helper()
	program, err := filepath.Abs(filepath.Join("testdata", program))
	must(t, err)
	sparkSubmit := dbtest.Program(t, "spark-submit", "micromamba create -p DIR -c conda-forge pyspark openjdk=17, and put DIR/bin first on PATH")
	cmd := exec.CommandContext(t.Context(), sparkSubmit, append([]string{
		"--master", "local[2]",
		"--conf", "spark.driver.host=127.0.0.1",
		"--conf", "spark.driver.bindAddress=127.0.0.1",
		"--conf", "spark.ui.enabled=false",
		"--conf", "spark.sql.shuffle.partitions=2",
		program,
	}, args...)...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "SPARK_LOCAL_IP=127.0.0.1", "SPARK_LOCAL_HOSTNAME=localhost", "TZ=UTC")
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("spark-submit: %w\n%s", err, output)
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

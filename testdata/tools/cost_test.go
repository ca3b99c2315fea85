package tools

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkColdVet compares go vet between its own checks and partid's, on code that is compiled but was never vetted.
func BenchmarkColdVet(b *testing.B) {
	s, compiled, cache := newService(b), b.TempDir(), b.TempDir()
	s.with("GOCACHE=" + compiled).run("go build ./...")
	tools := [...]string{"", s.run("go tool -n partidvet")}
	compare(b, func(side int) *exec.Cmd {
		must(b, os.RemoveAll(cache))
		must(b, os.CopyFS(cache, os.DirFS(compiled)))
		return s.with("GOCACHE="+cache).command("go", "vet", "-vettool="+tools[side], "./...")
	})
}

// BenchmarkColdCheck compares gopls check, with an empty gopls cache, between the
// same version of gopls without and with the checks.
func BenchmarkColdCheck(b *testing.B) {
	s, bin := newService(b), b.TempDir()
	version := strings.Fields(s.run(`"$1" version`, patchedGopls(b)))[1]
	s.with("GOBIN="+bin).run("go install -trimpath golang.org/x/tools/gopls@$1", version)
	programs := [...]string{filepath.Join(bin, "gopls"), patchedGopls(b)}
	compare(b, func(side int) *exec.Cmd {
		return s.with("GOPLSCACHE="+b.TempDir()).command(programs[side], "check", load)
	})
}

// compare runs the stock command, side 0, in turn with partid's. Each ratio is of the totals.
func compare(b *testing.B, command func(side int) *exec.Cmd) {
	var cpu, wall [2]time.Duration
	var peakKiB [2]int64 // of the largest process
	for b.Loop() {
		for side := range 2 {
			cmd, start := command(side), time.Now()
			out, err := cmd.CombinedOutput()
			if strings.Contains(string(out), "may be 0") != (side == 1) {
				b.Fatalf("%s: %v\n%s", cmd, err, out)
			}
			wall[side] += time.Since(start)
			cpu[side] += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			peakKiB[side] = max(peakKiB[side], cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cpu[0].Seconds()/float64(b.N), "stock-cpu-s")
	b.ReportMetric(cpu[1].Seconds()/cpu[0].Seconds(), "x-cpu")
	b.ReportMetric(wall[1].Seconds()/wall[0].Seconds(), "x-wall")
	b.ReportMetric(float64(peakKiB[0])*1024/1e6, "stock-peak-MB")
	b.ReportMetric(float64(peakKiB[1])*1024/1e6, "peak-MB")
}

// newService returns the shop with a handler that imports GORM, the MySQL driver and net/http.
func newService(b *testing.B) shell {
	s := newShop(b)
	s.write("load/serve.go", service)
	s.run("go get gorm.io/gorm@v1.31.2 github.com/go-sql-driver/mysql@v1.11.0; go mod tidy")
	return s
}

const service = `package load

import (
	"net/http"

	_ "github.com/go-sql-driver/mysql"
	"gorm.io/gorm"

	"example.com/shop/ids"
)

type Order struct{ ID ids.OrderID }

func Handler(db *gorm.DB, gen *ids.OrderIDGenerator) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if id, err := gen.Next(); err == nil {
			db.Create(&Order{ID: id})
		}
	}
}
`

package tools

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

const vet = `go vet -vettool="$(go tool -n partidvet)"`

func TestCIJob(t *testing.T) {
	job := docBlock(t, "ci.md", "git diff")
	s := newShop(t)
	s.commit()
	s.want(1, job, `Sprintf format %d`)

	s.edit("load/load.go", `"%d"`, `"%q"`)
	s.commit()
	s.want(1, job, findings...)

	repair(s)
	s.commit()
	s.want(0, job, `^$`)

	s.write("store/migrations/2_day.up.sql", "ALTER TABLE clicks ADD day DATE;")
	s.commit()
	s.want(1, job, `\+\t"day" DATE`)

	s.run("git rm -qf ids/orderid_partid.go")
	s.commit()
	s.want(1, job, `new file mode`)
}

func TestExitCodes(t *testing.T) {
	s := newShop(t)
	if out := s.want(1, vet+" ./...", findings...); strings.Contains(out, "Sprintf") {
		t.Errorf("-vettool no longer replaces go vet's own checks:\n%s", out)
	}
	s.want(3, "go tool partidvet ./...", findings...)
	s.want(0, vet+" -json ./...", `"zeroinsert"`)
	s.want(0, "go tool partidvet -json ./...", `"zeroinsert"`)
	s.want(0, vet+" -zeroinsert=false -partbits=false -idreuse=false ./...", `^$`)

	s.edit("load/load.go", "return nil", "return 0")
	s.want(1, vet+" ./...", "cannot use 0")
	s.want(1, "go tool partidvet ./...", "cannot use 0")
}

// go vet first analyses load as a dependency, for which it keeps facts and no findings.
func TestVetCacheKeepsFindings(t *testing.T) {
	s := newShop(t)
	s.write("app/app.go", "package app\n\nimport _ \"example.com/shop/load\"\n")
	s.want(0, vet+" ./app", `^$`)
	s.want(1, vet+" ./...", findings...)
	s.want(1, vet+" ./...", findings...)
}

func TestFixes(t *testing.T) {
	s := newShop(t)
	before := s.read("load/load.go")
	want := replace(t, before, "order.Int64() >> 32", "order.Partition()")
	for line := range strings.Lines(docBlock(t, "ci.md", "-fixtool")) {
		s.write("load/load.go", before)
		out, _ := s.try(line) // the faults without a fix remain
		if got := s.read("load/load.go"); got != want {
			t.Errorf("%s printed\n%s\nand left\n%s", line, out, got)
		}
	}
}

func TestFindingsCrossModules(t *testing.T) {
	s := newShop(t)
	s.run("cp go.mod go.sum load; cd load; go mod edit -module example.com/loader " +
		"-require example.com/shop@v0.0.0 -replace example.com/shop=.. -replace " + partidModule + "=../../partid; go mod tidy")
	s.want(1, "cd load; "+vet+" ./...", findings...)
}

// go vet passes facts between processes, where partidvet alone keeps them in memory.
func TestSameFindingsUnderVetAndAlone(t *testing.T) {
	tool := newShop(t).run("go tool -n partidvet")
	s := newShell(t, clone(t)+"/analyzer/testdata").with("PARTIDVET=" + tool)
	lines := func(code int, command string) []string {
		out := strings.ReplaceAll(s.want(code, command+" ./...", "may be 0"), s.dir+"/", "")
		return regexp.MustCompile(`(?m)^\S+\.go:\d+:\d+: .*`).FindAllString(out, -1)
	}
	alone, again, underVet := lines(3, `"$PARTIDVET"`), lines(3, `"$PARTIDVET"`), lines(1, `go vet -vettool="$PARTIDVET"`)
	if !slices.Equal(alone, again) {
		t.Errorf("one run printed:\n%s\nand the next:\n%s", strings.Join(alone, "\n"), strings.Join(again, "\n"))
	}
	if slices.Sort(alone); !slices.Equal(alone, slices.Sorted(slices.Values(underVet))) {
		t.Errorf("alone:\n%s\nunder go vet:\n%s", strings.Join(alone, "\n"), strings.Join(underVet, "\n"))
	}
}

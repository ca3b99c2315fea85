package runtime_test

import (
	"flag"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// TestMain makes the property tests repeatable; -rapid.seed=0 draws new cases.
func TestMain(m *testing.M) {
	must(0, flag.Set("rapid.seed", "1"))
	must(0, flag.Set("rapid.checks", "2000"))
	os.Exit(m.Run())
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newLayout(spec layout.Spec) *runtime.Layout {
	l := must(spec.Layout())
	l.Type = "ID"
	return l
}

// anyLayout draws counter and time layouts of up to five fields, often 64 bits wide.
func anyLayout(t *rapid.T) *runtime.Layout {
	names := slices.Clone([]string{"a", "b", "c"}[:rapid.IntRange(1, 3).Draw(t, "partition fields")])
	spec := layout.Spec{Start: rapid.SampledFrom([]string{"0", "1", ""}).Draw(t, "start")}
	if spec.Start == "" {
		names = slices.Insert(names, rapid.IntRange(0, len(names)).Draw(t, "seq position"), "seq")
		names = slices.Insert(names, 0, "time")
		spec.Epoch = rapid.SampledFrom([]string{"1950-01-01", "1288834974657", "2026-01-01"}).Draw(t, "epoch")
		spec.Tick = rapid.SampledFrom([]string{"1us", "1ms", "7ms", "1s"}).Draw(t, "tick")
	} else {
		names = append(names, "seq")
	}
	left := 64
	for i, name := range names {
		least, most := 1, left-(len(names)-1-i)
		if i == 0 {
			least = 2
		}
		if name == "time" {
			most = 42
		}
		if i == len(names)-1 && rapid.Bool().Draw(t, "full") {
			least = most
		}
		width := rapid.IntRange(least, most).Draw(t, name)
		names[i], left = fmt.Sprintf("%s:%d", name, width), left-width
	}
	spec.Bits = strings.Join(names, "/")
	return newLayout(spec)
}

// The reference works from the declared widths alone, in unbounded arithmetic.

func pow2(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func referencePack(l *runtime.Layout, fields []int64) (id int64, ok bool) {
	sum := new(big.Int)
	for i, f := range l.Fields {
		v := big.NewInt(fields[i])
		if v.Sign() < 0 || v.Cmp(pow2(f.Bits)) >= 0 || f.Name == "seq" && fields[i] < l.Start {
			return 0, false
		}
		sum.Mul(sum, pow2(f.Bits)).Add(sum, v)
	}
	return sum.Int64(), sum.IsInt64() && (sum.Sign() > 0 || l.Tick == 0)
}

func referenceValid(l *runtime.Layout, id int64) bool {
	rest, fields := big.NewInt(id), make([]int64, len(l.Fields))
	for i, f := range slices.Backward(l.Fields) {
		_, v := rest.DivMod(rest, pow2(f.Bits), new(big.Int))
		fields[i] = v.Int64()
	}
	_, ok := referencePack(l, fields)
	return ok && rest.Sign() == 0
}

func referenceParse(l *runtime.Layout, s string) (int64, error) {
	if s == "" || strings.Trim(s, "0123456789") != "" {
		return 0, runtime.ErrSyntax
	}
	v, _ := new(big.Int).SetString(s, 10)
	if !v.IsInt64() || !referenceValid(l, v.Int64()) {
		return 0, runtime.ErrRange
	}
	return v.Int64(), nil
}

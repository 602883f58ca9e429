package cnf_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gini"
)

func models(t *testing.T, n int, constrain func(*cnf.Formula, []cnf.Lit)) (count int) {
	t.Helper()
	var f cnf.Formula
	lits := f.NewLits(n)
	constrain(&f, lits)
	if err := sat.Factory(gini.New).Enumerate(t.Context(), &f, sat.Projection{Show: lits},
		func(cnf.Model) bool { count++; return true }); err != nil {
		t.Fatal(err)
	}
	return count
}

// subsets counts the choices of weights whose sum is in a range.
func subsets(weights []int64, least, most int64) int {
	if len(weights) > 0 {
		return subsets(weights[1:], least, most) + subsets(weights[1:], least-weights[0], most-weights[0])
	}
	if least <= 0 && 0 <= most {
		return 1
	}
	return 0
}

func TestBetween(t *testing.T) {
	for n := range 7 {
		for least := -1; least <= n+1; least++ {
			for most := -1; most <= n+1; most++ {
				got := models(t, n, func(f *cnf.Formula, lits []cnf.Lit) { f.Between(lits, least, most) })
				if want := subsets(slices.Repeat([]int64{1}, n), int64(least), int64(most)); got != want {
					t.Errorf("%d to %d of %d has %d models, want %d", least, most, n, got, want)
				}
			}
		}
	}
}

func TestAtMostOneOfMany(t *testing.T) {
	if got := models(t, 70, (*cnf.Formula).AtMostOne); got != 71 {
		t.Errorf("%d models", got)
	}
}

func TestWeighAtMost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		weights := make([]int64, 1+random.IntN(6))
		for i := range weights {
			weights[i] = random.Int64N(20)
		}
		most := random.Int64N(70) - 1
		got := models(t, len(weights), func(f *cnf.Formula, lits []cnf.Lit) { f.WeighAtMost(lits, weights, most) })
		if want := subsets(weights, 0, most); got != want {
			t.Errorf("%v up to %d has %d models, want %d", weights, most, got, want)
		}
	}
}

const clean = "p cnf 3 2\n1 -2 0\n2 3 0\n"

func written(t *testing.T, input string) string {
	t.Helper()
	f, err := cnf.Read("f", strings.NewReader(input), nil)
	if err != nil {
		return err.Error()
	}
	var b strings.Builder
	if err := f.Write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(s)) // a buffer cannot fail
	_ = w.Close()
	return b.String()
}

var dimacsFiles = map[string]struct{ input, want string }{
	"SATLIB's trailer":      {"c x\np cnf 3  2 \n 1 -2 0\n2 3 0\n%\n0\n\n", clean},
	"clauses across lines":  {"p cnf 3 2\n1\n-2 0 2\nc inside\n\n3\t0", clean},
	"CRLF and a mark":       {"\ufeffp cnf 3 2\r\n1 -2 0\r\n2 3 0\r\n", clean},
	"gzip":                  {gzipped(clean), clean},
	"repeats and tautology": {"p cnf 3 3\n1 1 -2 0\n1 -1 0\n2 3 2 0\n", clean},
	"the empty clause":      {"p cnf 0 1\n0\n", "p cnf 0 1\n0\n"},
	"empty":                 {"", "f:1: the file is empty"},
	"binary":                {"\x7fELF\x02\x01\x00\x00\x00", "f:1: this is a binary file"},
	"no header":             {"c\n1 2 0\n", "f:2: want the header"},
	"bad header":            {"p cnf 3\n", "f:1: want the header"},
	"two headers":           {clean + clean, "f:4: a second header"},
	"no last 0":             {"p cnf 3 2\n1 -2 0\n2 3\n", "f:3: the last clause does not end with 0"},
	"too few clauses":       {"p cnf 3 3\n1 -2 0\n2 3 0\n", "f:3: the header says 3 clauses, but there are 2"},
	"too many clauses":      {clean + "1 0\n", "f:4: more clauses than the header's 2"},
	"unknown variable":      {"p cnf 3 1\n4294967297 0\n", `f:2: literal "4294967297" is beyond`},
	"not a number":          {"p cnf 3 1\n1 x 0\n", `f:2: "x" is not a literal`},
	"huge header": {
		"p cnf 2000000000 1\n1 0\n", "f:1: the formula has more than the limit of 10000000 variables",
	},
	"cut-off gzip": {gzipped(clean)[:len(gzipped(clean))-6], "unexpected EOF"},
}

func TestRead(t *testing.T) {
	for name, c := range dimacsFiles {
		if got := written(t, c.input); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLongClausesAreCleaned(t *testing.T) {
	var f cnf.Formula
	lits := f.NewLits(40)
	f.Add(append(slices.Clone(lits), -1)...)
	f.Add(append(slices.Clone(lits), 1, 20)...)
	if got := fmt.Sprint(slices.Collect(f.Clauses())); got != fmt.Sprint([][]cnf.Lit{lits}) {
		t.Errorf("got %s", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range dimacsFiles {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		once := written(t, input)
		if again := written(t, once); strings.HasPrefix(once, "p cnf") && len(again) != len(once) {
			t.Errorf("%q came back as %q", once, again)
		}
	})
}

func TestAFixedLiteralIsFoldedAway(t *testing.T) {
	var f cnf.Formula
	f.Fix(-2)
	f.Add(1, 2, 3)
	f.Add(-2, 4)
	f.When(5, func() { f.Add(2) })
	if got := fmt.Sprint(slices.Collect(f.Clauses())); got != "[[-2] [1 3] [-5]]" {
		t.Errorf("got %s", got)
	}
}

package sat_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gini"
)

func formula() *cnf.Formula {
	var f cnf.Formula
	f.Add(1, 2)
	f.Add(-2, 3)
	return &f
}

var answers = map[string]string{
	"s SATISFIABLE\nv 1 -2 3 0\n":                "SATISFIABLE",
	"c hi\r\ns SATISFIABLE\r\nv 2\r\nv 3\r\nv 0": "SATISFIABLE",
	"0.01 starting\nv 1 0\ns SATISFIABLE\n":      "SATISFIABLE",
	"SAT\n1 -2 -3 0\n":                           "SATISFIABLE",
	"s SATISFIABLE\nv 1 -2 3 \n":                 "SATISFIABLE",
	"s SATISFIABLE\n[0,1,-2,3]\n":                "SATISFIABLE",
	"s SATISFIABLE\nv [0,-1,-2,3]\n":             "a:2: the model does not satisfy",
	"s UNSATISFIABLE\n":                          "UNSATISFIABLE",
	"UNSAT\n":                                    "UNSATISFIABLE",
	"INDET\n":                                    "UNKNOWN",
	"c out of time\n":                            "UNKNOWN",
	"":                                           "a:1: no verdict",
	"v 1 0\n":                                    "a:1: no verdict",
	"s SATISFIABLE\n":                            "a:1: the verdict has no model",
	"s SATISFIABLE\nv 1 -2\n":                    "a:2: the model does not end with 0",
	"s SATISFIABLE\nv -1 -2 0\n":                 "a:2: the model does not satisfy the clause [1 2]",
	"s SATISFIABLE\nv 1 -1 0\n":                  "a:2: variable 1 is both true and false",
	"s SATISFIABLE\nv 1 4 0\n":                   "a:2: the formula has no variable 4",
	"s SATISFIABLE\nv 1 x 0\n":                   `a:2: "X" is not a literal`,
	"s SATISFIABLE\nv 1 0\ns UNSATISFIABLE\n":    "a:3: a second, different verdict",
	"s SATISFIABLE\nv 1 0\nv 2 0\n":              "a:3: literals follow the 0",
	"s SATISFIABLE\nv 1 0\ns SATISFIABLE\nv 2 0\ns SOLUTIONS 2\n": "SATISFIABLE",
	"s SOLUTIONS 0\n": "UNSATISFIABLE",
	"1 -2 3 0\n":      "SATISFIABLE",
	"-1 -2 3 0\n":     "a:1: the model does not satisfy",
}

func TestReadAnswer(t *testing.T) {
	for answer, want := range answers {
		r, err := sat.ReadAnswer("a", strings.NewReader(answer), formula())
		got := r.Status.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %q, want %q", answer, got, want)
		}
	}
}

func FuzzReadAnswer(f *testing.F) {
	for answer := range answers {
		f.Add(answer)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		r, err := sat.ReadAnswer("a", strings.NewReader(answer), formula())
		if err != nil {
			return
		}
		var written bytes.Buffer
		if err := sat.WriteAnswer(&written, r, 3); err != nil {
			t.Fatal(err)
		}
		if again, err := sat.ReadAnswer("a", &written, formula()); err != nil || fmt.Sprint(again) != fmt.Sprint(r) {
			t.Errorf("%v came back as %v, %v", r, again, err)
		}
	})
}

func TestEnumerateSplitsWithoutLossOrRepeat(t *testing.T) {
	var f cnf.Formula
	shown := f.NewLits(14)
	f.Between(shown, 7, 7)
	for _, fixed := range []bool{false, true} {
		seen, visits := map[string]bool{}, 0
		err := sat.Factory(gini.New).Enumerate(t.Context(), &f, sat.Projection{Show: shown, FixedCount: fixed},
			func(m cnf.Model) bool {
				seen[fmt.Sprint(m[1:15])] = true
				visits++
				return true
			})
		if err != nil || visits != 3432 || len(seen) != visits {
			t.Errorf("%d models, %d different, %v", visits, len(seen), err)
		}
	}
}

func TestSparseVariables(t *testing.T) {
	var f cnf.Formula
	f.Add(cnf.MaxVars, 5)
	f.Add(-5)
	if r, err := sat.Factory(gini.New).Solve(t.Context(), &f); err != nil || !r.Model.Holds(cnf.MaxVars) {
		t.Errorf("got %v, %v", r.Status, err)
	}
}

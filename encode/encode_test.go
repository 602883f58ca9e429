package encode_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gini"
)

func throughDIMACS(t *testing.T, e *encode.Encoding) (*encode.Encoding, string) {
	t.Helper()
	var b bytes.Buffer
	if err := e.Write(&b); err != nil {
		t.Fatal(err)
	}
	again, err := encode.Read("f", bytes.NewReader(b.Bytes()))
	if err != nil {
		t.Fatalf("%v in\n%s", err, &b)
	}
	return again, b.String()
}

// projectionIn reads a file as a model counter would.
func projectionIn(file string) (p sat.Projection) {
	_, rest, _ := strings.Cut(file, "\nc p show")
	list, _, _ := strings.Cut(rest, " 0\n")
	for number := range strings.FieldsSeq(list) {
		lit, _ := strconv.Atoi(number)
		p.Show = append(p.Show, cnf.Lit(lit))
	}
	return p
}

// A model counter that is given the file must get the number of layouts.
func TestProjectedModelsAreLayouts(t *testing.T) {
	brute.Trials(t, 500, func(random *rand.Rand) {
		small := brute.Random(random, random.IntN(2) == 0)
		p, err := puzzle.Parse(small.String())
		if err != nil {
			t.Fatal(err)
		}
		models, want := 0, len(small.Layouts())
		e, err := encode.Layout(t.Context(), p, encode.Options{})
		if err == nil {
			if !e.Distinct {
				return
			}
			var file string
			e, file = throughDIMACS(t, e)
			err = sat.Factory(gini.New).Enumerate(t.Context(), e.Formula, projectionIn(file),
				func(m cnf.Model) bool {
					models++
					return small.Fits(brute.From(decode.Layout(e, m)))
				})
		}
		if models != want {
			t.Errorf("%d models, %v; want %d for\n%s", models, err, want, small)
		}
	})
}

func TestCommentsNameEveryVariableAndHoldNoOption(t *testing.T) {
	p := &puzzle.Puzzle{Title: "--sat=1\np cnf 1 1\x1b[2J", Words: []puzzle.Word{"bake", "onyx"},
		Not: []puzzle.Word{"box"}, Blocks: 5}
	e, err := encode.Layout(t.Context(), p, encode.Options{})
	if err != nil {
		t.Fatal(err)
	}
	again, file := throughDIMACS(t, e)
	if again.Puzzle.Title != p.Title || strings.ContainsAny(file, "=\x1b") || strings.Contains(file, "--") ||
		strings.Count(file, "\np cnf") != 1 {
		t.Errorf("the title came back as %q from\n%.400s", again.Puzzle.Title, file)
	}
	named := 0
	for line := range strings.Lines(file) {
		var first, last int
		if _, err := fmt.Sscanf(line, "c aux %d to %d", &first, &last); err == nil {
			named += last - first + 1
		} else if strings.HasPrefix(line, "c var ") {
			named++
		}
	}
	if named != e.Formula.Vars() {
		t.Errorf("%d of %d variables are named", named, e.Formula.Vars())
	}
}

// These files are as format 1 first wrote them. They must never be written anew.
func TestStoredFilesKeepOpening(t *testing.T) {
	for name, want := range map[string]string{"format1-puzzle": "Format 1 --a=b 100%: 1QU 6Ä",
		"format1-word": "[Qu]:0 I:1"} {
		content, err := os.ReadFile("testdata/" + name + ".cnf")
		if err != nil {
			t.Fatal(err)
		}
		e, err := encode.Read(name, bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		result, err := sat.Factory(gini.New).Solve(t.Context(), e.Formula)
		var got string
		if e.Puzzle != nil {
			got = e.Puzzle.Title + ": " + cases.Form(decode.Layout(e, result.Model))
		} else {
			spelling, _ := decode.Spelling(e, result.Model, e.Word.LettersWith(nil))
			got = spelling.String()
		}
		if got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

var damaged = map[string]string{
	"p cnf 0 0\n":                      `f:1: no "c blocksat format" line`,
	"c blocksat format 2\np cnf 0 0\n": `f:1: format "2" is unknown`,
	"c blocksat format 1\nc puzzle AB\nc var 1 A\np cnf 1 0\n": "f:3: want",
	"c blocksat format 1\nc puzzle AB\nc var 1 A is on block 2\np cnf 1 0\n": "f:3: the variable, its letter or " +
		"its block is not in the question",
	"c blocksat format 1\nc set Block 0: A B\np cnf 1 0\n": `no "c word" line`,
}

func TestDamagedFiles(t *testing.T) {
	for file, want := range damaged {
		if _, err := encode.Read("f", strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for file := range damaged {
		f.Add(file)
	}
	for _, name := range []string{"puzzle", "word"} {
		content, err := os.ReadFile("testdata/format1-" + name + ".cnf")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(content))
	}
	f.Fuzz(func(t *testing.T, file string) {
		e, err := encode.Read("f", strings.NewReader(file))
		if err != nil {
			return
		}
		all := slices.Repeat(cnf.Model{true}, 100)
		if e.Puzzle != nil && len(decode.Layout(e, all)) != len(e.Puzzle.Sizes()) {
			t.Error("the layout has another number of blocks")
		}
		if spelling, err := decode.Spelling(e, all, e.Word.LettersWith(nil)); e.Puzzle == nil && err == nil &&
			len(spelling) == 0 {
			t.Error("an empty spelling")
		}
	})
}

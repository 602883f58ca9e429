package encode_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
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

func randomOptions(random *rand.Rand) encode.Options {
	return encode.Options{
		Symmetry: encode.Symmetry(random.IntN(4)), Cardinality: cnf.Cardinality(random.IntN(2)),
		Counting: encode.Counting(random.IntN(4)), Plain: random.IntN(3) == 0, Annotate: random.IntN(2) == 0,
	}
}

func mustEncode(t *testing.T, p *puzzle.Puzzle, opts encode.Options) *encode.Encoding {
	t.Helper()
	e, err := encode.Layout(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// crowded has short words over most pairs of letters, so that cliques outgrow the words and faces are scarce.
func crowded(random *rand.Rand) brute.Puzzle {
	const letters = "ABCDEF"
	p := brute.Puzzle{Sizes: slices.Repeat([]int{2 + random.IntN(2)}, 3), Repeats: random.IntN(2) == 0}
	if !p.Repeats {
		p.Sizes = append(p.Sizes, p.Sizes[:random.IntN(3)]...)
	}
	for range 4 + random.IntN(12) {
		word := ""
		for _, i := range random.Perm(len(letters))[:2+random.IntN(4)/3] {
			word += letters[i : i+1]
		}
		p.Words = append(p.Words, word)
	}
	return p
}

// agreeWithBruteForce checks the models of a formula, and returns its file.
func agreeWithBruteForce(t *testing.T, small brute.Puzzle, opts encode.Options) (file string) {
	t.Helper()
	models, want := 0, len(small.Layouts())
	e, err := encode.Layout(t.Context(), cases.Parse(t, small.String()), opts)
	if err == nil {
		distinct := e.Distinct
		e, file = throughDIMACS(t, e)
		if claim, err := e.Claim(t.Context()); !claim.Faithful {
			t.Fatalf("the file is not its own encoding (%v):\n%s", err, file)
		}
		err = sat.Factory(gini.New).Enumerate(t.Context(), e.Formula, projectionIn(file), func(m cnf.Model) bool {
			models++
			if !small.Fits(brute.From(decode.Layout(e, m))) {
				t.Fatalf("%+v gives %v for\n%s", opts, decode.Layout(e, m), small)
			}
			return distinct
		})
		if !distinct {
			want = min(want, 1)
		}
	}
	if small.NeedsBlanks() {
		want = 1
	}
	if models != want {
		t.Errorf("%+v: %d models, %v; want %d for\n%s", opts, models, err, want, small)
	}
	return file
}

func TestNoOptionChangesAVerdictOrACount(t *testing.T) {
	shortCuts := map[string]int{"Symmetry: the first blocks": 0, "spare faces": 0, "one is doubled": 0}
	brute.Trials(t, 900, func(random *rand.Rand) {
		small := brute.WithRareRules(random, brute.RandomSplits(random, random.IntN(2) == 0))
		if random.IntN(6) == 0 {
			small = crowded(random)
		}
		file := agreeWithBruteForce(t, small, randomOptions(random))
		for sentence := range shortCuts {
			shortCuts[sentence] += strings.Count(file, sentence)
		}
	})
	for sentence, n := range shortCuts {
		if n < 20 {
			t.Errorf("only %d formulas had %q", n, sentence)
		}
	}
}

func TestAnnotationsLeaveTheFormulaAlone(t *testing.T) {
	p := cases.Parse(t, "words: BAKE ONYX\nnot: BOX\nknown: B O")
	_, bare := throughDIMACS(t, mustEncode(t, p, encode.Options{}))
	_, annotated := throughDIMACS(t, mustEncode(t, p, encode.Options{Annotate: true}))
	header, clauses, _ := strings.Cut(annotated, "\np cnf")
	if header+"\np cnf"+regexp.MustCompile(`(?m)^c .*\n`).ReplaceAllString(clauses, "") != bare {
		t.Errorf("the formula differs:\n%s", annotated)
	}
	// The letters are A B E K N O X Y, with four variables each.
	for _, want := range []string{
		"c O and N are on different blocks (ONYX)\n-21 -17 0\n",
		"c Symmetry: the first blocks have B, A, K and E, in turn\n5 0\n2 0\n15 0\n12 0\n",
	} {
		if !strings.Contains(clauses, want) {
			t.Errorf("%q is missing from\n%s", want, clauses)
		}
	}
}

func TestAFormulaThatAsksSomethingElseIsNotFaithful(t *testing.T) {
	p := cases.Parse(t, "faces: 2\nwords: AB CD")
	for name, change := range map[string]func(*encode.Encoding){
		"one more clause": func(e *encode.Encoding) { e.Formula.Add(-e.On(2, 0)) },
		"another puzzle":  func(e *encode.Encoding) { e.Puzzle = cases.Parse(t, "faces: 2\nwords: AB C D") },
		"half a layout":   func(e *encode.Encoding) { e.Exclude(puzzle.Layout{{{"A"}}, {{"B"}}}) },
	} {
		e := mustEncode(t, p, encode.Options{})
		change(e)
		e, _ = throughDIMACS(t, e)
		if claim, err := e.Claim(t.Context()); claim.Faithful || err != nil {
			t.Errorf("%s: got %+v, %v", name, claim, err)
		}
	}
}

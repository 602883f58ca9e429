package explain_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const buildingBlocks = "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP\n"

// shape returns the number of steps, chains included, and how deep the suppositions go.
func shape(steps []explain.Step) (count, depth int) {
	for _, step := range steps {
		n, d := shape(step.Chain)
		count += 1 + n
		if step.Chain != nil {
			depth = max(depth, d+1)
		}
	}
	return count, depth
}

func explained(t *testing.T, p *puzzle.Puzzle, opts solve.Options) *explain.Explanation {
	t.Helper()
	result, err := solve.Solve(t.Context(), p, 2, opts)
	if errors.Is(err, puzzle.ErrNoSolution) {
		return nil
	}
	e, err := explain.Explain(t.Context(), p, 0, opts)
	if err != nil {
		t.Fatalf("%v in\n%s", err, p)
	}
	if e.Unique != result.Unique() || e.Unique && e.Layout.String() != result.Layout.String() {
		t.Fatalf("the steps end at\n%sbut solve gives\n%sfor\n%s", e.Layout, result.Layout, p)
	}
	newReplay(t, p, e).all()
	return e
}

func TestCheckedPuzzles(t *testing.T) {
	published := []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"}
	for _, c := range cases.In("solve") {
		if strings.HasPrefix(c.Name, "typed-") {
			continue
		}
		for _, backend := range []solve.Backend{solve.Gini, solve.Gophersat} {
			e := explained(t, cases.Parse(t, c.Input), solve.Options{Backend: backend})
			if slices.Contains(published, c.Name) {
				if count, depth := shape(e.Steps); depth > 1 || c.Name == "building-blocks" && count > 40 {
					t.Errorf("%s takes %d steps, with suppositions %d deep", c.Name, count, depth)
				}
			}
		}
	}
}

func TestRandomRules(t *testing.T) {
	brute.Trials(t, 1500, func(random *rand.Rand) {
		explained(t, cases.Parse(t, brute.Random(random, false).String()), solve.Options{})
	})
}

// Words shorter than there are blocks leave the simple rules little to do.
func TestEveryUniquePuzzleIsExplainedWhole(t *testing.T) {
	grades, deepest := map[explain.Grade]int{}, 0
	brute.Trials(t, 60, func(random *rand.Rand) {
		const letters, blocks, faces = "ABCDEFGHIJKLMNOPQRST", 4, 5
		p := &puzzle.Puzzle{Blocks: blocks, Faces: []int{faces}, Alphabet: puzzle.Word(letters).LettersWith(nil)}
		length := 2 + random.IntN(blocks-1)
		isUnique := func(words []puzzle.Word) bool {
			p.Words = words
			result, _ := solve.Solve(t.Context(), p, 2, solve.Options{Backend: solve.Direct})
			return result.Unique()
		}
		var words []puzzle.Word
		for !isUnique(words) {
			var w puzzle.Word
			for _, b := range random.Perm(blocks)[:length] {
				w += puzzle.Word(letters[blocks*random.IntN(faces)+b])
			}
			words = append(words, w)
		}
		for i := len(words) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(words), i, i+1); isUnique(fewer) {
				words = fewer
			}
		}
		p.Words = words
		e := explained(t, p, solve.Options{})
		_, depth := shape(e.Steps)
		grade, err := explain.Rate(t.Context(), p, solve.Options{})
		if err != nil || grade != e.Grade || (grade == explain.Hard) != (depth > 0) {
			t.Fatalf("graded %s and %s, %v, with suppositions %d deep", grade, e.Grade, err, depth)
		}
		grades[e.Grade]++
		deepest = max(deepest, depth)
	})
	if len(grades) < 3 || deepest < 2 {
		t.Errorf("the trials reached only the grades %v, and suppositions %d deep", grades, deepest)
	}
}

// A list ten times as long must not make the verifier's formula much larger.
func TestFormulaHoldsOnlyCitedWords(t *testing.T) {
	const letters, blocks, faces = "ABCDEFGHIJKLMNOPQRSTUVWX", 8, 3
	random := rand.New(rand.NewPCG(1, 1))
	p := &puzzle.Puzzle{Faces: []int{faces}}
	clauses := func(words int) int {
		for len(p.Words) < words {
			var w puzzle.Word
			for _, b := range random.Perm(blocks) {
				w += puzzle.Word(letters[blocks*random.IntN(faces)+b])
			}
			p.Words = append(p.Words, w)
		}
		var stats solve.Stats
		_, err := explain.Explain(t.Context(), p, 0, solve.Options{Backend: solve.Direct, Stats: &stats})
		if err != nil {
			t.Fatal(err)
		}
		return stats.Clauses
	}
	if short, long := clauses(100), clauses(1000); short == 0 || long > short {
		t.Errorf("%d clauses for 100 words, and %d for 1000", short, long)
	}
}

func TestRefusals(t *testing.T) {
	for rules, want := range map[string]string{
		"known: B I A\nknown: E L\n": `"known: B I A" is wrong: B and A cannot share a block`,
		"known: B\nknown: U\n":       `"known: B" or "known: U" is wrong: no layout has B and U on different blocks`,
		"repeats: yes\n":             "with repeats cannot be explained",
	} {
		_, err := explain.Explain(t.Context(), cases.Parse(t, rules+buildingBlocks), 0, solve.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rules, err, want)
		}
	}
}

func TestRepeatsAreUnsupported(t *testing.T) {
	_, err := explain.Rate(t.Context(), cases.Parse(t, "repeats: yes\n"+buildingBlocks), solve.Options{})
	if !errors.Is(err, explain.ErrUnsupported) {
		t.Errorf("got %v", err)
	}
}

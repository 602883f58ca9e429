package explain_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const fromSolver = "from the solver"

// No person could solve these. The first has 37 layouts, and the second one.
var tooHard = []string{"several-8x8", "short-words"}

func load(t testing.TB, name string) *puzzle.Puzzle {
	t.Helper()
	source, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return cases.Parse(t, string(source))
}

func reach(t testing.TB, p *puzzle.Puzzle, goal explain.Goal) *explain.Explanation {
	t.Helper()
	e, err := explain.Reach(t.Context(), p, goal, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func blockOf(layout puzzle.Layout, face puzzle.Face) int {
	return slices.IndexFunc(layout, func(block puzzle.Block) bool {
		return slices.ContainsFunc(block, func(f puzzle.Face) bool { return slices.Equal(f, face) })
	})
}

func TestStepsFromTheSolverHoldInEveryLayout(t *testing.T) {
	for _, name := range tooHard {
		p := load(t, name)
		e := reach(t, p, explain.Goal{})
		isRevealed := func(step explain.Step) bool { return step.Rule == fromSolver }
		if e.Grade != explain.Hard || !slices.ContainsFunc(e.Steps, isRevealed) {
			t.Errorf("%s is %s, with the steps %q", name, e.Grade, texts(e.Steps))
		}
		unseen := slices.Clone(e.Open)
		for layout, err := range solve.All(t.Context(), p, solve.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			for b, block := range layout {
				numbers := map[int]bool{}
				for _, face := range block {
					if number := blockOf(e.Layout, face); number >= 0 {
						numbers[number] = true
					}
				}
				if len(numbers) != 1 {
					t.Fatalf("%s: block %d of\n%sdoes not fit\n%s", name, b, layout, e.Layout)
				}
			}
			for _, face := range e.Letters {
				if blockOf(e.Layout, face) >= 0 {
					continue
				}
				holds := func(f explain.Fact) bool {
					return f.Letter == face.String() && blockOf(layout, face) == blockOf(layout, e.Layout[f.Block][0])
				}
				if !slices.ContainsFunc(e.Open, holds) {
					t.Fatalf("%s: %s is neither placed nor open as in\n%s", name, face, layout)
				}
				unseen = slices.DeleteFunc(unseen, holds)
			}
		}
		if len(unseen) > 0 {
			t.Errorf("%s: no layout has %v", name, unseen)
		}
	}
}

func TestANudgeSaysThatThereIsNoStepToFind(t *testing.T) {
	e := reach(t, load(t, "several-8x8"), explain.Goal{Nudge: true})
	const want = "Look at 1. No supposition was found here that is short enough to follow. " +
		"A hint takes its block from the solver."
	if got := e.Next.Text.String(); len(e.Steps) != 1 || got != want {
		t.Errorf("the nudge has %d steps, and is %q", len(e.Steps), got)
	}
}

func texts(steps []explain.Step) (texts []string) {
	for _, step := range steps {
		texts = append(texts, step.Text.String())
	}
	return texts
}

func TestStepsOnceFoundStay(t *testing.T) {
	early := 0
	brute.Trials(t, 1000, func(random *rand.Rand) {
		p := cases.Parse(t, brute.Random(random, false).String())
		goal := explain.Goal{Letters: random.IntN(3), Nudge: random.IntN(4) == 0}
		quiet, err := explain.Reach(t.Context(), p, goal, solve.Options{})
		if err != nil {
			return
		}
		goal.Found = func(soFar *explain.Explanation, _ int) { early += len(soFar.Steps) }
		if got, want := texts(reach(t, p, goal).Steps), texts(quiet.Steps); !slices.Equal(got, want) {
			t.Fatalf("the steps are %q, not %q, in\n%s", got, want, p)
		}
	})
	if early < 100 {
		t.Errorf("only %d steps were told early", early)
	}
}

func TestAnEndedSearchGivesTheStepsSoFar(t *testing.T) {
	p := cases.Parse(t, buildingBlocks)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	e, err := explain.Reach(ctx, p, explain.Goal{Found: func(*explain.Explanation, int) { cancel() }}, solve.Options{})
	whole := reach(t, p, explain.Goal{})
	if !errors.Is(err, context.Canceled) || e.Score != 0 || !slices.Equal(texts(e.Steps), texts(whole.Steps[:14])) {
		t.Errorf("got %q, %v", texts(e.Steps), err)
	}
}

func BenchmarkTooHard(b *testing.B) {
	for _, name := range tooHard {
		p := load(b, name)
		b.Run(name+"/first-step", func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				goal := explain.Goal{Found: func(*explain.Explanation, int) { cancel() }}
				if e, err := explain.Reach(ctx, p, goal, solve.Options{}); e == nil || len(e.Steps) == 0 {
					b.Fatal("no step: ", err)
				}
			}
		})
		b.Run(name+"/nudge", func(b *testing.B) {
			for b.Loop() {
				reach(b, p, explain.Goal{Nudge: true})
			}
		})
		b.Run(name+"/whole", func(b *testing.B) {
			for b.Loop() {
				reach(b, p, explain.Goal{})
			}
		})
	}
}

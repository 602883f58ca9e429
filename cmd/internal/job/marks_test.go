package job_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

// agrees tries every order of the layout's blocks, from the given one on.
func agrees(layout puzzle.Layout, marks []explain.Fact, from int) bool {
	for i := from; i < len(layout); i++ {
		swapped := slices.Clone(layout)
		swapped[from], swapped[i] = swapped[i], swapped[from]
		if agrees(swapped, marks, from+1) {
			return true
		}
	}
	return from == len(layout) && !slices.ContainsFunc(marks, func(m explain.Fact) bool {
		return m.On != slices.ContainsFunc(layout[m.Block], func(f puzzle.Face) bool { return f.String() == m.Letter })
	})
}

func TestMarksAreJudgedAsEveryNumberingWould(t *testing.T) {
	right, wrong, helped := 0, 0, 0
	brute.Trials(t, 600, func(random *rand.Rand) {
		p, err := puzzle.Parse(brute.Random(random, false).String())
		if err != nil {
			t.Fatal(err)
		}
		var layouts []puzzle.Layout
		for layout, err := range solve.All(t.Context(), p, solve.Options{Backend: solve.Direct}) {
			if err != nil {
				return
			}
			layouts = append(layouts, layout)
		}
		grid, err := job.NewGrid(p)
		if err != nil {
			t.Fatal(err)
		}
		possible := func(marks []explain.Fact) bool {
			all := slices.Concat(grid.Given, marks)
			return slices.ContainsFunc(layouts, func(l puzzle.Layout) bool { return agrees(l, all, 0) })
		}
		var marks []explain.Fact
		for _, face := range grid.Letters {
			given := slices.ContainsFunc(grid.Given, func(m explain.Fact) bool { return m.Letter == face.String() })
			if !given && random.IntN(2) == 0 {
				block, on := random.IntN(grid.Blocks), random.IntN(2) == 0
				marks = append(marks, explain.Fact{Letter: face.String(), Block: block, On: on})
			}
		}
		marking, err := grid.Check(t.Context(), job.Env{}, marks)
		if err != nil || possible(marks) != (marking.Wrong == nil) {
			t.Fatalf("%v gave %+v, %v in\n%s", marks, marking, err, p)
		}
		if marking.Wrong != nil {
			wrong++
			for i := range marking.Wrong {
				if possible(marking.Wrong) || !possible(slices.Delete(slices.Clone(marking.Wrong), i, i+1)) {
					t.Fatalf("%v is no least conflict in\n%s", marking.Wrong, p)
				}
			}
			return
		}
		right++
		help, err := grid.Help(t.Context(), job.Env{}, marking, false)
		if errors.Is(err, explain.ErrUnsupported) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		var shown []explain.Fact
		for _, step := range help.Steps {
			shown = append(shown, step.Shows...)
		}
		if !possible(slices.Concat(marks, shown)) {
			t.Fatalf("after %v the hint is %+v in\n%s", marks, help, p)
		}
		helped += min(1, len(shown))
	})
	if min(right, wrong, helped) < 20 {
		t.Errorf("only %d right, %d wrong and %d helped", right, wrong, helped)
	}
}

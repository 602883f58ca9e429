package main

import (
	"fmt"
	"math"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/solve"
)

// listed is the most layouts that a solver is asked to list, which takes SAT a second or two.
const listed = 20_000

func (s *planner) countFew() { s.count(true, everySolver) }

// countMany also checks the default where no other solver can: the counts, of
// Building Blocks with only its first words, come from a separate program.
func (s *planner) countMany() {
	for i, known := range []struct{ words, verdict string }{
		{"BAKE", "11732745024 layouts"}, {"BAKE ONYX ECHO", "151351200 layouts"},
	} {
		asKnown := func(o bench.Outcome) (bench.Verdict, error) {
			verdict, err := bench.HowMany.Judge(o)
			if err == nil && string(verdict) != known.verdict {
				err = fmt.Errorf("counted %s, not %s", verdict, known.verdict)
			}
			return verdict, err
		}
		name := fmt.Sprint("building-blocks-", i)
		s.race(name, onlyDefault, asKnown, "solve", "--count", "--omit", "Q Z", "--words", known.words, "--json")
	}
	s.count(false, onlyDefault)
}

// count has puzzles with up to 10^13 layouts: either those with few enough to list, or the others.
func (s *planner) count(few bool, solvers []solver) {
	shapes := []planted.Shape{
		planted.FullWords(4, 6), planted.FullWords(5, 6), planted.FullWords(6, 6),
		{Blocks: 4, Faces: 6, Shortest: 3, Longest: 4}, {Blocks: 5, Faces: 6, Shortest: 3, Longest: 5},
	}
	for _, shape := range shapes[:s.byScale(1, 3, 5)] {
		for _, expected := range []float64{1e3, 1e4, 1e6, 1e8, 1e10, 1e13}[:s.byScale(1, 6, 6)] {
			words := int(math.Ceil(shape.WordsFor(expected)))
			if words < 1 {
				continue // the shape has not that many layouts
			}
			p := planted.New(shape, words, s.seed).WithAlphabet()
			// The real count is often far from the expected one.
			result, err := solve.Solve(s.ctx, p, listed, solve.Options{Backend: solve.Direct})
			if !s.failed(err) && result.Complete == few {
				s.ask(bench.HowMany, s.file(shape.Name(words, s.seed)+".txt", p.String()), solvers)
			}
		}
	}
}

package suite

import (
	"context"
	"fmt"
	"math"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

var howMany = question{[]string{"--count"}, []string{"-n", "0", "-q"}, judgeCount}

func judgeCount(*puzzle.Puzzle) judge {
	return judgeJSON(func(row *Row, a answer) (err error) {
		if !a.Complete {
			return errUndecided
		}
		row.Answer = a.Count.String()
		row.Value, err = a.Count.Float64()
		return err
	})
}

// listed is the most layouts that a solver is asked to list, which takes SAT a second or two.
const listed = 20_000

// counting has puzzles with up to 10^13 layouts: either those with few enough to list, or the others.
func counting(few bool) func(*Suite, context.Context) ([]instance, error) {
	return func(s *Suite, ctx context.Context) ([]instance, error) { return s.counts(ctx, few) }
}

func (s *Suite) counts(ctx context.Context, few bool) (instances []instance, _ error) {
	solvers := everySolver
	if !few {
		solvers = []solver{byDefault}
	}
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
			p := planted.New(shape, words, s.Seed).WithAlphabet()
			if listable, err := hasFew(ctx, p); err != nil {
				return nil, err
			} else if listable != few {
				continue
			}
			in, err := s.ask(howMany, shape.Name(words, s.Seed), p, solvers)
			if err != nil {
				return nil, err
			}
			instances = append(instances, in)
		}
	}
	if s.Scale == Small || few {
		return instances, nil
	}
	known, err := s.knownCounts()
	return append(instances, known...), err
}

// knownCounts checks the default where no other solver can: the counts, of
// Building Blocks with only its first words, come from a separate program.
func (s *Suite) knownCounts() (instances []instance, _ error) {
	for _, known := range []struct {
		words int
		count string
	}{{1, "11732745024"}, {3, "151351200"}} {
		q := howMany
		q.judge = func(*puzzle.Puzzle) judge {
			return func(row *Row, o bench.Outcome) error {
				err := judgeCount(nil)(row, o)
				if err == nil && row.Answer != known.count {
					return fmt.Errorf("counted %s, not %s", row.Answer, known.count)
				}
				return err
			}
		}
		name := fmt.Sprintf("building-blocks-%dw", known.words)
		in, err := s.ask(q, name, buildingBlocks(known.words), []solver{byDefault})
		if err != nil {
			return nil, err
		}
		instances = append(instances, in)
	}
	return instances, nil
}

// hasFew goes by the real count, which is often far from the expected one.
func hasFew(ctx context.Context, p *puzzle.Puzzle) (bool, error) {
	result, err := solve.Solve(ctx, p, listed, solve.Options{Backend: solve.Direct})
	return result.Complete, err
}

// buildingBlocks returns that puzzle with only its first words.
func buildingBlocks(words int) *puzzle.Puzzle {
	first := []puzzle.Word{"BAKE", "ONYX", "ECHO", "OVAL", "GIRD"}
	return &puzzle.Puzzle{Omit: []puzzle.Letter{"Q", "Z"}, Words: first[:words]}
}

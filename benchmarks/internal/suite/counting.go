package suite

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/blocksat/blocksat/benchmarks/internal/planted"
	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

var howMany = question{[]string{"--count"}, []string{"-n", "0", "-q"}, judgeCount}

func judgeCount(*puzzle.Puzzle) judge {
	return judgeJSON(func(row *report.Row, a answer) (err error) {
		if !a.Complete {
			return errUndecided
		}
		row.Answer = a.Count.String()
		row.Value, err = a.Count.Float64()
		return err
	})
}

// The most layouts that a solver is asked to list: each takes a second or two there.
const (
	listedBySAT    = 20_000
	listedBySearch = 1_000_000
)

// counting has puzzles with up to 10^13 layouts, by expectation. A solver that lists
// the layouts gets only those with few.
func (s *Suite) counting(ctx context.Context) (instances []Instance, _ error) {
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
			solvers, err := counters(ctx, p)
			if err != nil {
				return nil, err
			}
			in, err := s.ask(howMany, plantedName(shape, p, s.Seed), p, solvers)
			if err != nil {
				return nil, err
			}
			instances = append(instances, in)
		}
	}
	if s.Scale == Small {
		return instances, nil
	}
	known, err := s.knownCounts()
	return append(instances, known...), err
}

// knownCounts checks the default where no other solver can: the counts, of
// Building Blocks with only its first words, come from a separate program.
func (s *Suite) knownCounts() (instances []Instance, _ error) {
	for _, known := range []struct {
		words int
		count string
	}{{1, "11732745024"}, {3, "151351200"}} {
		q := howMany
		q.judge = func(*puzzle.Puzzle) judge {
			return func(row *report.Row, o bench.Outcome) error {
				err := judgeCount(nil)(row, o)
				if err == nil && row.Answer != known.count {
					return fmt.Errorf("counted %s, not %s", row.Answer, known.count)
				}
				return err
			}
		}
		name := fmt.Sprintf("building-blocks-%dw", known.words)
		in, err := s.ask(q, name, buildingBlocks(known.words), []string{byDefault})
		if err != nil {
			return nil, err
		}
		instances = append(instances, in)
	}
	return instances, nil
}

// counters chooses the solvers by the real count, which is often far from the expected one.
func counters(ctx context.Context, p *puzzle.Puzzle) ([]string, error) {
	const aboutASecond = 1e9 // of the counter's units of work
	numbered, err := problem.New(p)
	if err != nil {
		return nil, err
	}
	count, err := search.Count(ctx, numbered, aboutASecond)
	switch {
	case count == nil || count.Cmp(big.NewInt(listedBySearch)) >= 0:
		return []string{byDefault}, err
	case count.Int64() >= listedBySAT:
		return []string{byDefault, direct, clingo}, nil
	}
	return []string{byDefault, gini, gophersat, direct, baseline, clingo}, nil
}

// cores has searches that take direct search over a second on one core.
func (s *Suite) cores(context.Context) ([]Instance, error) {
	if s.Scale != Full {
		return nil, nil
	}
	// Nearer the threshold nothing solves these, and further from it they take under a second.
	return s.plant(grid{
		shapes: squares([]int{16}), densities: []float64{1.07}, seeds: 5, solvers: []string{byDefault, direct, oneCore},
	})
}

// buildingBlocks returns that puzzle with only its first words.
func buildingBlocks(words int) *puzzle.Puzzle {
	first := []puzzle.Word{"BAKE", "ONYX", "ECHO", "OVAL", "GIRD"}
	return &puzzle.Puzzle{Omit: []puzzle.Letter{"Q", "Z"}, Words: first[:words]}
}

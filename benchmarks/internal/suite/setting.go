package suite

import (
	"context"
	"errors"
	"fmt"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/generate"
)

// manyWords returns a family that runs a command on planted puzzles with far more words than they
// need. Two of them, one with ten times the words, show how time and memory grow.
func manyWords(command string, factor int) func(*Suite, context.Context) ([]instance, error) {
	return func(s *Suite, _ context.Context) (instances []instance, _ error) {
		words := factor * s.byScale(20, 100, 1000)
		for _, shape := range []planted.Shape{planted.FullWords(8, 3), planted.FullWords(6, 6)}[:s.byScale(1, 2, 2)] {
			p := planted.New(shape, words, s.Seed).Puzzle
			in := instance{name: fmt.Sprintf("%s-%dw", shape, words)}
			path := s.file(in.name+".txt", p.String())
			verdict := judgeJSON(func(row *Row, a answer) error {
				row.Answer = fmt.Sprintf("%s, unique %t, %d spare words", a.Status, a.Unique, len(a.Spare))
				return nil
			})
			in.entrants = s.entrants([]solver{byDefault, baseline}, verdict, command, path, "--json")
			instances = append(instances, in)
		}
		return instances, nil
	}
}

// generate gives as its value the number of words.
func (s *Suite) generate(ctx context.Context) (instances []instance, _ error) {
	g, err := generate.New(generate.Spec{})
	if err != nil {
		return nil, err
	}
	for n := range s.byScale(3, 10, 30) {
		seed := s.Seed + uint64(n)
		p, err := g.Puzzle(ctx, solve.Options{Seed: seed})
		if err != nil {
			return nil, err
		}
		p.Title = fmt.Sprint("Letter Blocks ", seed)
		in := instance{name: fmt.Sprint("seed-", seed)}
		if err := uniqueAndMinimal(ctx, p); err != nil {
			return nil, fmt.Errorf("%s: %w", in.name, err)
		}
		same := func(row *Row, o bench.Outcome) error {
			if o.Stdout != p.String() {
				return errors.New("the same seed gave another puzzle")
			}
			row.Value = float64(len(p.Words))
			return nil
		}
		in.entrants = s.entrants([]solver{byDefault, baseline}, same, "generate", "--seed", fmt.Sprint(seed))
		instances = append(instances, in)
	}
	return instances, nil
}

func uniqueAndMinimal(ctx context.Context, p *puzzle.Puzzle) error {
	for _, backend := range []solve.Backend{solve.Gini, solve.Gophersat, solve.Direct} {
		opts := solve.Options{Backend: backend}
		r, solveErr := solve.Solve(ctx, p, 2, opts)
		spares, err := solve.Spares(ctx, p, opts)
		if err := errors.Join(solveErr, err); err != nil {
			return err
		}
		if !r.Unique() || len(spares) > 0 {
			return fmt.Errorf("%s finds %d layouts and %d needless words", backend, r.Count, len(spares))
		}
	}
	return nil
}

package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// manyWords returns a family that runs a command on planted puzzles with far more words than they
// need. Two of them, one with ten times the words, show how time and memory grow.
func manyWords(command string, factor int) func(*planner) {
	judge := judgeJSON(func(a answer) (bench.Verdict, error) {
		return bench.Verdict(fmt.Sprintf("%s, unique %t, %d spare words", a.Status, a.Unique, len(a.Spare))), nil
	})
	return func(s *planner) {
		words := factor * s.byScale(20, 100, 1000)
		for _, shape := range []planted.Shape{planted.FullWords(8, 3), planted.FullWords(6, 6)}[:s.byScale(1, 2, 2)] {
			name := shape.Name(words, s.seed)
			path := s.file(name+".txt", planted.New(shape, words, s.seed).String())
			s.race(name, onlyDefault, judge, command, path, "--json")
		}
	}
}

func (s *planner) generate() {
	judge := func(o bench.Outcome) (bench.Verdict, error) {
		p, err := puzzle.Parse(o.Stdout)
		if err != nil {
			return bench.Failed, err
		}
		return bench.Verdict(text.Spaced(p.Words)), uniqueAndMinimal(s.ctx, p)
	}
	for n := range s.byScale(3, 10, 30) {
		seed := fmt.Sprint(s.seed + uint64(n))
		s.race("seed-"+seed, onlyDefault, judge, "generate", "--seed", seed)
	}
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

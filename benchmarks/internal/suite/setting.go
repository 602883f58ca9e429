package suite

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/run"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/generate"
)

var (
	anyStep    = regexp.MustCompile(`(?m)^ *\d+(\.\d+)*\. `)
	nestedStep = regexp.MustCompile(`(?m)^ *\d+\.\d+\.\d+`)
)

// explain gives as its value the number of steps.
func (s *Suite) explain(ctx context.Context) ([]Instance, error) {
	instances, err := s.published(ctx)
	for i, in := range instances {
		instances[i].entrants = []entrant{s.blocksat("default", func(row *report.Row, o run.Outcome) error {
			if row.Answer = "flat"; nestedStep.MatchString(o.Stdout) {
				row.Answer = "nested"
			}
			if row.Value = float64(len(anyStep.FindAllString(o.Stdout, -1))); row.Value == 0 {
				return errors.New("no steps")
			}
			return nil
		}, "explain", s.Examples+"/"+in.Name+".txt")}
	}
	return instances, err
}

// generate gives as its value the number of words, and times solve on each puzzle beside it.
func (s *Suite) generate(ctx context.Context) (instances []Instance, _ error) {
	g, err := generate.New(generate.Spec{})
	if err != nil {
		return nil, err
	}
	for n := range s.byScale(3, 30, 100) {
		seed := s.Seed + uint64(n)
		p, err := g.Puzzle(ctx, solve.Options{Seed: seed})
		if err != nil {
			return nil, err
		}
		p.Title = fmt.Sprint("Letter Blocks ", seed)
		in := Instance{Name: fmt.Sprint("seed-", seed), Size: len(p.Letters()), Puzzle: p}
		path, err := s.save(in.Name+".txt", p.String())
		if err != nil {
			return nil, err
		}
		in.entrants = []entrant{
			s.blocksat("generate", func(row *report.Row, o run.Outcome) error {
				if row.Answer, row.Value = "1", float64(len(p.Words)); o.Stdout != p.String() {
					return errors.New("the same seed gave another puzzle")
				}
				return uniqueAndMinimal(ctx, p)
			}, "generate", "--seed", fmt.Sprint(seed)),
			s.blocksat("solve", judgeLayout(p), "solve", path),
		}
		instances = append(instances, in)
	}
	return instances, nil
}

func uniqueAndMinimal(ctx context.Context, p *puzzle.Puzzle) error {
	for _, backend := range backends {
		opts := solve.Options{Backend: solve.Backend(backend)}
		r, solveErr := solve.Solve(ctx, p, 2, opts)
		spares, err := solve.Spares(ctx, p, opts)
		if err = errors.Join(solveErr, err); err != nil {
			return err
		}
		if !r.Unique() || len(spares) > 0 {
			return fmt.Errorf("%s finds %d layouts and %d needless words", backend, r.Count, len(spares))
		}
	}
	return nil
}

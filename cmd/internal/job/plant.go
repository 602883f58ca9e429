package job

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

const (
	slipPatience = 10 * time.Second // for one proof, unless the user has set a time
	mostMisses   = 200              // seeds in a row; at the hardest number of words, most slips leave no layout
)

// A PlantRequest asks for random puzzles, one for each seed from that of the options.
type PlantRequest struct {
	planted.Shape
	Words      int
	Impossible bool // add a slip, and pass over the seeds for which that makes no hard refutation
}

// A Planted is a random puzzle, and what is known of its answer.
type Planted struct {
	*puzzle.Puzzle
	Name   string
	Seed   uint64
	Status Status // Solved if the hidden layout fits
}

// Plant gives n puzzles to each.
func Plant(ctx context.Context, env Env, req PlantRequest, n int, each func(Planted) error) error {
	if err := req.Validate(req.Words); err != nil {
		return err
	}
	for seed, misses := env.Options.Seed, 0; n > 0; seed++ {
		drawn := planted.New(req.Shape, req.Words, seed)
		p := Planted{drawn.Puzzle, req.Name(req.Words, seed), seed, Solved}
		err := drawn.Check()
		if err == nil && req.Impossible {
			p.Puzzle, p.Name = drawn.WithSlip(), p.Name+"-slip"
			p.Status, err = judgeSlip(ctx, env, p.Puzzle)
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if req.Impossible && p.Status == Solved {
			misses++
			if misses == mostMisses {
				err = fmt.Errorf("%d slips in a row left a layout, or were plain to see", misses)
				return &puzzle.Error{Err: err, Remedy: "clues"}
			}
			continue
		}
		if err := each(p); err != nil {
			return err
		}
		n, misses = n-1, 0
	}
	return nil
}

// judgeSlip returns Solved also for a slip that counting refutes, since that is of no more use.
func judgeSlip(ctx context.Context, env Env, p *puzzle.Puzzle) (Status, error) {
	if env.Options.Patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, slipPatience)
		defer cancel()
	}
	_, err := solve.Solve(ctx, p, 1, env.Options)
	if verdict, none := errors.AsType[*puzzle.NoSolutionError](err); none && verdict.Reason != "" {
		return Solved, nil
	}
	if status := StatusOf(err); status != "" {
		return status, nil
	}
	return "", err
}

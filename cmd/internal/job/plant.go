package job

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// mostMisses is ample: with words of three letters, about one slip in thirty leaves no layout.
const mostMisses = 1000

// A PlantRequest asks for a random puzzle.
type PlantRequest struct {
	planted.Shape
	Words      int
	Seed       uint64
	Impossible bool          // add a slip, and draw again until only a search refutes it
	Limit      time.Duration // of one such search, or 0
}

// A Planted is a random puzzle, and what is known of its answer.
type Planted struct {
	planted.Planted
	Name   string
	Status Status // Solved if the hidden layout fits
}

// Plant returns the puzzle of a valid request.
func Plant(ctx context.Context, env Env, req PlantRequest) (Planted, error) {
	p := Planted{planted.New(req.Shape, req.Words, req.Seed), req.Name(req.Words, req.Seed), Solved}
	for range mostMisses {
		if err := cmp.Or(p.Check(), ctx.Err()); err != nil || !req.Impossible {
			return p, err
		}
		slipped := p.WithSlip()
		status, err := judgeSlip(ctx, env, slipped, req.Limit)
		if status != Solved {
			p.Puzzle, p.Name, p.Status = slipped, p.Name+"-slip", status
			return p, cmp.Or(err, ctx.Err())
		}
		p.Planted = p.Again()
	}
	return p, puzzle.Remedy("clues").Errorf("%d slips in a row left a layout, or were plain to see", mostMisses)
}

// judgeSlip returns Solved also for a slip that counting refutes, since that is of no more use.
func judgeSlip(ctx context.Context, env Env, p *puzzle.Puzzle, limit time.Duration) (Status, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(limit, math.MaxInt64))
	defer cancel()
	_, err := solve.Solve(ctx, p, 1, env.Options)
	if verdict, none := errors.AsType[*puzzle.NoSolutionError](err); none && !verdict.Searched {
		return Solved, nil
	}
	if status := StatusOf(err); status != "" {
		return status, nil
	}
	return "", err
}

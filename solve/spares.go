package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// A Spare is a word without which a puzzle still has just one layout.
type Spare struct {
	Word   puzzle.Word
	Unseen []puzzle.Face // letters that then drop out of the layout
}

// Spares returns the words that could each be dropped from a puzzle with one layout.
//
// If a whole run of words can go, and takes no letter with it, so can each of
// them. That settles a long list in a few tests, where one a word would be quadratic.
func Spares(ctx context.Context, p *puzzle.Puzzle, opts Options) ([]Spare, error) {
	// Dropping much more at once could leave a puzzle far harder than the whole.
	const runs = 16
	numbered, err := problem.New(p)
	if err := cmp.Or(err, opts.Validate()); err != nil {
		return nil, err
	}
	length := 1
	if numbered.Within(problem.Narrowing &^ problem.ElectiveLetters) {
		length = max(1, len(p.Words)/runs)
	}
	s := &spareFinder{Problem: numbered, opts: opts}
	for from := 0; from < len(p.Words) && err == nil; from += length {
		err = s.test(ctx, from, min(from+length, len(p.Words)))
	}
	return s.spares, err
}

type spareFinder struct {
	*problem.Problem
	opts   Options
	spares []Spare
}

func (s *spareFinder) test(ctx context.Context, from, to int) error {
	without := new(*s.Puzzle)
	without.Blocks = len(s.Sizes)
	without.Words = slices.Concat(without.Words[:from], without.Words[to:])
	if without.Except > len(without.Words) {
		return nil
	}
	left := puzzle.Block(without.Required())
	unseen := slices.DeleteFunc(s.Puzzle.Required(), func(face puzzle.Face) bool { return left.HasAll(face) })
	single := to-from == 1
	if single || len(unseen) == 0 {
		r, err := Solve(ctx, without, 2, s.opts)
		if err != nil && !errors.Is(err, puzzle.ErrNoSolution) {
			return err
		}
		for i := from; i < to && r.Unique(); i++ {
			s.spares = append(s.spares, Spare{s.Puzzle.Words[i], unseen})
		}
		if single || r.Unique() {
			return nil
		}
	}
	if err := s.test(ctx, from, (from+to)/2); err != nil {
		return err
	}
	return s.test(ctx, (from+to)/2, to)
}

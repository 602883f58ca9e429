package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// Nested suppositions are a search of every case, which can take for ever and which nobody would read.
const (
	mostLines  = 200 // of one supposition: some pages
	mostWork   = 1e8 // for one search: several times what that many lines take
	letterWork = 100 // for each letter of a board on which the rules are tried
)

// hardStep returns a supposition or else a step from the solver. It is nil if nothing more is forced.
func (s *session) hardStep(ctx context.Context, b *board) (*deduction, error) {
	if err := s.bounded(ctx, func(ctx context.Context) error { return s.findPossible(ctx, b) }); err != nil {
		return nil, err
	}
	st, err := s.suppose(ctx, b)
	if st != nil || err != nil || !s.stuck {
		return st, err
	}
	return s.reveal(ctx, b)
}

// bounded runs a search until it has done too much work. After that it runs none.
func (s *session) bounded(ctx context.Context, search func(context.Context) error) (err error) {
	if !s.stuck {
		err = work.Within(ctx, mostWork, search)
	}
	if errors.Is(err, work.ErrSpent) {
		s.stuck, err = true, nil
	}
	return err
}

func (s *session) groups(ctx context.Context) ([]puzzle.Block, error) {
	if s.together != nil {
		return s.together, nil
	}
	survey, err := solve.Survey(ctx, s.Puzzle, s.opts)
	s.together = survey.Together
	return s.together, err
}

// reveal narrows a letter by the letters that always share its block, which
// direct search finds quickly, and failing that by all the layouts.
func (s *session) reveal(ctx context.Context, b *board) (*deduction, error) {
	groups, err := s.groups(ctx)
	if err != nil {
		return nil, err
	}
	left := slices.Clone(b.may)
	for _, group := range groups {
		mates, _ := s.Number(slices.Concat(group...))
		for _, l := range mates {
			for _, mate := range mates {
				left[l] &= b.may[mate]
			}
		}
	}
	if st := b.narrow(left); st != nil {
		return st, nil
	}
	if err := s.findPossible(ctx, b); err != nil {
		return nil, err
	}
	return b.narrow(s.possible), nil
}

// narrow returns a step for the letter that is left with the fewest blocks, of those that lose any; or nil.
func (b *board) narrow(left problem.Placement) (st *deduction) {
	for l, open := range b.open() {
		if open&^left[l] == 0 || st != nil && st.blocks.Len() <= left[l].Len() {
			continue
		}
		st = &deduction{kind: revealed, letters: []letter{letter(l)}, blocks: left[l]}
		for block := range (open &^ left[l]).All() {
			st.shows = append(st.shows, fact{letter(l), block, false})
		}
		if left[l].Len() == 1 {
			st.shows = []fact{{letter(l), left[l].First(), true}}
		}
	}
	return st
}

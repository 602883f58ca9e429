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
func (d *draft) hardStep(ctx context.Context) (*deduction, error) {
	if err := d.bounded(ctx, d.findPossible); err != nil {
		return nil, err
	}
	st, err := d.suppose(ctx)
	if st != nil || err != nil || !d.stuck {
		return st, err
	}
	return d.reveal(ctx)
}

// bounded runs a search until it has done too much work. After that it runs none.
func (d *draft) bounded(ctx context.Context, search func(context.Context) error) (err error) {
	if !d.stuck {
		err = work.Within(ctx, mostWork, search)
	}
	if errors.Is(err, work.ErrSpent) {
		d.stuck, err = true, nil
	}
	return err
}

// findPossible fills in where each letter is in some layout, unless that is known.
func (d *draft) findPossible(ctx context.Context) (err error) {
	switch {
	case d.possible != nil:
	case !d.unique || len(d.board.crosses) > 0: // crosses may allow the one layout in several numberings
		d.possible, err = d.possibleBySAT(ctx)
	default:
		d.possible = each(d.solution, func(home blocks) blocks { return home | d.board.twins(home.First()) })
	}
	return err
}

func (d *draft) groups(ctx context.Context) ([]puzzle.Block, error) {
	if d.together != nil {
		return d.together, nil
	}
	survey, err := solve.Survey(ctx, d.Puzzle, d.opts)
	d.together = survey.Together
	return d.together, err
}

// reveal narrows a letter by the letters that always share its block, which
// direct search finds quickly, and failing that by all the layouts.
func (d *draft) reveal(ctx context.Context) (*deduction, error) {
	groups, err := d.groups(ctx)
	if err != nil {
		return nil, err
	}
	b := d.board
	left := slices.Clone(b.may)
	for _, group := range groups {
		mates, _ := d.Number(slices.Concat(group...))
		for _, l := range mates {
			for _, mate := range mates {
				left[l] &= b.may[mate]
			}
		}
	}
	if st := b.narrow(left); st != nil {
		return st, nil
	}
	if err := d.findPossible(ctx); err != nil {
		return nil, err
	}
	return b.narrow(d.possible), nil
}

// narrow returns a step for the letter that is left with the fewest blocks, of those that lose any; or nil.
func (b *board) narrow(left problem.Placement) (st *deduction) {
	for l, may := range b.may {
		if b.at[l] >= 0 || may&^left[l] == 0 || st != nil && st.blocks.Len() <= left[l].Len() {
			continue
		}
		st = &deduction{kind: revealed, letters: []letter{letter(l)}, blocks: left[l]}
		st.shows = factsOf(letter(l), may&^left[l], false)
		if left[l].Len() == 1 {
			st.shows = factsOf(letter(l), left[l], true)
		}
	}
	return st
}

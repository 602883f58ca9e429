package design

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// An Entry is a word of a dictionary, and what spelling it is worth.
type Entry struct {
	Word   puzzle.Word
	Weight float64
}

// A Score is a layout and what it spells of a dictionary.
type Score struct {
	Layout  puzzle.Layout
	Spelled []puzzle.Word
	Weight  float64
	Optimal bool  // proved
	Stopped error // why a proof ended early, if one did
	Roll    *Roll // of dice
}

// Most finds the layout that spells the most weight of a dictionary, and meets
// the rules of p, which must give a number of blocks and need have no words.
// Entries that differ only in case count once, with the highest weight.
//
// With opts.Persist, Most searches until ctx ends, unless it has proved the
// optimum. Without, it stops when much longer runs have stopped helping, with
// the same answer for the same seed. It tells progress, if not nil, of each
// higher weight.
func Most(
	ctx context.Context, p *puzzle.Puzzle, dictionary []Entry, opts solve.Options, progress func(weight float64),
) (Score, error) {
	if p.Blocks == 0 && len(p.Faces) < 2 {
		return Score{}, puzzle.Remedy("blocks").Errorf("the most words on how many blocks?")
	}
	supported := problem.Growable
	if p.Repeats { // without, the letters of a quota are not placed until words bring them
		supported |= problem.Quotas
	}
	if err := refuseUnless(p, supported, "the most words"); err != nil {
		return Score{}, err
	}
	start, err := newShrinker(p, opts, nil)
	if err == nil {
		err = start.try(ctx, p.Blocks, anyFaces, start.engine.Prover(work.Endless))
	}
	if err != nil {
		return Score{}, err
	}
	c, err := newWishes(ctx, p, dictionary)
	if err != nil {
		return Score{}, err
	}
	return c.run(ctx, start, progress)
}

// Fill is [Most] for the blank faces of owned blocks, which it keeps as [Extend]
// does. It adds blocks only up to a number that p gives, and leaves blank the
// faces that would help no word.
func Fill(
	ctx context.Context, p *puzzle.Puzzle, owned puzzle.Layout, wishes []Entry,
	opts solve.Options, progress func(weight float64),
) (Score, error) {
	sized := *p
	if p.Blocks == 0 && len(p.Faces) < 2 {
		sized.Blocks = len(owned)
	}
	start, err := startOwned(ctx, &sized, owned, opts, nil)
	if err != nil {
		return Score{}, err
	}
	c, err := newOwnedWishes(ctx, start.set, wishes)
	if err != nil {
		return Score{}, err
	}
	return c.run(ctx, start, progress)
}

// run improves on a first layout, and has the checker confirm the rules and count the words again.
func (c *wishes) run(ctx context.Context, start *shrinker, progress func(weight float64)) (Score, error) {
	c.Start = c.Placement(start.Layout)
	best := start.engine.Most(ctx, &c.Wishlist, func(score int64) {
		if progress != nil {
			progress(float64(c.granted+score) / c.scale)
		}
	})
	layout, err := c.pass(c.Layout(best.On))
	if err != nil {
		return Score{}, err
	}
	violations, err := broken(c.Puzzle, layout)
	if err != nil {
		return Score{}, err
	}
	unspelled := map[int]bool{}
	for _, v := range violations {
		if v.Rule.Key == puzzle.KeyWords {
			unspelled[v.Rule.Index-len(c.rules.Words)] = true
		}
	}
	score, total := Score{Layout: layout, Optimal: best.Optimal && c.exact, Stopped: best.Stopped}, int64(0)
	for i, e := range c.entries {
		if !unspelled[i] {
			score.Spelled = append(score.Spelled, e.Word)
			total += c.whole[i]
		}
	}
	if counted := c.granted + best.Score; total != counted {
		return Score{}, fmt.Errorf("the checker counts a weight of %d where the search counted %d", total, counted)
	}
	score.Weight = float64(total) / c.scale
	return score, nil
}

func (c *wishes) pass(layout puzzle.Layout) (puzzle.Layout, error) {
	if c.set != nil {
		return layout, c.set.check(layout, anyFaces)
	}
	gate, err := engine.NewGate(c.rules)
	if err != nil {
		return nil, err
	}
	return gate.Pass(layout)
}

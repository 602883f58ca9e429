package explain

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// suppose returns a step that rules out one wrong placement, or nil if none is left or can be followed.
func (d *draft) suppose(ctx context.Context) (*deduction, error) {
	b, right := d.board, d.possible
	if right == nil {
		right = d.solution
	}
	wrong := slices.DeleteFunc(b.options(), func(f fact) bool { return right[f.letter].Has(f.block) })
	st, err := b.refuteFlat(ctx, wrong), ctx.Err()
	if st == nil && err == nil {
		err = d.bounded(ctx, func(ctx context.Context) error {
			st = b.refuteNested(ctx, wrong)
			return ctx.Err()
		})
	}
	if st != nil && st.lines() > mostLines {
		st, d.stuck = nil, true
	}
	if st == nil || err != nil {
		return nil, err
	}
	// The rules may have taken a detour. Try again with only the words of a core.
	core, err := d.core(ctx, st)
	if err != nil || len(core) == len(st.cites) {
		return st, err
	}
	inOrder := slices.DeleteFunc(d.Puzzle.Rules(), func(rule puzzle.Rule) bool { return !slices.Contains(core, rule) })
	leaner := newBoard(newRulebook(d.Problem, inOrder), b.steps...)
	if trimmed := leaner.refute(ctx, st.chain[0].shows[0], false); trimmed != nil && trimmed.lines() <= st.lines() {
		st = trimmed
	}
	return st, ctx.Err()
}

// refuteFlat returns the shortest refutation of any of the wrong placements that nests no supposition, or nil.
func (b *board) refuteFlat(ctx context.Context, wrong []fact) (best *deduction) {
	for _, f := range wrong {
		if st := b.refute(ctx, f, false); st != nil && (best == nil || b.effort(st) < b.effort(best)) {
			best = st
		}
	}
	return best
}

// refuteNested refutes the one of the wrong placements that has the fewest rivals.
func (b *board) refuteNested(ctx context.Context, wrong []fact) *deduction {
	if len(wrong) == 0 {
		return nil
	}
	byRivals := func(f, g fact) int { return b.may[f.letter].Len() - b.may[g.letter].Len() }
	return b.refute(ctx, slices.MinFunc(wrong, byRivals), true)
}

// effort ranks by length, and then prefers the letter that is nearest to being placed.
func (b *board) effort(st *deduction) int {
	return st.lines()*(len(b.Sizes)+1) + b.may[st.shows[0].letter].Len()
}

// refute follows a placement to a contradiction. It returns nil if ctx ends or, unless it may nest, the rules run out.
func (b *board) refute(ctx context.Context, f fact, nest bool) *deduction {
	trial := newBoard(b.rulebook, b.steps...)
	for next := (&deduction{kind: assumption, shows: []fact{f}}); next != nil; {
		trial.apply(next)
		if next.fails() {
			return conclude(f, trial.steps[len(b.steps):])
		}
		work.Charge(ctx, letterWork*int64(len(b.at)))
		if ctx.Err() != nil {
			break
		}
		next = trial.next(Medium)
		if next == nil && nest {
			next = trial.refuteFlat(ctx, trial.options())
		}
		if next == nil && nest {
			next = trial.refuteNested(ctx, trial.options())
		}
	}
	return nil
}

// conclude makes a step of the links that the contradiction needs.
func conclude(f fact, links []*deduction) *deduction {
	st := &deduction{kind: supposition, shows: []fact{{f.letter, f.block, false}}}
	st.chain = essential(links, func(link *deduction) bool { return link == links[0] || link == links[len(links)-1] })
	for _, link := range st.chain {
		st.cite(link.cites...)
		st.given = union(st.given, link.given...)
	}
	shown := shownBy(st.chain)
	st.given = slices.DeleteFunc(st.given, func(given fact) bool { return slices.Contains(shown, given) })
	return st
}

package explain

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
)

// suppose returns a step that rules out one wrong placement, or nil if none is left or can be followed.
func (s *session) suppose(ctx context.Context, b *board) (*deduction, error) {
	right := s.possible
	if right == nil {
		right = s.solution
	}
	wrong := b.open()
	for l := range wrong {
		wrong[l] &^= right[l]
	}
	st, narrowest, err := b.refuteFlat(ctx, wrong)
	if st == nil && err == nil && narrowest.letter >= 0 {
		err = s.bounded(ctx, func(ctx context.Context) (err error) {
			st, err = b.refute(ctx, narrowest, true)
			return err
		})
	}
	if st != nil && st.lines() > mostLines {
		st, s.stuck = nil, true
	}
	if st == nil || err != nil {
		return nil, err
	}
	// The rules may have taken a detour. Try again with only the words of a core.
	core, err := s.core(ctx, b, st)
	if err != nil || len(core) == len(st.cites) {
		return st, err
	}
	leaner := newBoard(newRulebook(s.Problem, append(core, facesRule)), b.steps...)
	trimmed, err := leaner.refute(ctx, st.chain[0].shows[0], false)
	if trimmed != nil && trimmed.lines() <= st.lines() {
		return trimmed, nil
	}
	return st, err
}

// open returns the blocks that are left for the letters still to place.
func (b *board) open() problem.Placement {
	open := slices.Clone(b.may)
	for l, at := range b.at {
		if at >= 0 {
			open[l] = 0
		}
	}
	return open
}

// refuteFlat returns the shortest refutation of any of the wrong placements that nests
// no supposition, or nil. The placement with the fewest rivals is the one to try nesting on.
func (b *board) refuteFlat(ctx context.Context, wrong problem.Placement) (best *deduction, narrowest fact, err error) {
	narrowest.letter = -1
	for l, blocks := range wrong {
		for block := range blocks.All() {
			f := fact{letter(l), block, true}
			st, err := b.refute(ctx, f, false)
			if err != nil {
				return nil, narrowest, err
			}
			if st != nil && (best == nil || b.effort(st) < b.effort(best)) {
				best = st
			}
			if narrowest.letter < 0 || b.may[l].Len() < b.may[narrowest.letter].Len() {
				narrowest = f
			}
		}
	}
	return best, narrowest, nil
}

// effort ranks by length, and then prefers the letter that is nearest to being placed.
func (b *board) effort(st *deduction) int {
	return st.lines()*(len(b.Sizes)+1) + b.may[st.shows[0].letter].Len()
}

// refute follows a placement to a contradiction. Unless it may nest, it returns nil if the rules run out.
func (b *board) refute(ctx context.Context, f fact, nest bool) (*deduction, error) {
	trial := b.clone()
	for next := (&deduction{kind: assumption, shows: []fact{f}}); ; {
		trial.apply(next)
		if next.fails() {
			return conclude(f, trial.steps[len(b.steps):]), nil
		}
		work.Charge(ctx, letterWork*int64(len(b.at)))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next = trial.next(Medium)
		if next == nil && nest {
			var narrowest fact
			var err error
			next, narrowest, err = trial.refuteFlat(ctx, trial.open())
			if next == nil && err == nil && narrowest.letter >= 0 {
				next, err = trial.refute(ctx, narrowest, true)
			}
			if err != nil {
				return nil, err
			}
		}
		if next == nil {
			return nil, nil
		}
	}
}

// conclude makes a step of the links that the contradiction needs.
func conclude(f fact, links []*deduction) *deduction {
	st := &deduction{kind: supposition, shows: []fact{{f.letter, f.block, false}}}
	st.chain = essential(links, func(link *deduction) bool { return link == links[0] || link == links[len(links)-1] })
	for _, link := range st.chain {
		st.cite(link.cites...)
		for i, given := range link.given {
			if !slices.Contains(st.chain, link.needs[i]) && !slices.Contains(st.given, given) {
				st.given = append(st.given, given)
				st.needs = append(st.needs, link.needs[i])
			}
		}
	}
	return st
}

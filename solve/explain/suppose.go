package explain

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// suppose returns a step that rules out one wrong placement, or nil if none is left.
func (s *session) suppose(ctx context.Context, b *board) (*step, error) {
	wrong := make(problem.Placement, len(b.may))
	for l, may := range b.may {
		if b.at[l] < 0 {
			wrong[l] = may &^ s.possible[l]
		}
	}
	st, err := b.refuteOne(ctx, wrong)
	if st == nil || err != nil {
		return nil, err
	}
	// The rules may have taken a detour. Try again with only the words of a core.
	core, err := s.verifier.core(ctx, b, st)
	if err != nil || len(core) == len(st.cites) {
		return st, err
	}
	leaner := newBoard(newRulebook(s.Problem, append(core, facesRule)))
	for _, earlier := range b.steps {
		leaner.apply(earlier)
	}
	trimmed, err := leaner.refute(ctx, st.chain[0].shows[0], false)
	if trimmed != nil && trimmed.lines() <= st.lines() {
		return trimmed, nil
	}
	return st, err
}

// refuteOne returns the shortest flat refutation of any of the wrong
// placements. Only if there is none does it nest suppositions.
func (b *board) refuteOne(ctx context.Context, wrong problem.Placement) (*step, error) {
	var best *step
	narrowest := fact{letter: -1}
	for l, blocks := range wrong {
		for block := range blocks.All() {
			f := fact{letter(l), block, true}
			st, err := b.refute(ctx, f, false)
			if err != nil {
				return nil, err
			}
			if st != nil && (best == nil || b.effort(st) < b.effort(best)) {
				best = st
			}
			if narrowest.letter < 0 || b.may[l].Len() < b.may[narrowest.letter].Len() {
				narrowest = f
			}
		}
	}
	if best != nil || narrowest.letter < 0 {
		return best, nil
	}
	return b.refute(ctx, narrowest, true)
}

// effort ranks by length, and then prefers the letter that is nearest to being placed.
func (b *board) effort(st *step) int {
	return st.lines()*(len(b.Sizes)+1) + b.may[st.shows[0].letter].Len()
}

// refute follows a placement to a contradiction. Unless it may nest, it returns nil if the rules run out.
func (b *board) refute(ctx context.Context, f fact, nest bool) (*step, error) {
	trial := b.clone()
	for next := (&step{kind: assumption, shows: []fact{f}}); ; {
		trial.apply(next)
		if next.fails() {
			return conclude(f, trial.steps[len(b.steps):]), nil
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next = trial.next(Medium)
		if next == nil && nest {
			open := slices.Clone(trial.may)
			for l, at := range trial.at {
				if at >= 0 {
					open[l] = 0
				}
			}
			var err error
			next, err = trial.refuteOne(ctx, open)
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
func conclude(f fact, links []*step) *step {
	st := &step{kind: supposition, shows: []fact{{f.letter, f.block, false}}}
	st.chain = essential(links, func(link *step) bool { return link == links[0] || link == links[len(links)-1] })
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

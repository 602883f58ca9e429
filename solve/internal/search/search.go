// Package search solves block puzzles directly, without SAT. A file's name begins with the question that it answers:
//
//   - layout: one layout or all, where a letter is on one face. See [Any] and [Layouts].
//   - design: the same where letters repeat, as in a design. See also [Guess] and [Trim].
//   - count: how many there are, without listing them. See [Count].
//   - most: the layout that spells the most words. See [Wishlist].
//   - spell: a word on given blocks. See [Speller].
//
// The other files serve several: taking turns, counting work, matching, and the rarer rules.
package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

type (
	letter    = problem.Letter
	blocks    = problem.Blocks
	placement = problem.Placement
)

const noLetter letter = -1

// A strategy reports layouts, and returns true if it has reported them all.
// Each run starts afresh, and takes the same course.
type strategy struct {
	run      func(*meter) (exhausted bool)
	supports problem.Features
	share    int  // of the work
	once     bool // whether it reports each layout exactly once, given the time
}

// Layouts gives visit each layout once, until it returns false. The placement
// is only valid during the call. With repeats the layouts are full ones.
func Layouts(ctx context.Context, p *problem.Problem, seed uint64, visit func(problem.Placement) bool) error {
	goOn := true
	for one := range eachCase(ctx, p) {
		err := searchWith(ctx, one, true, strategiesFor(one, true, seed), func(on placement) bool {
			goOn = visit(on)
			return goOn
		})
		if err != nil || !goOn {
			return err
		}
	}
	return ctx.Err()
}

// Any returns one layout, which need not be full, or nil if there is none.
func Any(ctx context.Context, p *problem.Problem, seed uint64) (on problem.Placement, err error) {
	for one := range eachCase(ctx, p) {
		if len(one.Splits) > 0 && one.Repeats && one.Within(repeatsSearchSupports|problem.SplitWords) {
			on, err = anyBySplits(ctx, one, seed)
		} else {
			err = searchWith(ctx, one, false, strategiesFor(one, false, seed), keepFirst(&on))
		}
		if on != nil || err != nil {
			return on, err
		}
	}
	return nil, ctx.Err()
}

// StableLayouts is [Layouts] without repeats, in an order that no release may
// change, since the puzzle that a seed generates depends on it.
func StableLayouts(ctx context.Context, p *problem.Problem, visit func(problem.Placement) bool) error {
	return searchWith(ctx, p, true, strategiesWithoutRepeats(p, true, 0), visit)
}

func keepFirst(on *placement) func(placement) bool {
	return func(found placement) bool {
		*on = slices.Clone(found)
		return false
	}
}

// searchWith passes over the strategies that do not support the problem. Only
// the first is sure to finish, so plain backtracking stands in for that one.
func searchWith(
	ctx context.Context, p *problem.Problem, full bool, strategies []strategy, visit func(placement) bool,
) error {
	unfit := func(s strategy) bool { return !p.Within(s.supports) }
	if unfit(strategies[0]) {
		checker, err := puzzle.NewChecker(p.Puzzle)
		if err != nil {
			return err
		}
		plain := func(m *meter) bool { return searchPlainly(p, checker, full, m) }
		strategies[0] = strategy{run: plain, supports: ^problem.Features(0), share: 1, once: len(p.Elective) == 0}
	}
	return takeTurns(ctx, p, slices.DeleteFunc(strategies, unfit), visit)
}

// strategiesFor gives the search by sets the largest share, since it proves what the others cannot.
func strategiesFor(p *problem.Problem, full bool, seed uint64) []strategy {
	if !p.Repeats {
		return strategiesWithoutRepeats(p, false, seed)
	}
	paint := func(m *meter) bool { return newRepeatsSearch(p, full).run(m) }
	strategies := []strategy{{run: paint, supports: repeatsSearchSupports, share: 1}}
	if !full {
		local := func(m *meter) bool { return annealBySwaps(p, nil, seed, m) }
		strategies = append(strategies, strategy{run: local, supports: swapperSupports, share: 3})
	}
	if len(p.Sizes) <= mostWideBlocks {
		// Its layouts are not full, but it may still show that there is none.
		bySets := func(m *meter) bool { return searchBySets(p, full, m) }
		strategies = append(strategies, strategy{run: bySets, supports: setSearchSupports, share: 4})
	}
	return strategies
}

// strategiesWithoutRepeats, if stable, fixes the order of [StableLayouts], by the strategies,
// their shares and the work that they count. Exact cover has over half, since it
// decides the hardest puzzles. With short words it has little to list by, and backtracking takes its place.
func strategiesWithoutRepeats(p *problem.Problem, stable bool, seed uint64) []strategy {
	g := p.Graph()
	short := !stable && !isSpanned(p, g)
	backtrackShare, coverShare := 1, 8
	if short {
		backtrackShare, coverShare = coverShare, backtrackShare
	}
	backtrack := func(m *meter) bool { return newBacktracker(p, g, short).run(m) }
	cover := func(m *meter) bool { return coverByBlocks(p, g, m) }
	restart := func(m *meter) bool { return newBacktracker(p, g, short).runWithRestarts(m) }
	local := func(m *meter) bool { return newBreakout(p, g, seed).run(m) }
	return []strategy{
		{run: backtrack, supports: backtrackerSupports, share: backtrackShare, once: true},
		{run: cover, supports: candidatesSupport, share: coverShare},
		{run: restart, supports: backtrackerSupports, share: 3},
		{run: local, supports: breakoutSupports, share: 3},
	}
}

// CanGuess reports whether there is a local search for the problem.
func CanGuess(p *problem.Problem) bool {
	if p.Except > 0 && len(p.Splits) > 0 { // an exception must fail by every split
		return false
	}
	p = oneWay(p, nil)
	if p.Repeats {
		return p.Within(swapperSupports)
	}
	return p.Within(breakoutSupports) && len(p.Faces) <= p.Room()
}

// Guess tries local search for the given work, and returns a layout or nil.
// With repeats it starts from near, which may be nil.
func Guess(ctx context.Context, p *problem.Problem, near problem.Placement, seed uint64, work int64) problem.Placement {
	if !CanGuess(p) {
		return nil
	}
	var on placement
	tiled := near
	if p.Owned != nil {
		tiled = withPainted(p, near)
	} else if seed%untiledEvery == untiledEvery-1 {
		tiled = p.Untiled()
	}
	within(ctx, work, func(m *meter) {
		m.found = keepFirst(&on)
		if p := oneWay(p, tiled); p.Repeats {
			annealBySwaps(p, near, seed, m)
		} else {
			newBreakout(p, p.Graph(), seed).run(m)
		}
	})
	return on
}

func newRandom(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// pick returns one block of the set at random.
func pick(random *rand.Rand, s blocks) int {
	for range random.IntN(s.Len()) {
		s &= s - 1
	}
	return s.First()
}

package search

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
)

// The search is a fixed series of annealing runs, each a little longer than the
// last. Cores take the runs in turn, but results count in the series' order, so
// the answer does not depend on how many cores there are.

// An Attempt is a placement, and the weight that it spells.
type Attempt struct {
	On    problem.Placement
	Score int64
}

// oneWay returns the list with one split for each optional word: that which a placement is nearest to.
func (c *Wishlist) oneWay(on placement) *Wishlist {
	one := *c
	one.Problem = oneWay(c.Problem, c.Start)
	one.Optional = nearest(c.Problem, c.Optional, c.Choices, on)
	return &one
}

// Trim returns a placement on owned blocks without the new faces that no spelled word needs.
func (c *Wishlist) Trim(on problem.Placement) problem.Placement {
	wished := oneWay(c.Problem, on)
	wished.Words = slices.Concat(wished.Words, c.oneWay(on).Optional)
	return TrimNew(wished, on)
}

func (c *Wishlist) steps(run int) int {
	faces := c.Room()
	if c.Owned != nil {
		faces = c.BlankFaces()
	}
	first := firstSteps * min(faces, len(c.Sizes)*len(c.Faces))
	doublings := min(run/runsPerDoubling, mostDoublings)
	return first << doublings * (runsPerDoubling + run%runsPerDoubling) / runsPerDoubling
}

type series struct {
	sync.Mutex
	started  int
	finished map[int]Attempt // runs that wait for an earlier one
	counted  int
	best     Attempt // of the counted runs
	bestRun  int
	record   Attempt // of all runs, ended or not
	settled  bool
}

// Anneal runs the series until all is spelled, ctx ends or the work is done. Unless that is endless,
// it also settles for the best once longer runs have stopped helping.
func (c *Wishlist) Anneal(ctx context.Context, seed uint64, amount int64, progress func(int64)) Attempt {
	s := &series{finished: map[int]Attempt{}, best: Attempt{Score: math.MinInt64}, record: c.Attempt(c.Start)}
	_ = work.Within(ctx, amount, func(ctx context.Context) error { // whatever ends it, there is a best so far
		c.runSeries(ctx, s, seed, amount == work.Endless, progress)
		return nil
	})
	if s.settled {
		return s.best
	}
	return c.Attempt(s.record.On)
}

func (c *Wishlist) runSeries(ctx context.Context, s *series, seed uint64, endless bool, progress func(int64)) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// A run knows one split of each word, so with tiles every other run does without them.
	variants := []*Wishlist{c.oneWay(c.Painted)}
	if len(c.Choices) > 0 {
		variants = append(variants, c.oneWay(c.Untiled()))
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var annealers []*annealer
			for _, variant := range variants {
				annealers = append(annealers, newAnnealer(variant))
			}
			for ctx.Err() == nil {
				run := s.nextRun()
				annealer := annealers[run%len(annealers)]
				var own Attempt
				annealer.Run(ctx, seed, uint64(run), c.steps(run), func(on problem.Placement, score int64) {
					own = Attempt{append(own.On[:0], on...), score}
					s.offer(own, progress)
				})
				if len(c.Choices) > 0 && ctx.Err() == nil {
					own = c.Attempt(own.On)
					s.offer(own, progress)
				}
				if ctx.Err() == nil && s.finish(ctx, c, run, own, annealer.stepCost(), endless) {
					stop()
				}
			}
		})
	}
	workers.Wait()
}

// Attempt scores a placement.
func (c *Wishlist) Attempt(on problem.Placement) Attempt {
	a := Attempt{On: on}
	for w, short := range Shortages(nearest(c.Problem, c.Optional, c.Choices, on), on) {
		if short == 0 {
			a.Score += c.Weights[w]
		}
	}
	return a
}

func (s *series) nextRun() int {
	s.Lock()
	defer s.Unlock()
	s.started++
	return s.started - 1
}

func (s *series) offer(a Attempt, progress func(int64)) {
	s.Lock()
	defer s.Unlock()
	if a.Score > s.record.Score {
		s.record = Attempt{slices.Clone(a.On), a.Score}
		progress(a.Score)
	}
}

// finish counts the runs that are next in order, and reports whether the search is over.
func (s *series) finish(ctx context.Context, c *Wishlist, run int, result Attempt, stepCost int64, endless bool) bool {
	s.Lock()
	defer s.Unlock()
	s.finished[run] = result
	for next, ok := s.finished[s.counted]; ok && !s.settled; next, ok = s.finished[s.counted] {
		delete(s.finished, s.counted)
		if next.Score > s.best.Score {
			s.best, s.bestRun = next, s.counted
		}
		work.Charge(ctx, int64(c.steps(s.counted))*stepCost)
		s.settled = s.best.Score == c.Total || !endless && s.counted-s.bestRun >= idleRuns || ctx.Err() != nil
		s.counted++
	}
	return s.settled
}

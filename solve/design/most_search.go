package design

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
)

// The search is a fixed series of annealing runs, each a little longer than the
// last. Cores take the runs in turn, but results count in the series' order, so
// the answer does not depend on how many cores there are.

const (
	firstSteps      = 30                  // for each face: enough to try most letters on it
	mostDoublings   = 14                  // so that a run ends within minutes, and counts
	runsPerDoubling = 6                   // so that no length is judged by one run's luck
	patience        = 4 * runsPerDoubling // runs without a better layout before the search stops
	mostWork        = 60e9                // in the search's units of very roughly a nanosecond
)

func (c *contest) steps(run int) int {
	faces := c.Room()
	if c.owned != nil {
		faces = c.extension.BlankFaces()
	}
	first := firstSteps * min(faces, len(c.Sizes)*len(c.Faces))
	doublings := min(run/runsPerDoubling, mostDoublings)
	return first << doublings * (runsPerDoubling + run%runsPerDoubling) / runsPerDoubling
}

type series struct {
	sync.Mutex
	started  int
	finished map[int]attempt // runs that wait for an earlier one
	counted  int
	work     float64
	best     attempt // of the counted runs
	bestRun  int
	record   attempt // of all runs, ended or not
	settled  bool
}

// anneal runs the series until it settles, or if endless, until ctx ends or all is spelled.
func (c *contest) anneal(ctx context.Context, seed uint64, endless bool, progress func(int64)) attempt {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &series{finished: map[int]attempt{}, best: attempt{score: math.MinInt64}, record: c.attempt(c.Start)}
	// A run knows one split of each word, so with tiles every other run does without them.
	variants := []*search.Contest{c.oneWay(c.Painted)}
	if len(c.choices) > 0 {
		variants = append(variants, c.oneWay(c.Untiled()))
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var annealers []*search.Annealer
			for _, variant := range variants {
				annealers = append(annealers, search.NewAnnealer(variant))
			}
			for ctx.Err() == nil {
				run := s.nextRun()
				annealer := annealers[run%len(annealers)]
				var own attempt
				annealer.Run(ctx, seed, uint64(run), c.steps(run), func(on problem.Placement, score int64) {
					own = attempt{append(own.on[:0], on...), score}
					s.offer(own, progress)
				})
				if len(c.choices) > 0 {
					own = c.attempt(own.on)
					s.offer(own, progress)
				}
				if ctx.Err() == nil && s.finish(c, run, own, annealer.StepCost(), endless) {
					stop()
				}
			}
		})
	}
	workers.Wait()
	if s.settled {
		return s.best
	}
	return c.attempt(s.record.on)
}

func (c *contest) attempt(on problem.Placement) attempt {
	a := attempt{on: on}
	for w, spelled := range c.oneWay(on).Spelled(on) {
		if spelled {
			a.score += c.Weights[w]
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

func (s *series) offer(a attempt, progress func(int64)) {
	s.Lock()
	defer s.Unlock()
	if a.score > s.record.score {
		s.record = attempt{slices.Clone(a.on), a.score}
		progress(a.score)
	}
}

// finish counts the runs that are next in order, and reports whether the search is over.
func (s *series) finish(c *contest, run int, result attempt, stepCost int64, endless bool) bool {
	s.Lock()
	defer s.Unlock()
	s.finished[run] = result
	for next, ok := s.finished[s.counted]; ok && !s.settled; next, ok = s.finished[s.counted] {
		delete(s.finished, s.counted)
		if next.score > s.best.score {
			s.best, s.bestRun = next, s.counted
		}
		s.work += float64(c.steps(s.counted)) * float64(stepCost)
		s.settled = s.best.score == c.total || !endless && (s.counted-s.bestRun >= patience || s.work > mostWork)
		s.counted++
	}
	return s.settled
}

package search

import (
	"context"
	"slices"
	"sync"
)

// What a strategy does in each turn depends on nothing but the problem, and a
// branch of listing or cover only on the choices above it. So other cores can do them
// early, and record the work that they count and the layouts that they find.
// Played back in order, the records give just the search of one core.

// A crew is goroutines that end together.
type crew struct {
	sync.WaitGroup
	ctx    context.Context
	cancel func()
}

func newCrew() *crew {
	ctx, cancel := context.WithCancel(context.Background())
	return &crew{ctx: ctx, cancel: cancel}
}

func (c *crew) stop() {
	c.cancel()
	c.Wait()
}

// send reports whether the crew goes on.
func send[T any](c *crew, to chan<- T, value T) bool {
	select {
	case to <- value:
		return c.ctx.Err() == nil
	case <-c.ctx.Done():
		return false
	}
}

// A turnRecord is what a strategy did in one turn.
type turnRecord struct {
	found   []placement
	outcome outcome
}

// runAhead starts the strategy again on its own goroutine, and from now on
// plays back its turns. Its coroutine cannot move there instead, since that is
// fatal if the caller has locked its thread.
func (r *runner) runAhead(found func(placement) bool, cores int) {
	r.stop()
	c, batches, taken := newCrew(), make(chan []turnRecord, batchesAhead), r.taken
	c.Go(func() { recordTurns(c, r.strategy, cores, taken, batches) })
	var batch []turnRecord
	r.stop = c.stop
	r.takeTurn = func() (outcome, bool) {
		if len(batch) == 0 {
			batch = <-batches
		}
		turn := batch[0]
		batch = batch[1:]
		for _, on := range turn.found {
			if !found(on) {
				break
			}
		}
		return turn.outcome, true
	}
}

// recordTurns sends all turns but those already taken.
func recordTurns(c *crew, s strategy, cores, taken int, batches chan<- []turnRecord) {
	var found []placement
	keep := func(on placement) bool {
		found = append(found, slices.Clone(on))
		return true
	}
	var batch []turnRecord
	for last := range s.turns(keep, cores) {
		if taken <= 0 {
			batch = append(batch, turnRecord{found, last})
		}
		found, taken = nil, taken-1
		if len(batch) == turnsInBatch || last != paused {
			send(c, batches, batch)
			batch = nil
		}
		if c.ctx.Err() != nil {
			return
		}
	}
}

// A stretch is some work of a branch, and the layout that it led to, if any.
type stretch struct {
	work  int
	found placement
}

// A job is a branch to run, and where to record it.
type job struct {
	branch int
	record chan stretch
}

// splits reports whether a node has branches enough to keep the cores busy, and
// is near enough to the root for those to be long.
func (m *meter) splits(depth, branches int) bool {
	return m.cores > 1 && depth <= deepestSplit && branches >= fewestBranches
}

// split has the effect on m of running branches 0 to n−1 in order. It calls
// newWorker once on each core, with the meter that that core's branches must use.
func (m *meter) split(n int, newWorker func(*meter) (run func(branch int))) {
	c, jobs := newCrew(), make(chan job, branchesAhead)
	defer c.stop()
	defer close(jobs)
	for range min(m.cores, n) {
		c.Go(func() { recordBranches(c, jobs, newWorker) })
	}
	records := make([]chan stretch, 0, n)
	for branch := range n {
		for len(records) < min(n, branch+branchesAhead) {
			record := make(chan stretch, layoutsAhead)
			jobs <- job{len(records), record}
			records = append(records, record)
		}
		for s := range records[branch] {
			if m.spend(s.work) && s.found != nil {
				m.report(s.found)
			}
			if m.stopped {
				return
			}
		}
		records[branch] = nil
	}
}

// recordBranches runs jobs with a meter that writes to their records.
func recordBranches(c *crew, jobs <-chan job, newWorker func(*meter) (run func(branch int))) {
	var current job
	m, granted := new(meter), 0 // since the last stretch
	endStretch := func(found placement) bool {
		work := granted - m.left
		granted = m.left
		return send(c, current.record, stretch{work, found})
	}
	m.found = func(on placement) bool { return endStretch(slices.Clone(on)) }
	m.refill = func() bool {
		// The other strategies wait for news of this work, but only once the branch is played back.
		if len(current.record) == 0 {
			endStretch(nil)
		}
		granted += workSlice
		m.left += workSlice
		return c.ctx.Err() == nil
	}
	run := newWorker(m)
	for current = range jobs {
		if !m.stopped {
			run(current.branch)
			m.stopped = !endStretch(nil)
		}
		close(current.record)
	}
}

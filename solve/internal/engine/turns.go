package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// turns is direct search with a SAT solver as its rival. The rival works ahead on a goroutine of its own,
// and records its work and its layouts. These are played back as direct search does as much, so
// counted work decides which of the two is first, and not the clock or the number of cores.
type turns struct {
	*Engine
	rival       func(*Engine, context.Context, question, Visitor) error
	headStart   int64 // the work that direct search does first
	mostLayouts int   // past which it goes on alone
}

// A stretch is some work of the rival's, or a layout, or its end.
type stretch struct {
	work   int64
	layout puzzle.Layout
	ended  bool
	err    error
}

// take lists by both methods until either has been through all. If the rival fails, direct search goes on alone.
func (e turns) take(outer context.Context, q question, visit Visitor) error {
	ctx, stop := context.WithCancel(outer)
	aside := *e.Engine // whose time is spent beside that of direct search, and so is not added to it
	aside.Stats = &Stats{}
	defer func() { e.Stats.measure(aside.Stats.Vars, aside.Stats.Clauses) }()
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	record := make(chan stretch, stretchesAhead)
	start := sync.OnceFunc(func() {
		e.Stats.credit(e.Solver.Name)
		running.Go(func() { e.runRival(ctx, &aside, q, record) })
	})

	// Until the rival is dismissed, either may find a layout that the other has shown.
	seen, rivalled, helped, over := map[string]bool{}, true, false, false
	once := func(layout puzzle.Layout) bool {
		var key string
		if rivalled || helped {
			key = q.Key(q.Placement(layout))
		}
		over = over || !seen[key] && !visit(layout)
		if rivalled {
			seen[key] = true
			rivalled = len(seen) <= e.mostLayouts
		}
		return !over
	}
	lead := -e.headStart // of direct search
	err := e.bySearch(work.Watched(work.Sharing(ctx), func(amount int64) {
		for lead += amount; lead > 0 && rivalled && !over && ctx.Err() == nil; {
			start()
			select {
			case s := <-record:
				work.Charge(ctx, s.work)
				lead, rivalled, over = lead-s.work, !s.ended, s.ended && s.err == nil
				helped = helped || s.layout != nil
				if over || s.layout != nil && !once(s.layout) {
					stop()
				}
			case <-ctx.Done():
			}
		}
	}), q, once)
	if over {
		return nil
	}
	return err
}

func (e turns) runRival(ctx context.Context, aside *Engine, q question, record chan<- stretch) {
	send := func(s stretch) bool {
		select {
		case record <- s:
		case <-ctx.Done():
		}
		return ctx.Err() == nil
	}
	ahead := work.Deferred(ctx, func(amount int64) { send(stretch{work: amount}) })
	err := e.rival(aside, ahead, q, func(layout puzzle.Layout) bool {
		return send(stretch{work: rivalLayoutWork, layout: layout})
	})
	send(stretch{ended: true, err: cmp.Or(err, ctx.Err())})
}

// soleBySAT is a rival that answers only where there is one answer: no layout, or
// just one. So the layouts, and their order, are always those of direct search.
func (e *Engine) soleBySAT(ctx context.Context, q question, visit Visitor) error {
	var found []puzzle.Layout
	err := e.bySAT(ctx, q, func(layout puzzle.Layout) bool {
		found = append(found, layout)
		return len(found) == 1
	})
	switch {
	case len(found) > 1 || len(found) == 1 && q.anyOne:
		return errors.New("there may be several layouts")
	case len(found) == 1 && err == nil:
		visit(found[0])
	}
	return err
}

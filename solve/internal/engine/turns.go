package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// turns is direct search with a SAT solver as its rival. The rival works ahead on a goroutine of its own,
// and records its work and its layouts. These are played back as direct search does as much, so
// counted work decides which of the two is first, and not the clock or the number of cores.
type turns struct {
	direct      direct
	rival       method
	name        string // of the rival
	headStart   int64  // the work that direct search does first
	mostLayouts int    // past which it goes on alone
}

// A stretch is some work of the rival's, or a layout, or its end.
type stretch struct {
	work   int64
	layout puzzle.Layout
	ended  bool
	err    error
}

// A lister is one method's way to visit the layouts that answer a question.
type lister func(context.Context, method, Visitor) error

func (e turns) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	return e.take(ctx, p, visit, func(ctx context.Context, m method, visit Visitor) error {
		return m.Layouts(ctx, p, visit)
	})
}

func (e turns) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (first puzzle.Layout, _ error) {
	keep := func(layout puzzle.Layout) bool {
		first = layout
		return false
	}
	err := e.take(ctx, p, keep, func(ctx context.Context, m method, visit Visitor) error {
		layout, err := m.First(ctx, p, apart)
		if layout != nil {
			visit(layout)
		}
		return err
	})
	return first, err
}

// take lists by both methods until either has been through all. If the rival fails, direct search goes on alone.
func (e turns) take(outer context.Context, p *problem.Problem, visit Visitor, list lister) error {
	ctx, stop := context.WithCancel(outer)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	record := make(chan stretch, stretchesAhead)
	start := sync.OnceFunc(func() {
		e.direct.stats.Credit(e.name)
		running.Go(func() { e.runRival(ctx, list, record) })
	})

	// Until the rival is dismissed, either may find a layout that the other has shown.
	seen, rivalled, helped, over := map[string]bool{}, true, false, false
	once := func(layout puzzle.Layout) bool {
		var key string
		if rivalled || helped {
			key = p.Key(p.Placement(layout))
		}
		over = over || !seen[key] && !visit(layout)
		if rivalled {
			seen[key] = true
			rivalled = len(seen) <= e.mostLayouts
		}
		return !over
	}
	lead := -e.headStart // of direct search
	err := list(work.Watched(work.Sharing(ctx), func(amount int64) {
		for lead += amount; lead > 0 && rivalled && !over && ctx.Err() == nil; {
			start()
			select {
			case s := <-record:
				work.Charge(ctx, s.work/rivalDiscount)
				lead, rivalled, over = lead-s.work/rivalDiscount, !s.ended, s.ended && s.err == nil
				helped = helped || s.layout != nil
				if over || s.layout != nil && !once(s.layout) {
					stop()
				}
			case <-ctx.Done():
			}
		}
	}), e.direct, once)
	if over {
		return nil
	}
	return err
}

func (e turns) runRival(ctx context.Context, list lister, record chan<- stretch) {
	send := func(s stretch) bool {
		select {
		case record <- s:
		case <-ctx.Done():
		}
		return ctx.Err() == nil
	}
	ahead := work.Deferred(ctx, func(amount int64) { send(stretch{work: amount}) })
	err := list(ahead, e.rival, func(layout puzzle.Layout) bool {
		return send(stretch{work: rivalLayoutWork, layout: layout})
	})
	send(stretch{ended: true, err: cmp.Or(err, ctx.Err())})
}

// sole is a rival that answers only where there is one answer: no layout, or
// just one. So the layouts, and their order, are always those of direct search.
type sole struct{ method }

var errSeveral = errors.New("there may be several layouts")

func (s sole) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	var found []puzzle.Layout
	err := s.method.Layouts(ctx, p, func(layout puzzle.Layout) bool {
		found = append(found, layout)
		return len(found) == 1
	})
	if len(found) > 1 {
		return errSeveral
	}
	if len(found) == 1 && err == nil {
		visit(found[0])
	}
	return err
}

func (s sole) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	layout, err := s.method.First(ctx, p, apart)
	if layout != nil {
		return nil, errSeveral
	}
	return nil, err
}

package search

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
)

// A sighting is a layout and the work that was counted before it.
type sighting struct {
	key  string
	work int
}

func TestSplitListingAndCoverCountAndFindTheSame(t *testing.T) {
	for name, c := range map[string]struct {
		shortest, words int
	}{
		"twins": {6, 10},
	} {
		p := parse(t, planted(newRandom(1, 0), 6, 6, c.shortest, c.shortest, c.words).String())
		for _, limit := range []int{20, 1e4} {
			run := func(cores int) (seen []sighting) {
				m := &meter{left: 1 << 30, cores: cores, refill: func() bool { return false }}
				m.found = func(on placement) bool {
					seen = append(seen, sighting{p.Key(on), m.left})
					return len(seen) < limit
				}
				coverByBlocks(p, p.Graph(), m)
				return seen
			}
			if one, four := run(1), run(4); len(one) < 20 || !slices.Equal(one, four) {
				t.Errorf("%s: %d layouts on one core differ from %d on four", name, len(one), len(four))
			}
		}
	}
}

// listOn also returns how many layouts came after the search had spread over the cores.
func listOn(t *testing.T, cores int, p *problem.Problem, limit int) (keys []string, late int) {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	buffers := map[*blocks]bool{} // a strategy has one, but what is played back is a copy
	err := Layouts(t.Context(), p, 1, func(on placement) bool {
		keys = append(keys, p.Key(on))
		const strategies = 4
		buffers[&on[0]] = true
		if len(buffers) > strategies {
			late++
		}
		return len(keys) < limit
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys, late
}

func TestSameOrderOnAnyNumberOfCores(t *testing.T) {
	p := parse(t, planted(newRandom(1, 0), 8, 8, 3, 3, 245).String())
	one, lateOnOne := listOn(t, 1, p, 40_000)
	four, late := listOn(t, 4, p, 40_000)
	if !slices.Equal(one, four) {
		t.Errorf("%d layouts on one core differ from %d on four", len(one), len(four))
	}
	if lateOnOne > 0 || late == 0 || late == len(four) {
		t.Errorf("of %d layouts, %d came from other goroutines on one core and %d on four", len(one), lateOnOne, late)
	}
}

func TestSpreadSearchEndsWithItsContext(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endless := func(m *meter) {
		for !m.stopped {
			m.spend(1000)
		}
	}
	run := func(m *meter) bool {
		if m.cores == 1 {
			endless(m)
			return false
		}
		m.split(100, func(m *meter) func(int) {
			cancel()
			return func(int) { endless(m) }
		})
		return true
	}
	err := takeTurns(ctx, nil, []strategy{{run: run, share: 1}}, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

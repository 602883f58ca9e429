package suite

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// A wishlist is a dictionary, and the count that plain annealing is known to reach.
type wishlist struct {
	*problem.Problem
	entries []design.Entry
	target  int
}

func (s *Suite) wishlists() (wishlists []wishlist, _ error) {
	known := []struct{ shortest, blocks, target int }{{4, 4, 960}, {1, 6, 10642}}
	for _, c := range known[:s.byScale(0, 1, 2)] {
		words := s.commonWords(c.shortest, c.blocks)
		p, err := problem.New(&puzzle.Puzzle{Blocks: c.blocks, Repeats: true, Words: words})
		if err != nil {
			return nil, err
		}
		entries := make([]design.Entry, len(words))
		for i, w := range words {
			entries[i] = design.Entry{Word: w, Weight: 1}
		}
		wishlists = append(wishlists, wishlist{p, entries, c.target})
	}
	return wishlists, nil
}

func (c wishlist) spelled(layout puzzle.Layout) (n float64) {
	for _, e := range c.entries {
		if _, refusal := layout.Spell(e.Word.LettersWith(nil)); refusal == nil {
			n++
		}
	}
	return n
}

// most runs the command to its own end, and gives as its value the words spelled.
func (s *Suite) most(context.Context) (instances []instance, _ error) {
	wishlists, err := s.wishlists()
	for _, c := range wishlists {
		in := instance{name: fmt.Sprint(len(c.entries), "-words")}
		var list strings.Builder
		for _, e := range c.entries {
			list.WriteString(string(e.Word) + "\n")
		}
		path := s.file(in.name+".txt", list.String())
		countSpelled := func(row *Row, o bench.Outcome) error {
			layout, err := puzzle.ParseLayout(o.Stdout, nil)
			row.Value = c.spelled(layout)
			return err
		}
		in.entrants = slow(s.entrants([]solver{byDefault}, countSpelled,
			"design", "--most", "--blocks", strconv.Itoa(len(c.Sizes)), "--dict", path, "--seed", fmt.Sprint(s.Seed)))
		instances = append(instances, in)
	}
	return instances, err
}

// mostTarget times both searches to the known count, inside this process, which alone can see that moment.
func (s *Suite) mostTarget(context.Context) (instances []instance, _ error) {
	wishlists, err := s.wishlists()
	for _, c := range wishlists {
		// Plain annealing takes half a minute on six cubes.
		for n := range map[int]int{4: 3, 6: 1}[len(c.Sizes)] {
			seed := s.Seed + uint64(n)
			ours := func(ctx context.Context) (puzzle.Layout, error) { return c.reach(ctx, seed) }
			plain := func(ctx context.Context) (puzzle.Layout, error) {
				return peers.PlainAnnealing(ctx, c.Problem, c.target, seed), nil
			}
			instances = append(instances, instance{
				name:     fmt.Sprintf("%d-words-s%d", len(c.entries), seed),
				entrants: slow([]entrant{c.entrant(byDefault.name, ours), c.entrant("plain-annealing", plain)}),
			})
		}
	}
	return instances, err
}

func (c wishlist) entrant(solver string, search func(context.Context) (puzzle.Layout, error)) entrant {
	return entrant{solver: solver, inline: func(ctx context.Context, row *Row) error {
		start := time.Now()
		layout, err := search(ctx)
		row.Seconds = time.Since(start).Seconds()
		row.Value = c.spelled(layout)
		if err == nil && row.Value < float64(c.target) {
			return fmt.Errorf("the checker counts only %g words", row.Value)
		}
		return err
	}}
}

func (c wishlist) reach(ctx context.Context, seed uint64) (puzzle.Layout, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	blocks := &puzzle.Puzzle{Blocks: len(c.Sizes), Repeats: true}
	score, err := design.Most(ctx, blocks, c.entries, solve.Options{Seed: seed}, func(weight float64) {
		if weight >= float64(c.target) {
			stop()
		}
	})
	return score.Layout, err
}

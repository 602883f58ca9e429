// Package slip looks for the typing mistake in a puzzle that has no layout. Begin with [Find].
package slip

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Change puts a word of the dictionary in place of one that differs from it in one letter.
type Change struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// A Report says what would mend a puzzle, in the order of its words. They are in capitals.
type Report struct {
	Droppable []string `json:"droppable"` // each leaves a layout if it alone is dropped
	Changes   []Change `json:"changes"`   // each leaves exactly one layout
	// Complete is false if the search was stopped, so that there may be more of either.
	Complete bool `json:"complete"`
}

const (
	// A layout is mostly found far sooner than its absence is proved. So each question has little
	// work at first, and those that it leaves open are asked again, after all the others, with more.
	firstWork, growth = 10_000_000, 4
	// Each question first reads the puzzle anew, which takes about this much, and this for each word.
	readingWork, wordWork = 50_000, 2_000
)

// Find takes a puzzle with no layout. A nil dictionary means a built-in list of English words.
// On a large puzzle it can take very long. With an error, what the report holds is still true.
func Find(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word) (Report, error) {
	compiled, err := problem.New(p)
	if err != nil {
		return Report{}, err
	}
	f := &finder{puzzle: *p, monotone: compiled.Within(problem.Narrowing), found: make([]Report, len(p.Words))}
	f.puzzle.Blocks = len(compiled.Sizes) // dropping the longest word leaves its block
	f.open = []func(){func() { f.drop(ctx, 0, len(p.Words)) }}
	for f.work = firstWork; len(f.open) > 0 && f.err == nil; f.work *= growth {
		f.round(ctx, dictionary)
	}
	r := Report{[]string{}, []Change{}, f.err == nil}
	for _, found := range f.found {
		r.Droppable, r.Changes = append(r.Droppable, found.Droppable...), append(r.Changes, found.Changes...)
	}
	return r, f.err
}

type finder struct {
	puzzle   puzzle.Puzzle
	monotone bool
	work     int64    // for each question of this round
	open     []func() // the questions for the next
	suspects []int    // the words that a change might mend, and whose changes are not tried yet
	found    []Report // by word
	err      error    // that stopped the search; no question is asked after it
}

func (f *finder) round(ctx context.Context, dictionary []puzzle.Word) {
	open := f.open
	f.open, f.suspects = nil, nil
	for _, ask := range open {
		ask()
	}
	if len(f.suspects) == 0 || f.err != nil {
		return
	}
	if dictionary == nil {
		dictionary = english.All()
	}
	var near map[int][]puzzle.Word
	near, f.err = neighbours(ctx, f.puzzle.Words, f.suspects, dictionary)
	for _, i := range f.suspects {
		for _, to := range near[i] {
			f.change(ctx, i, to)
		}
	}
}

// drop tries the words from start to end. If there is no layout without
// all of them, there is none without one, so halving clears a long list quickly.
func (f *finder) drop(ctx context.Context, start, end int) {
	halve := func() {
		f.drop(ctx, start, (start+end)/2)
		f.drop(ctx, (start+end)/2, end)
	}
	if start == end || f.err != nil {
		return
	}
	if end-start > 1 && !f.monotone {
		halve()
		return
	}
	f.ask(ctx, slices.Concat(f.puzzle.Words[:start], f.puzzle.Words[end:]), 1, func(r solve.Result) {
		switch {
		case r.Count == 0 && f.monotone:
		case end-start > 1:
			halve()
		case r.Count > 0:
			f.found[start].Droppable = []string{f.puzzle.Words[start].String()}
			fallthrough
		default:
			f.suspects = append(f.suspects, start)
		}
	})
}

func (f *finder) change(ctx context.Context, i int, to puzzle.Word) {
	words := slices.Clone(f.puzzle.Words)
	words[i] = to
	f.ask(ctx, words, 2, func(r solve.Result) {
		if r.Unique() {
			f.found[i].Changes = append(f.found[i].Changes, Change{f.puzzle.Words[i].String(), to.String()})
		}
	})
}

// ask counts, up to a limit, the layouts with other words. It hands on the result in the round whose work is enough.
func (f *finder) ask(ctx context.Context, words []puzzle.Word, limit int, then func(solve.Result)) {
	if f.err != nil {
		return
	}
	work.Charge(ctx, readingWork+wordWork*int64(len(words)))
	variant := f.puzzle
	variant.Words = words
	var r solve.Result
	err := work.Within(ctx, f.work, func(ctx context.Context) (err error) {
		if variant.Validate() == nil { // or else nothing is left to place, or there is a letter too many for the limits
			r, err = solve.Solve(ctx, &variant, limit, solve.Options{}.InBulk())
		}
		return err
	})
	switch {
	case errors.Is(err, work.ErrSpent):
		f.open = append(f.open, func() { f.ask(ctx, words, limit, then) })
	case err != nil && !errors.Is(err, puzzle.ErrNoSolution):
		f.err = err
	default:
		then(r)
		f.err = cmp.Or(f.err, ctx.Err())
	}
}

// Package slip looks for the typing mistake in a puzzle that has no layout. Begin with [Find].
package slip

import (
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
	// Complete is false if the work ran out first, so that there may be more of either.
	Complete bool `json:"complete"`
}

const (
	// allWork is about a second at worst, and many times what a puzzle of four cubes needs.
	allWork = 200_000_000
	// questionWork keeps one hard question from using up the work of the easy ones after it.
	// It is too short for a search to spread over the cores, which repeats work.
	questionWork = allWork / 8
	// Each question first reads the puzzle anew, which takes about this much, and this for each word.
	readingWork, wordWork = 50_000, 2_000
)

// Find takes a puzzle with no layout. A nil dictionary means a built-in list
// of English words. It counts its work, so the
// report is the same on every machine. With an error, what it holds is still true.
func Find(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word) (Report, error) {
	return find(ctx, p, dictionary, allWork)
}

func find(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word, budget int64) (Report, error) {
	compiled, err := problem.New(p)
	if err != nil {
		return Report{}, err
	}
	f := &finder{Report: Report{[]string{}, []Change{}, true}, puzzle: *p}
	f.monotone = compiled.Within(problem.Narrowing)
	f.puzzle.Blocks = len(compiled.Sizes) // dropping the longest word leaves its block
	err = work.Within(ctx, budget, func(ctx context.Context) error {
		if err := f.dropWords(ctx, 0, len(p.Words)); err != nil {
			return err
		}
		return f.changeWords(ctx, dictionary)
	})
	f.Complete = f.Complete && err == nil
	if errors.Is(err, work.ErrSpent) {
		return f.Report, nil
	}
	return f.Report, err
}

type finder struct {
	Report
	puzzle   puzzle.Puzzle
	monotone bool
	suspects []int // the words that a change might mend
}

// dropWords tries the words from start to end. If there is no layout without
// all of them, there is none without one, so halving clears a long list quickly.
func (f *finder) dropWords(ctx context.Context, start, end int) error {
	if start == end {
		return nil
	}
	single := end-start == 1
	if single || f.monotone {
		r, sure, err := f.solve(ctx, slices.Concat(f.puzzle.Words[:start], f.puzzle.Words[end:]), 1)
		if err != nil || f.monotone && sure && r.Count == 0 {
			return err
		}
		if single {
			f.suspects = append(f.suspects, start)
			f.Complete = f.Complete && sure
			if r.Count > 0 {
				f.Droppable = append(f.Droppable, f.puzzle.Words[start].String())
			}
			return nil
		}
	}
	middle := (start + end) / 2
	if err := f.dropWords(ctx, start, middle); err != nil {
		return err
	}
	return f.dropWords(ctx, middle, end)
}

func (f *finder) changeWords(ctx context.Context, dictionary []puzzle.Word) error {
	if len(f.suspects) == 0 {
		return nil
	}
	if dictionary == nil {
		dictionary = english.All()
	}
	neighbours, err := neighbours(ctx, f.puzzle.Words, f.suspects, dictionary)
	if err != nil {
		return err
	}
	for _, i := range f.suspects {
		words := slices.Clone(f.puzzle.Words)
		for _, words[i] = range neighbours[i] {
			r, sure, err := f.solve(ctx, words, 2)
			if err != nil {
				return err
			}
			f.Complete = f.Complete && sure
			if sure && r.Unique() {
				f.Changes = append(f.Changes, Change{f.puzzle.Words[i].String(), words[i].String()})
			}
		}
	}
	return nil
}

// solve counts, up to a limit, the layouts with other words. It is not sure if this question's work ran out.
func (f *finder) solve(ctx context.Context, words []puzzle.Word, limit int) (r solve.Result, sure bool, err error) {
	work.Charge(ctx, readingWork+wordWork*int64(len(words)))
	variant := f.puzzle
	variant.Words = words
	if variant.Validate() != nil { // nothing is left to place, or there is a letter too many for the limits
		return r, true, ctx.Err()
	}
	err = work.Within(ctx, questionWork, func(ctx context.Context) (err error) {
		r, err = solve.Solve(ctx, &variant, limit, solve.Options{}.InBulk())
		return err
	})
	if sure := errors.Is(err, puzzle.ErrNoSolution); sure || errors.Is(err, work.ErrSpent) {
		return r, sure, ctx.Err()
	}
	return r, true, err
}

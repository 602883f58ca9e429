// Package job has one function for each answer that blocksat shows, from a request
// to a result. Both front ends call it, and decide nothing about puzzles themselves.
//
// A result is what --json prints, and docs/reference.md lists its fields, which are
// a promise to programs. Package render gives the same result as text; the
// fields that only it needs are kept out of the JSON.
//
// A job that ends in a verdict other than "solved" returns that as its error,
// together with a result if it has anything to show.
package job

import (
	"context"
	"errors"
	"time"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// An Env is what a front end gives to every job. Any callback may be nil.
type Env struct {
	Options solve.Options
	// Note hears of what was dropped, set aside or skipped in the input.
	Note func(puzzle.Note)
	// Progress hears of the best so far of a long search, perhaps on another goroutine.
	Progress func(Progress)
	// Impossible is called as soon as a search has found that there is no
	// layout, since finding the words to blame can take much longer.
	Impossible func()
	// Advise words a remedy, as an ending for a message.
	Advise func(puzzle.Remedy) string
}

// Patience is the usual value of the option: what a person will wait for a proof that they did not ask for.
const Patience = time.Minute

// Progress is the best so far. Each search fills in its own fields.
type Progress struct {
	Layout  puzzle.Layout // with the fewest blocks
	AtLeast int           // blocks that are proved to be needed

	Weight   float64 // of the words spelled
	Weighted bool    // if not, each word weighs 1

	Counted int // layouts
}

func (env Env) note(n puzzle.Note) {
	if env.Note != nil {
		env.Note(n)
	}
}

func (env Env) progress(p Progress) {
	if env.Progress != nil {
		env.Progress(p)
	}
}

func (env Env) advise(remedy puzzle.Remedy) string {
	if env.Advise == nil || remedy == "" {
		return ""
	}
	return env.Advise(remedy)
}

// Message returns an error in words, with its remedy. It is empty for nil.
func (env Env) Message(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return "the time ran out" + env.advise("timeout")
	case errors.Is(err, context.Canceled):
		return "interrupted"
	}
	return err.Error() + env.advise(puzzle.RemedyOf(err))
}

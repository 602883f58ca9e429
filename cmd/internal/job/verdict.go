package job

import (
	"cmp"
	"context"
	"errors"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/solve"
)

// A Status says how a search for a layout ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Impossible Status = "impossible"
	Unknown    Status = "unknown"
)

// StatusOf returns the status that an error stands for, or "" for a failure that is no verdict.
func StatusOf(err error) Status {
	switch {
	case err == nil:
		return Solved
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded),
		errors.Is(err, external.ErrGaveUp), errors.Is(err, solve.ErrOutOfPatience):
		return Unknown
	case errors.Is(err, puzzle.ErrNoSolution):
		return Impossible
	}
	return ""
}

// A Verdict opens the result of every job that looks for a layout.
type Verdict struct {
	Status Status `json:"status"`
	Reason string `json:"reason,omitempty"`
}

var solved = Verdict{Status: Solved}

// Verdict returns the verdict of a job that ended with err. A failure leaves the question unknown.
func (env Env) Verdict(err error) Verdict {
	if impossible, ok := errors.AsType[*puzzle.NoSolutionError](err); ok {
		return Verdict{Impossible, impossible.Reason + env.advise(impossible.Remedy)}
	}
	return Verdict{cmp.Or(StatusOf(err), Unknown), env.Message(err)}
}

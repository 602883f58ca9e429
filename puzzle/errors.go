package puzzle

import "errors"

// ErrNoSolution matches every [NoSolutionError], for [errors.Is].
var ErrNoSolution = errors.New("no solution")

// A NoSolutionError says that no layout exists.
type NoSolutionError struct {
	Reason string // empty if it took a search to tell
}

func (e *NoSolutionError) Error() string {
	if e.Reason == "" {
		return ErrNoSolution.Error()
	}
	return ErrNoSolution.Error() + ": " + e.Reason
}

func (e *NoSolutionError) Unwrap() error { return ErrNoSolution }

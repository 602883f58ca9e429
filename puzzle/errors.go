package puzzle

import (
	"errors"

	"github.com/blocksat/blocksat/internal/fault"
)

// An Error is what readers return. Its fields are Source and Line, where the
// input was wrong; Err, the cause; and Remedy. Other errors that have a remedy
// are of this type too, with no Source.
type Error = fault.Error

// A Remedy names the settings that may mend an error, such as "blocks faces".
// Its method Settings lists them. Messages leave them out, so that a program
// can point to its own flags or controls.
type Remedy = fault.Remedy

// RemedyOf returns the first remedy in an error's chain, or "".
func RemedyOf(err error) Remedy {
	if verdict, ok := errors.AsType[*NoSolutionError](err); ok {
		return verdict.Remedy
	}
	for {
		e, ok := errors.AsType[*Error](err)
		if !ok {
			return ""
		}
		if e.Remedy != "" {
			return e.Remedy
		}
		err = e.Err
	}
}

// ErrNoSolution matches every [NoSolutionError], for [errors.Is].
var ErrNoSolution = errors.New("no solution")

// A NoSolutionError says that no layout exists.
type NoSolutionError struct {
	Reason   string
	Remedy   Remedy
	Searched bool // it took a search to tell, so there is no plain reason
}

func (e *NoSolutionError) Error() string {
	if e.Reason == "" {
		return ErrNoSolution.Error()
	}
	return ErrNoSolution.Error() + ": " + e.Reason
}

func (e *NoSolutionError) Unwrap() error { return ErrNoSolution }

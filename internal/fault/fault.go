// Package fault holds errors as values: where input was wrong, and which
// settings may mend it. Each front end words a remedy in its own terms.
package fault

import (
	"fmt"
	"strings"
)

// A Remedy names the settings that may mend a fault, separated by spaces:
// "blocks faces". Each is a key of a puzzle file, or an option such as "backend".
type Remedy string

// Settings returns the names.
func (r Remedy) Settings() []string { return strings.Fields(string(r)) }

// Errorf returns an error that has this remedy.
func (r Remedy) Errorf(format string, args ...any) error {
	return &Error{Err: fmt.Errorf(format, args...), Remedy: r}
}

// An Error is a cause, with its place and its remedy where it has them.
type Error struct {
	Source string // the name of a file or a setting, or ""
	Line   int    // from 1; 0 means the whole source
	Err    error
	Remedy Remedy
}

func (e *Error) Error() string {
	switch {
	case e.Source == "":
		return e.Err.Error()
	case e.Line == 0:
		return fmt.Sprintf("%s: %v", e.Source, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Source, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

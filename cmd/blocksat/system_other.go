//go:build !windows

package main

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/term"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

func takesEscapes(f *os.File) bool {
	return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"
)

// read calls parse on a file, or for "" and "-" on standard input.
func (a *app) read(ctx context.Context, path string, parse func(name string, r io.Reader) error) error {
	file, name := os.Stdin, "stdin"
	if path == "" || path == "-" {
		if a.readStdin {
			return errors.New("standard input can be read only once; name a file")
		}
		if a.readStdin = true; term.IsTerminal(int(file.Fd())) {
			a.remark("reading from the terminal; end with Ctrl-D")
		}
	} else {
		var err error
		if file, err = os.Open(path); err != nil {
			return fmt.Errorf("%s: %w", path, plainCause(err))
		}
		defer func() { _ = file.Close() }() // it was only read
		name = path
	}
	info, err := file.Stat()
	for _, output := range a.outputs {
		if old, _ := os.Stat(output); err == nil && old != nil && info.Mode().IsRegular() && os.SameFile(info, old) {
			return fmt.Errorf("%s is an input, so writing the result there would lose it", output)
		}
	}
	return parse(name, &contextReader{ctx: ctx, file: file, mayBlock: err != nil || !info.Mode().IsRegular()})
}

func plainCause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func argument(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

// stdinHasData reports whether standard input is a pipe or a file, and not a terminal or nothing.
func stdinHasData() bool {
	info, err := os.Stdin.Stat()
	return err == nil && (info.Mode().IsRegular() || info.Mode()&fs.ModeNamedPipe != 0)
}

// A contextReader lets a time-out or Ctrl-C end a read that waits on a pipe or a terminal.
type contextReader struct {
	ctx      context.Context
	file     *os.File
	mayBlock bool
	buffer   []byte
	err      error // a terminal reports its end only once
}

func (r *contextReader) Read(p []byte) (n int, err error) {
	if r.err == nil {
		r.err = r.ctx.Err()
	}
	switch {
	case r.err != nil:
	case r.mayBlock:
		n, r.err = r.readAside(p)
	default:
		n, r.err = r.file.Read(p)
	}
	return n, plainCause(r.err)
}

func (r *contextReader) readAside(p []byte) (int, error) {
	if len(r.buffer) < len(p) {
		r.buffer = make([]byte, len(p))
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.file.Read(r.buffer[:len(p)])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}

// Package outfile writes files whole or not at all.
package outfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// A File gathers its content beside its path, and takes that name only on Commit.
type File struct {
	*os.File
	path string // empty for a device or pipe, which is written directly
}

// Create starts a file. Until Commit, a file that is at path stays as it is.
func Create(path string) (*File, error) {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &File{File: f}, describe(path, err)
	}
	draft := filepath.Join(filepath.Dir(target), fmt.Sprintf(".blocksat-%016x", rand.Uint64()))
	f, err := os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && exists {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return &File{f, target}, describe(path, err)
}

// describe names the user's path, not the draft's.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// Commit puts the file in place.
func (f *File) Commit() error {
	if f.path == "" {
		return f.Close()
	}
	err := errors.Join(f.Sync(), f.Close())
	if err == nil {
		err = os.Rename(f.Name(), f.path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to report
	}
	return describe(f.path, err)
}

// Abandon removes the draft, after copying what it holds to rescue.
func (f *File) Abandon(rescue io.Writer) error {
	if f.path == "" {
		return f.Close()
	}
	_, err := f.Seek(0, io.SeekStart)
	if err == nil {
		_, err = io.Copy(rescue, f.File)
	}
	return errors.Join(err, f.Close(), os.Remove(f.Name()))
}

// Write writes a whole file.
func Write(path string, content []byte) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	if _, err := f.Write(content); err != nil {
		return errors.Join(describe(path, err), f.Abandon(io.Discard))
	}
	return f.Commit()
}

// Probe reports whether a file could be written, and leaves nothing behind.
func Probe(path string) error {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // opening a pipe would end its reader's input
	}
	f, err := Create(path)
	if err != nil {
		return err
	}
	return f.Abandon(io.Discard)
}

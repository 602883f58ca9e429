// Package outfile writes files whole or not at all, and keeps one result from
// replacing another, or an input. The path "-" is standard output.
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

// A File gathers its content in a draft beside its path, and takes that name
// only on Commit. A device or a pipe is written directly.
type File struct {
	file   *os.File
	name   string // as the user gave it
	target target
}

// Create starts a file. Until Commit, a file that is at path stays as it is.
func Create(path string) (*File, error) {
	t, err := locate(path)
	f := &File{name: path, target: t}
	switch {
	case err != nil:
	case t.descriptor >= 0:
		f.file = descriptors[t.descriptor]
	case t.isStream():
		f.file, err = os.OpenFile(t.path, os.O_WRONLY, 0)
	default:
		f.file, err = createDraft(t)
	}
	return f, describe(path, err)
}

func createDraft(t target) (*os.File, error) {
	if err := checkWritable(t); err != nil {
		return nil, err
	}
	draft := filepath.Join(filepath.Dir(t.path), fmt.Sprintf(".blocksat-%016x", rand.Uint64()))
	f, err := os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && t.old != nil {
		_ = f.Chmod(t.old.Mode().Perm()) // some file systems have no modes
	}
	return f, err
}

// checkWritable is needed because renaming asks only the folder's permission.
func checkWritable(t target) error {
	if t.old == nil {
		return nil
	}
	if t.old.Mode().Perm()&0o222 == 0 {
		return errors.New("the file is read-only")
	}
	f, err := os.OpenFile(t.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}

// describe names the user's path, not the draft's.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause returns a file error without the operation and path that Go puts before it.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, describe(f.name, err)
}

func (f *File) closeStream() error {
	if f.target.descriptor >= 0 {
		return nil
	}
	return describe(f.name, f.file.Close())
}

// Commit puts the file in place.
func (f *File) Commit() error {
	if f.target.isStream() {
		return f.closeStream()
	}
	err := errors.Join(f.file.Sync(), f.file.Close())
	if err == nil {
		err = os.Rename(f.file.Name(), f.target.path)
	}
	if err != nil {
		_ = os.Remove(f.file.Name()) // the first error is the one to report
	}
	return describe(f.name, err)
}

// Abandon removes the draft, after copying what it holds to rescue.
func (f *File) Abandon(rescue io.Writer) error {
	if f.target.isStream() {
		return f.closeStream()
	}
	_, err := f.file.Seek(0, io.SeekStart)
	if err == nil {
		_, err = io.Copy(rescue, f.file)
	}
	return errors.Join(err, f.file.Close(), os.Remove(f.file.Name()))
}

// Content is a whole file.
type Content struct {
	Path  string
	Bytes []byte
}

// Write writes files that belong together. None is put in place until all are drafted.
func Write(contents ...Content) (err error) {
	var drafts []*File
	for i := 0; i < len(contents) && err == nil; i++ {
		var f *File
		if f, err = Create(contents[i].Path); err == nil {
			drafts = append(drafts, f)
			_, err = f.Write(contents[i].Bytes)
		}
	}
	for _, f := range drafts {
		if err == nil {
			err = f.Commit()
		} else {
			_ = f.Abandon(io.Discard) // the first error is the one to report
		}
	}
	return err
}

// Package outfile writes files whole or not at all, and keeps one result from
// replacing another, or an input. The path "-" is standard output.
package outfile

import (
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/ulikunitz/xz"

	"github.com/blocksat/blocksat/internal/text"
)

// A File gathers its content in a draft beside its path, and takes that name only when
// its [Batch] is committed. A device or a pipe is written directly. A name that ends in .gz or .xz is packed.
type File struct {
	file   *os.File
	packer io.WriteCloser // or nil
	name   string         // as the user gave it
	target target
	closed bool
}

func create(path string) (*File, error) {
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
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case err != nil:
	case ending == ".gz":
		f.packer = gzip.NewWriter(f.file)
	case ending == ".xz":
		f.packer, err = xz.NewWriter(f.file)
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
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func (f *File) Write(p []byte) (int, error) {
	n, err := cmp.Or[io.Writer](f.packer, f.file).Write(p)
	return n, describe(f.name, err)
}

// WriteAll writes the whole content, and ends the file.
func (f *File) WriteAll(content []byte) error {
	_, err := f.Write(content)
	return cmp.Or(err, f.close())
}

func (f *File) close() (err error) {
	if f.closed {
		return nil
	}
	f.closed = true
	if f.packer != nil {
		err = f.packer.Close()
	}
	if !f.target.isStream() {
		err = cmp.Or(err, f.file.Sync())
	}
	if f.target.descriptor < 0 {
		err = cmp.Or(err, f.file.Close())
	}
	return describe(f.name, err)
}

// backup is a second name for the file that is replaced, until the whole batch is in place.
func (f *File) backup() string { return f.file.Name() + "-old" }

func (f *File) place() error {
	_ = os.Link(f.target.path, f.backup()) // there may be no file yet, and some disks have no links
	return describe(f.name, os.Rename(f.file.Name(), f.target.path))
}

// takeBack follows a failure, which is the error to report.
func (f *File) takeBack() {
	if f.target.old == nil {
		_ = os.Remove(f.target.path)
	} else {
		_ = os.Rename(f.backup(), f.target.path)
	}
}

func (f *File) removeDraft() {
	if !f.target.isStream() {
		_ = errors.Join(os.Remove(f.file.Name()), os.Remove(f.backup())) // either may be gone already
	}
}

func unpackTo(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	content, err := text.Unpack(path, file)
	if err == nil {
		_, err = io.Copy(w, content)
	}
	return errors.Join(err, file.Close())
}

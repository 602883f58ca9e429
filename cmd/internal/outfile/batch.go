package outfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A Batch is the files and folders of one run, which appear together or not at all.
// It may be abandoned from another goroutine. The zero value is ready to use.
type Batch struct {
	mutex   sync.Mutex
	files   []*File
	folders []string // that it made, outermost first
}

// Create starts a file. Until Commit, a file that is at path stays as it is.
func (b *Batch) Create(path string) (*File, error) {
	f, err := create(path) // which may wait, and must not hold up Abandon
	if err == nil {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.files = append(b.files, f)
	}
	return f, err
}

// Folder makes a folder and those above it. They stay only if a file is put in them.
func (b *Batch) Folder(path string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	first := len(b.folders)
	for dir := filepath.Clean(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		b.folders = slices.Insert(b.folders, first, dir)
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", path, Cause(err))
	}
	return nil
}

// Commit puts the drafts in place. If one cannot be, the files that were there before come back.
func (b *Batch) Commit() (err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	files := slices.DeleteFunc(slices.Clone(b.files), func(f *File) bool { return f.target.isStream() })
	for _, f := range b.files {
		err = errors.Join(err, f.close())
	}
	placed := 0
	for placed < len(files) && err == nil {
		if err = files[placed].place(); err == nil {
			placed++
		}
	}
	for i, f := range files {
		if err != nil && i < placed {
			f.takeBack()
		}
		f.removeDraft()
	}
	b.files = nil
	return err
}

// Abandon removes the drafts, after copying what the first holds to rescue, and the folders that stayed empty.
func (b *Batch) Abandon(rescue io.Writer) (err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for i, f := range b.files {
		_ = f.close() // it is of no more use
		if i == 0 && rescue != nil && !f.target.isStream() {
			err = unpackTo(rescue, f.file.Name())
		}
		f.removeDraft()
	}
	for _, dir := range slices.Backward(b.folders) {
		_ = os.Remove(dir) // fails, as it should, for one that has a file
	}
	b.files, b.folders = nil, nil
	return err
}

// Write writes one file, whole or not at all.
func Write(path string, content []byte) error {
	var b Batch
	f, err := b.Create(path)
	if err == nil {
		err = f.WriteAll(content)
	}
	if err != nil {
		return errors.Join(err, b.Abandon(nil))
	}
	return b.Commit()
}

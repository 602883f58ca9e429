package outfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// A target is where a path leads.
type target struct {
	path       string      // absolute, with every link followed
	old        fs.FileInfo // nil if nothing is there yet
	descriptor int         // of this process, for a path such as /dev/stdout; else -1
}

const standardOutput = 1

// locate follows links one at a time, because the last may dangle, and because
// opening /dev/stdout anew would empty a file that the shell is appending to.
func locate(path string) (target, error) {
	const mostLinks = 40 // as in Linux
	if path == "-" {
		path = "/dev/fd/1"
	}
	for range mostLinks {
		dir, name := filepath.Split(path)
		if n, err := strconv.Atoi(name); err == nil && n >= 0 && holdsDescriptors(dir) {
			return openDescriptor(n)
		}
		dir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return target{}, err
		}
		if path, err = filepath.Abs(filepath.Join(dir, name)); err != nil {
			return target{}, err
		}
		link, err := os.Readlink(path)
		if err != nil {
			return describeTarget(path)
		}
		if filepath.IsAbs(link) {
			path = link
		} else {
			path = dir + string(filepath.Separator) + link // Join would cancel ".." against a link
		}
	}
	return target{}, errors.New("too many levels of symbolic links")
}

func holdsDescriptors(dir string) bool {
	return slices.Contains([]string{"/dev/fd", "/proc/self/fd"}, filepath.ToSlash(filepath.Clean(dir)))
}

// descriptors keeps the files, since the collector would close one that was dropped.
var descriptors = map[int]*os.File{standardOutput: os.Stdout, 2: os.Stderr}

func openDescriptor(n int) (target, error) {
	if descriptors[n] == nil {
		descriptors[n] = os.NewFile(uintptr(n), "/dev/fd/"+strconv.Itoa(n))
	}
	old, err := descriptors[n].Stat()
	return target{"/dev/fd/" + strconv.Itoa(n), old, n}, err
}

func describeTarget(path string) (target, error) {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return target{path, old, -1}, err
}

// isStream reports whether the target is written directly, and not replaced.
func (t target) isStream() bool {
	return t.descriptor >= 0 || t.old != nil && !t.old.Mode().IsRegular()
}

// holds reports whether writing the target would change that file.
func (t target) holds(file fs.FileInfo) bool {
	return t.old != nil && file != nil && file.Mode().IsRegular() && os.SameFile(t.old, file)
}

// IsStdout reports whether a path is "-", /dev/stdout or the like.
func IsStdout(path string) bool {
	t, err := locate(path)
	return err == nil && t.descriptor == standardOutput
}

// IsStream reports whether a path is a device or a pipe, and so has no files beside it.
func IsStream(path string) bool {
	t, err := locate(path)
	return err == nil && t.isStream()
}

// Command release builds all that a release publishes, with the same bytes each time. .ci/release runs it.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"github.com/blocksat/blocksat/cmd/internal/toolchain"
)

const program = "./cmd/blocksat"

func main() {
	err := errors.New("usage: .ci/release DIR")
	if len(os.Args) == 2 {
		err = release(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// release writes the checksums last, so that a folder which has them is whole.
func release(dir string) error {
	extras, err := os.MkdirTemp("", "blocksat-release")
	if err := errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(extras) }() // a leftover does no harm
	var here toolchain.Platform
	version, manualErr := here.Run("run", "-tags", "manual", program, "manual", extras)
	_, pageErr := here.Run("run", "./cmd/blocksat-web", "-o", filepath.Join(dir, "blocksat.html"))
	page, err := os.ReadFile(filepath.Join(dir, "blocksat.html"))
	if err := cmp.Or(manualErr, pageErr, err); err != nil {
		return err
	}
	sums := fmt.Appendf(nil, "%x  blocksat.html\n", sha256.Sum256(page))
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, packed, err := pack(toolchain.Platform{System: system, Arch: arch}, version, extras)
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(dir, name), packed, 0o666); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), name)
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

// pack returns the name and the content of a platform's archive.
func pack(p toolchain.Platform, version, extras string) (string, []byte, error) {
	name := strings.Join([]string{"blocksat", version, strings.Replace(p.System, "darwin", "macos", 1), p.Arch}, "-")
	f := folder{name, fstest.MapFS{}}
	built, buildErr := p.Build("-buildvcs=auto", program) // for the commit that --version gives
	notices, err := p.Licences(program)
	err = errors.Join(buildErr, err, f.copy(extras, "."),
		f.copy(".", "README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"))
	f.add("LICENCES.txt", 0o644, []byte(notices))

	var out bytes.Buffer
	if p.System == "windows" {
		f.add("blocksat.exe", 0o755, built)
		archive := zip.NewWriter(&out)
		err = errors.Join(err, archive.AddFS(f.files), archive.Close())
		return name + ".zip", out.Bytes(), err
	}
	f.add("blocksat", 0o755, built)
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	err = errors.Join(err, archive.AddFS(f.files), archive.Close(), packer.Close())
	return name + ".tar.gz", out.Bytes(), err
}

// A folder is held in memory, where no date, mode or owner depends on the builder.
type folder struct {
	name  string
	files fstest.MapFS
}

func (f folder) add(name string, mode fs.FileMode, content []byte) {
	date := time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC) // the earliest that a zip can hold
	f.files[path.Join(f.name, name)] = &fstest.MapFile{Data: content, Mode: mode, ModTime: date}
}

// copy adds files, and folders with all that they hold.
func (f folder) copy(root string, names ...string) (err error) {
	tree := os.DirFS(root)
	for _, name := range names {
		err = errors.Join(err, fs.WalkDir(tree, name, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				f.add(path, fs.ModeDir|0o755, nil)
				return err
			}
			content, err := fs.ReadFile(tree, path)
			f.add(path, 0o644, content)
			return err
		}))
	}
	return err
}

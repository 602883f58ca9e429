// Command release builds all that a release publishes, with the same bytes each time. .ci/release runs it.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/toolchain"
)

const program = "./cmd/blocksat"

// files maps names, with slashes, to contents.
type files map[string][]byte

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

func release(dir string) error {
	scratch, err := os.MkdirTemp("", "blocksat-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // a leftover does no harm
	page, extras := filepath.Join(scratch, "blocksat.html"), filepath.Join(scratch, "extras")
	var here toolchain.Platform
	version, err := here.Run("run", "-tags", "manual", program, "manual", extras)
	if err != nil {
		return err
	}
	if _, err := here.Run("run", "./cmd/blocksat-web", "-o", page); err != nil {
		return err
	}
	common, published := files{}, files{}
	err = errors.Join(common.add(extras, "."), published.add(scratch, "blocksat.html"),
		common.add(".", "README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"))
	if err != nil {
		return err
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := build(toolchain.Platform{System: system, Arch: arch}, version, common, published); err != nil {
				return err
			}
		}
	}
	return publish(dir, published)
}

// add reads files, and the files in folders.
func (f files) add(root string, names ...string) (err error) {
	tree := os.DirFS(root)
	for _, name := range names {
		err = errors.Join(err, fs.WalkDir(tree, name, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				f[path], err = fs.ReadFile(tree, path)
			}
			return err
		}))
	}
	return err
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// build adds the platform's archive to the published files.
func build(p toolchain.Platform, version string, common, published files) error {
	binary, pack, ending := "blocksat", tarball, ".tar.gz"
	if p.System == "windows" {
		binary, pack, ending = "blocksat.exe", zipped, ".zip"
	}
	built, err := p.Build("-buildvcs=auto", program) // for the commit that --version gives
	if err != nil {
		return err
	}
	notices, err := p.Licences(program)
	if err != nil {
		return err
	}
	content := maps.Clone(common)
	content[binary], content["LICENCES.txt"] = built, []byte(notices)
	name := strings.Join([]string{"blocksat", version, strings.Replace(p.System, "darwin", "macos", 1), p.Arch}, "-")
	published[name+ending], err = pack(name, content, binary)
	return err
}

// publish writes the checksums last, so that a folder which has them is whole.
func publish(dir string, published files) error {
	var sums []byte
	err := os.MkdirAll(dir, 0o777)
	for _, name := range published.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(published[name]), name)
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), published[name], 0o666))
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

// Command release builds all that a release publishes, with the same bytes each time. .ci/release runs it.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/licences"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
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
	version, err := platform{}.run("run", "-tags", "manual", program, "manual", extras)
	if err != nil {
		return err
	}
	if _, err := (platform{}).run("run", "./cmd/blocksat-web", "-o", page); err != nil {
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
			if err := (platform{system, arch}).build(version, scratch, common, published); err != nil {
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

// A platform is what to build for. Its zero value is this machine.
type platform struct{ system, arch string }

// run runs go, with none of the settings that would make one builder's bytes differ from another's.
func (p platform) run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH="+p.arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=", "GOEXPERIMENT=")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// build adds the platform's archive to the published files.
func (p platform) build(version, scratch string, common, published files) error {
	binary, pack, ending := "blocksat", tarball, ".tar.gz"
	if p.system == "windows" {
		binary, pack, ending = "blocksat.exe", zipped, ".zip"
	}
	if _, err := p.run("build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(scratch, binary), program); err != nil {
		return err
	}
	content := maps.Clone(common)
	notices, err := licences.Gather(p.run, program)
	if err := errors.Join(err, content.add(scratch, binary)); err != nil {
		return err
	}
	content["LICENCES.txt"] = []byte(notices)
	name := strings.Join([]string{"blocksat", version, strings.Replace(p.system, "darwin", "macos", 1), p.arch}, "-")
	published[name+ending], err = pack(name, content, binary)
	return err
}

func publish(dir string, published files) error {
	var batch outfile.Batch
	var sums []byte
	err := batch.Folder(dir)
	for _, name := range published.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(published[name]), name)
		err = errors.Join(err, batch.Write(filepath.Join(dir, name), published[name]))
	}
	if err := errors.Join(err, batch.Write(filepath.Join(dir, "SHA256SUMS"), sums)); err != nil {
		return errors.Join(err, batch.Abandon(nil))
	}
	return batch.Commit()
}

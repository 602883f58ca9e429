// Package toolchain runs the go command for the programs that are passed on: the page, and those of a release.
package toolchain

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Platform is what to build for. Its zero value is this machine.
type Platform struct{ System, Arch string }

// Run returns what go prints. It has none of the settings that would make one builder's bytes differ from another's.
func (p Platform) Run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	// An empty GOFLAGS would leave those of "go env -w" in force.
	cmd.Env = append(os.Environ(), "GOOS="+p.System, "GOARCH="+p.Arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=false", "GOEXPERIMENT=")
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaint.String()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Build compiles a main package, whose name follows any further flags, and returns the program.
func (p Platform) Build(args ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "blocksat-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // a leftover does no harm
	path := filepath.Join(scratch, "program")
	// Without -trimpath, a program that is passed on would name its builder's folders.
	if _, err := p.Run(append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", path}, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// Licences returns the notices of all that is compiled into a main package. A built
// program travels without its source, and most of them ask to go with every copy.
func (p Platform) Licences(program string) (string, error) {
	// Go's own licence is that of golang.org/x/text, word for word.
	listed, err := p.Run("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", program)
	if err != nil {
		return "", err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	// The last two are for the built-in words and the built-in font.
	patterns := []string{"LICEN[CS]E*", "COPYING", "internal/english/LICENSE", "font/gofont/ttfs/README"}
	var notices strings.Builder
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, " ")
		files, before := os.DirFS(folder), notices.Len()
		for _, pattern := range patterns {
			found, _ := fs.Glob(files, pattern) // the pattern is valid
			for _, file := range found {
				notice, err := fs.ReadFile(files, file)
				if err != nil {
					return "", err
				}
				fmt.Fprintf(&notices, "== %s ==\n\n%s\n", path.Join(name, file), notice)
			}
		}
		if notices.Len() == before {
			return "", fmt.Errorf("%s has no licence file", name)
		}
	}
	return notices.String(), nil
}

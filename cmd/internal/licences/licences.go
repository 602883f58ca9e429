// Package licences gathers the notices of all that is compiled into a program. A built
// program travels without its source, and most of them ask to go with every copy.
package licences

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Gather returns the notices for a main package. goCommand runs go for that program's platform.
func Gather(goCommand func(args ...string) (string, error), program string) (string, error) {
	// Go's own licence is that of golang.org/x/text, word for word.
	listed, err := goCommand("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", program)
	if err != nil {
		return "", err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	var notices strings.Builder
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, " ")
		files, before := os.DirFS(folder), notices.Len()
		// The last two are for the built-in words and the built-in font.
		for _, pattern := range []string{"LICEN[CS]E*", "COPYING", "internal/english/LICENSE", "font/gofont/ttfs/README"} {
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

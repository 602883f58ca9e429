package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// gatherLicences returns the notices of all that is compiled into the page. It
// travels without the source, and most of them ask to go with every copy.
func gatherLicences() (string, error) {
	// Go's own licence is that of golang.org/x/text, word for word.
	listed, err := goCommand("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", self+"/wasm")
	if err != nil {
		return "", err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	var notices strings.Builder
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, " ")
		files := os.DirFS(folder)
		// The last two are for the built-in words and the built-in font.
		for _, pattern := range []string{"LICENSE*", "internal/english/LICENSE", "font/gofont/ttfs/README"} {
			found, _ := fs.Glob(files, pattern) // the pattern is valid
			for _, file := range found {
				notice, err := fs.ReadFile(files, file)
				if err != nil {
					return "", err
				}
				fmt.Fprintf(&notices, "== %s ==\n\n%s\n", path.Join(name, file), notice)
			}
		}
	}
	return notices.String(), nil
}

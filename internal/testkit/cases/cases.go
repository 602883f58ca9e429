// Package cases gives tests the puzzles whose answers an independent brute
// force has checked. testdata/README.md describes them.
package cases

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
)

//go:embed testdata
var files embed.FS

// A Case is an input and its answer.
type Case struct{ Name, Input, Answer string }

// In returns the cases of one folder. It panics if there are none, so that no test can pass by having no cases.
func In(folder string) (cases []Case) {
	inputs, _ := fs.Glob(files, "testdata/"+folder+"/*.txt")
	for _, name := range inputs {
		name = strings.TrimSuffix(name, ".txt")
		cases = append(cases, Case{path.Base(name), mustRead(name + ".txt"), mustRead(name + ".answer")})
	}
	if cases == nil {
		panic("no cases in " + folder)
	}
	return cases
}

func mustRead(name string) string {
	content, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(content)
}

// Values returns the value of each "key: value" line of the answer.
func (c Case) Values(key string) (values []string) {
	for line := range strings.Lines(c.Answer) {
		if value, ok := strings.CutPrefix(line, key+":"); ok {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}

// Layouts returns the answer's layouts in the form of [Form], sorted.
func (c Case) Layouts() (forms []string) {
	for _, line := range c.Values("layout") {
		layout, err := puzzle.ParseLayout(line, nil)
		if err != nil {
			panic(err)
		}
		forms = append(forms, Form(layout))
	}
	slices.Sort(forms)
	return forms
}

// Form writes a layout whatever its order, without blanks, and with each face as its first letter.
func Form(layout puzzle.Layout) string {
	var blocks []string
	for _, block := range layout {
		var letters []string
		for _, face := range block {
			if len(face) > 0 {
				letters = append(letters, string(face[0]))
			}
		}
		blocks = append(blocks, strings.Join(slices.Sorted(slices.Values(letters)), ""))
	}
	return strings.Join(slices.Sorted(slices.Values(blocks)), " ")
}

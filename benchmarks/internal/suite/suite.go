// Package suite holds the families of instances, and runs solvers on them.
package suite

import (
	"context"
	"os"
	"path/filepath"

	"github.com/blocksat/blocksat/internal/bench"
)

// A Scale says how much to run.
type Scale int

// The scales.
const (
	Small   Scale = iota // seconds: enough to check that the solvers agree
	Default              // about a minute
	Full                 // with the hard sizes
)

// A Suite is the settings of one run.
type Suite struct {
	Scale      Scale
	Peers      bool
	Seed       uint64
	Limits     bench.Limits
	Solvers    []string // nil means all
	Binary     string   // blocksat
	Baseline   string   // an earlier release of it, or empty
	Examples   string   // its folder of examples
	Dictionary string
	Scratch    string // a folder for the instances' files

	entries string            // the text of the dictionary
	files   map[string]string // by path, for the family in hand
}

// A Family makes instances of one kind.
type Family struct {
	Name            string
	make            func(*Suite, context.Context) ([]instance, error)
	racing          bool   // it is a row of the headline, which says if a rival is missing
	omits           string // why a rival is left out
	needsDictionary bool
}

const noPeer = "clingo has no model of this question, and a list of candidate blocks does not apply"

// Families lists them all. One of planted puzzles takes only a grid.
var Families = []Family{
	{Name: "published", make: (*Suite).published, racing: true},
	{Name: "planted-small", make: plantedSmall.maker(), racing: true},
	{Name: "planted-large", make: plantedLarge.maker(), racing: true},
	{Name: "planted-mixed", make: plantedMixed.maker(), racing: true},
	{Name: "planted-short", make: plantedShort.maker(), racing: true},
	{Name: "planted-short-large", make: plantedShortLarge.maker(), racing: true},
	{Name: "unsolvable", make: unsolvable.maker(), racing: true},
	{Name: "counting", make: counting(true), racing: true},
	{Name: "counting-large", make: counting(false), omits: "SAT and clingo list each layout, and these have too many"},
	{Name: "design-short", make: (*Suite).designShort, racing: true, omits: noPeer, needsDictionary: true},
	{Name: "spell-hard", make: (*Suite).spellHard, racing: true, omits: noPeer},
	{Name: "dictionary", make: (*Suite).dictionary, racing: true, omits: noPeer, needsDictionary: true},
	{Name: "cores", make: cores.maker()},
	{Name: "design-first", make: (*Suite).designFirst, needsDictionary: true},
	{Name: "design-tight", make: (*Suite).designTight, needsDictionary: true},
	{Name: "design-hard", make: (*Suite).designHard},
	{Name: "check", make: manyWords("check", 1)},
	{Name: "check-10x", make: manyWords("check", 10)},
	{Name: "explain", make: manyWords("explain", 1)},
	{Name: "explain-10x", make: manyWords("explain", 10)},
	{Name: "generate", make: (*Suite).generate},
	{Name: "most-timed", make: (*Suite).mostTimed, needsDictionary: true},
	{Name: "most-target", make: (*Suite).mostTarget, needsDictionary: true},
	{Name: "most", make: (*Suite).most, needsDictionary: true},
}

// An instance is one question, and the solvers to put it to.
type instance struct {
	name     string
	entrants []entrant
}

func (s *Suite) byScale(small, usual, full int) int { return []int{small, usual, full}[s.Scale] }

// file returns the path at which a family's solvers will find the content.
func (s *Suite) file(name, content string) string {
	path := filepath.Join(s.Scratch, name)
	s.files[path] = content
	return path
}

// prepare makes the instances of a family, and writes their files.
func (s *Suite) prepare(ctx context.Context, f Family) ([]instance, error) {
	s.files = map[string]string{}
	instances, err := f.make(s, ctx)
	for path, content := range s.files {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return nil, err
		}
	}
	return instances, err
}

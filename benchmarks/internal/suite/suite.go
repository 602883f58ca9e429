// Package suite holds the families of instances, and runs solvers on them.
package suite

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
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
	Ration     int      // a solver leaves a family after so many time limits in all; 0 means never
	Solvers    []string // nil means all
	Binary     string   // blocksat
	Baseline   string   // an earlier release of it, or empty
	Examples   string   // its folder of examples
	Dictionary string
	Scratch    string // a folder for the instances' files

	spent map[familySolver]float64 // seconds
}

// A Family makes instances of one kind.
type Family struct {
	Name            string
	make            func(*Suite, context.Context) ([]Instance, error)
	needsDictionary bool
}

// Families lists them all.
var Families = []Family{
	{"published", (*Suite).published, false},
	{"planted-small", (*Suite).plantedSmall, false},
	{"planted-large", (*Suite).plantedLarge, false},
	{"planted-mixed", (*Suite).plantedMixed, false},
	{"planted-short", (*Suite).plantedShort, false},
	{"planted-short-large", (*Suite).plantedShortLarge, false},
	{"unsolvable", (*Suite).unsolvable, false},
	{"counting", (*Suite).counting, false},
	{"cores", (*Suite).cores, false},
	{"dictionary", (*Suite).dictionary, true},
	{"spell-hard", (*Suite).spellHard, false},
	{"design-short", (*Suite).designShort, true},
	{"design-first", (*Suite).designFirst, true},
	{"most", (*Suite).most, true},
	{"most-target", (*Suite).mostTarget, true},
	{"check", manyWords("check", 1), false},
	{"check-10x", manyWords("check", 10), false},
	{"explain", manyWords("explain", 1), false},
	{"explain-10x", manyWords("explain", 10), false},
	{"generate", (*Suite).generate, false},
}

// An Instance is one question, and the solvers to put it to.
type Instance struct {
	Name     string
	Size     int
	Puzzle   *puzzle.Puzzle // nil if the question is no puzzle
	entrants []entrant
}

// Instances makes a family. A missing dictionary gives none, and a reason.
func (s *Suite) Instances(ctx context.Context, f Family) (instances []Instance, skipped string, err error) {
	if _, err := os.Stat(s.Dictionary); err != nil && f.needsDictionary {
		return nil, "no " + s.Dictionary + "; install Debian's wamerican, or see --dict", nil
	}
	instances, err = f.make(s, ctx)
	return instances, "", err
}

func (s *Suite) byScale(small, usual, full int) int { return []int{small, usual, full}[s.Scale] }

func (s *Suite) hasPeer(program string) bool {
	_, err := exec.LookPath(program)
	return s.Peers && err == nil
}

func (s *Suite) save(name, content string) (string, error) {
	path := filepath.Join(s.Scratch, name)
	return path, os.WriteFile(path, []byte(content), 0o600)
}

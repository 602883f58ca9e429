package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/blocksat/blocksat/internal/bench"
)

// A family makes instances of one kind.
type family struct {
	Name       string         `json:"family"`
	plan       func(*planner) // adds its rows
	racing     bool           // it is a row of the headline
	dictionary bool           // it needs one
	slow       bool           // it has slowFactor times the time limit
	figures    bool           // its verdicts are figures to publish
}

// families lists them all. One of planted puzzles takes only a grid.
var families = []family{
	{Name: "published", plan: (*planner).published, racing: true},
	{Name: "planted-small", plan: plantedSmall.plan, racing: true},
	{Name: "planted-large", plan: plantedLarge.plan, racing: true},
	{Name: "planted-mixed", plan: plantedMixed.plan, racing: true},
	{Name: "planted-short", plan: plantedShort.plan, racing: true},
	{Name: "planted-short-large", plan: plantedShortLarge.plan, racing: true},
	{Name: "unsolvable", plan: unsolvable.plan, racing: true},
	{Name: "unsolvable-short", plan: unsolvableShort.plan, racing: true},
	{Name: "counting", plan: (*planner).countFew, racing: true},
	{Name: "counting-large", plan: (*planner).countMany},
	{Name: "design-short", plan: (*planner).designShort, racing: true, dictionary: true},
	{Name: "spell-hard", plan: (*planner).spellHard, racing: true},
	{Name: "dictionary", plan: (*planner).dictionary, racing: true, dictionary: true, slow: true},
	{Name: "boggle", plan: (*planner).boggle, dictionary: true},
	{Name: "growth", plan: growth.plan},
	{Name: "cores", plan: cores.plan, slow: true},
	{Name: "design-tight", plan: (*planner).designTight, dictionary: true},
	{Name: "design-hard", plan: (*planner).designHard},
	{Name: "check", plan: manyWords("check", 1)},
	{Name: "check-10x", plan: manyWords("check", 10)},
	{Name: "explain", plan: manyWords("explain", 1)},
	{Name: "explain-10x", plan: manyWords("explain", 10)},
	{Name: "generate", plan: (*planner).generate},
	{Name: "most-timed", plan: (*planner).mostTimed, dictionary: true, slow: true},
	{Name: "most", plan: (*planner).most, dictionary: true, slow: true, figures: true},
	{Name: "dice", plan: (*planner).dice, dictionary: true, slow: true, figures: true},
}

// slowFactor lets a long job, such as a search that stops by counted work, end on a slow machine too.
const slowFactor = 40

// measure puts each instance of a family to each of its solvers. A wrong answer or a disagreement is an error.
func (s suite) measure(ctx context.Context, f family) ([]bench.Row, error) {
	entries, err := os.ReadFile(s.dict)
	if err != nil && f.dictionary {
		fmt.Fprintln(os.Stderr, f.Name, "is left out: there is no dictionary; see --dict")
		return nil, nil
	}
	if f.slow {
		s.limit *= slowFactor
	}
	p := &planner{suite: s, ctx: ctx, entries: string(entries)}
	if f.plan(p); p.err != nil {
		return nil, p.err
	}
	for i := range p.rows {
		row := &p.rows[i]
		if err := row.Measure(ctx); err != nil {
			return nil, err
		}
		fmt.Fprintln(os.Stderr, f.Name, row.File, row.Backend, bench.Seconds(row.Median), row.Verdict)
	}
	return p.rows, bench.Fault(p.rows)
}

// A planner gathers the rows of one family.
type planner struct {
	suite
	ctx     context.Context
	entries string // the text of the dictionary
	rows    []bench.Row
	err     error // the first
}

// failed keeps the first error, which ends the run, and reports whether there is one.
func (s *planner) failed(err error) bool {
	s.err = cmp.Or(s.err, err)
	return s.err != nil
}

// byScale chooses for a run of seconds, for one of about a minute, or for one with the hard sizes.
func (s *planner) byScale(small, usual, full int) int {
	switch {
	case s.small:
		return small
	case s.full:
		return full
	}
	return usual
}

// file returns the path at which solvers will find the content.
func (s *planner) file(name, content string) string {
	path := filepath.Join(s.scratch, name)
	s.failed(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Package suite holds the families of instances, and runs solvers on them.
package suite

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/run"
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
	Limits     run.Limits
	Binary     string // blocksat
	Examples   string // its folder of examples
	Dictionary string
	Scratch    string // a folder for the instances' files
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
	{"usaco", (*Suite).usaco, false},
	{"dictionary", (*Suite).dictionary, true},
	{"planted-small", (*Suite).plantedSmall, false},
	{"planted-large", (*Suite).plantedLarge, false},
	{"planted-mixed", (*Suite).plantedMixed, false},
	{"unsolvable", (*Suite).unsolvable, false},
	{"counting", (*Suite).counting, false},
	{"design", (*Suite).design, false},
	{"design-first", (*Suite).designFirst, true},
	{"most", (*Suite).most, true},
	{"most-target", (*Suite).mostTarget, true},
	{"explain", (*Suite).explain, false},
	{"generate", (*Suite).generate, false},
}

// An Instance is one question, and the solvers to put it to.
type Instance struct {
	Name     string
	Size     int
	Puzzle   *puzzle.Puzzle // nil if the question is no puzzle
	entrants []entrant
}

// An entrant is one solver's way with one instance: commands to time, or else a function.
type entrant struct {
	solver   string
	commands [][]string
	// judge checks the outcomes of the commands, and fills in the row's answer and value.
	judge  func(row *report.Row, outcomes []run.Outcome) error
	inline func(ctx context.Context, row *report.Row) error
	slow   bool // it has slowFactor times the time limit
}

// slowFactor lets a long job, such as a search that stops by counted work, end on a slow machine too.
const slowFactor = 15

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

// Run puts an instance to each of its solvers. A wrong answer or a disagreement is an error.
func (s *Suite) Run(ctx context.Context, family string, in Instance) (rows []report.Row, err error) {
	for _, e := range in.entrants {
		limits := s.Limits
		if e.slow {
			limits.Time *= slowFactor
		}
		row := report.Row{Family: family, Instance: in.Name, Size: in.Size, Solver: e.solver, Limit: limits.Time.Seconds()}
		if e.inline != nil {
			err = runInline(ctx, e, limits, &row)
		} else {
			err = runCommands(ctx, e, limits, &row)
		}
		if err != nil {
			return nil, fmt.Errorf("%s on %s: %w", e.solver, in.Name, err)
		}
		if i := slices.IndexFunc(rows, func(r report.Row) bool { return r.Answer != "" && row.Answer != "" && r.Answer != row.Answer }); i >= 0 {
			return nil, fmt.Errorf("on %s, %s says %s but %s says %s", in.Name, rows[i].Solver, rows[i].Answer, row.Solver, row.Answer)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func runInline(ctx context.Context, e entrant, limits run.Limits, row *report.Row) error {
	limited, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()
	start := time.Now()
	err := e.inline(limited, row)
	if row.Seconds == 0 {
		row.Seconds = time.Since(start).Seconds()
	}
	if row.Solved = limited.Err() == nil; !row.Solved {
		return ctx.Err()
	}
	return err
}

// runCommands repeats a short run, and takes the one of median time.
func runCommands(ctx context.Context, e entrant, limits run.Limits, row *report.Row) error {
	const mostRuns, enough = 9, 0.15
	var runs []report.Row
	for total := 0.0; len(runs) < mostRuns && total < enough; {
		once := *row
		var outcomes []run.Outcome
		for _, argv := range e.commands {
			o, err := run.Process(ctx, argv, limits)
			once.Seconds, once.PeakMB = once.Seconds+o.Elapsed.Seconds(), max(once.PeakMB, o.PeakMB)
			if err != nil || o.Stopped {
				*row = once
				return err
			}
			outcomes = append(outcomes, o)
			readStats(o.Stderr, &once)
		}
		if len(runs) == 0 {
			if err := e.judge(row, outcomes); err != nil {
				return err
			}
			once.Answer, once.Value = row.Answer, row.Value
		}
		runs, total = append(runs, once), total+once.Seconds
	}
	slices.SortFunc(runs, func(a, b report.Row) int { return int((a.Seconds - b.Seconds) * 1e9) })
	*row = runs[(len(runs)-1)/2]
	if row.Solved = true; row.Seconds < enough {
		row.PeakMB = run.ShortPeakMB(ctx, e.commands[0], limits)
	}
	return nil
}

var statsLine = regexp.MustCompile(`stats: vars=\d+ clauses=(\d+) encode=(\S+) solve=(\S+) decode=(\S+)`)

func readStats(stderr string, row *report.Row) {
	fields := statsLine.FindStringSubmatch(stderr)
	if fields == nil {
		return
	}
	row.Clauses, _ = strconv.ParseFloat(fields[1], 64)
	for i, field := range []*float64{&row.Encode, &row.Solve, &row.Decode} {
		d, _ := time.ParseDuration(fields[i+2])
		*field = d.Seconds()
	}
}

var backends = []string{"gini", "gophersat", "direct"}

// blocksat returns an entrant that runs the command, whose exit code must be 0 or 1.
func (s *Suite) blocksat(solver string, judge func(row *report.Row, o run.Outcome) error, args ...string) entrant {
	argv := append(append([]string{s.Binary}, args...), "--stats")
	if solver == "cadical" {
		argv = append(argv, "--backend", "exec:cadical -q")
	} else if slices.Contains(backends, solver) {
		argv = append(argv, "--backend", solver)
	}
	return entrant{solver: solver, commands: [][]string{argv}, judge: func(row *report.Row, outcomes []run.Outcome) error {
		if o := outcomes[0]; o.Code != 0 && o.Code != 1 {
			return fmt.Errorf("exit code %d: %s", o.Code, strings.TrimSpace(o.Stderr))
		}
		return judge(row, outcomes[0])
	}}
}

func checkLayout(p *puzzle.Puzzle, layout puzzle.Layout) error {
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		return err
	}
	if violations := checker.Check(layout); len(violations) > 0 {
		return fmt.Errorf("wrong layout: %s", violations[0].Reason)
	}
	return nil
}

func readLayout(o run.Outcome) (puzzle.Layout, error) {
	return puzzle.ReadLayout("the output", strings.NewReader(o.Stdout), nil)
}

func (s *Suite) example(name string, opts puzzle.ReadOptions) (*puzzle.Puzzle, error) {
	content, err := os.ReadFile(filepath.Join(s.Examples, name+".txt"))
	if err != nil {
		return nil, err
	}
	return puzzle.Read(name, strings.NewReader(string(content)), opts)
}

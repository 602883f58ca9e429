package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// A solver is blocksat with some flags, or else the peer alone.
type solver struct {
	name       string
	flags, env []string
	peer       string // the outside program that it needs
}

var (
	byDefault  = solver{name: "default"}
	gini       = solver{name: "gini", flags: []string{"--backend=gini"}}
	candidates = solver{name: "gini+candidates", flags: []string{"--backend=gini", "--candidates"}}
	gophersat  = solver{name: "gophersat", flags: []string{"--backend=gophersat"}}
	direct     = solver{name: bench.Reference, flags: []string{"--backend=direct"}}
	oneCore    = solver{name: "direct-1-core", flags: direct.flags, env: []string{"GOMAXPROCS=1"}}
	cadical    = solver{name: "cadical", flags: []string{"--backend=exec:cadical -q"}, peer: "cadical"}
	clingo     = solver{name: "clingo", peer: "clingo"}
	wordCount  = solver{name: "wc"}

	onlyDefault = []solver{byDefault}
	everySolver = []solver{byDefault, gini, candidates, gophersat, direct, clingo, cadical}
	// builtIn are for the questions that are no search for a puzzle's layouts.
	builtIn = []solver{byDefault, gini, gophersat, direct}
)

// add plans a row, if its solver is wanted and at hand.
func (s *planner) add(row bench.Row, one solver, judge bench.Judge, argv ...string) {
	if s.solvers != nil && !slices.Contains(s.solvers, one.name) {
		return
	}
	if _, err := exec.LookPath(one.peer); one.peer != "" && (err != nil || !s.peers) {
		return
	}
	row.Backend = one.name
	row.Plan = bench.Plan{
		Argv: argv, Env: one.env, Judge: judge, Limit: s.limit, MemoryMB: s.memoryMB,
		MostRuns: 9, Enough: 100 * time.Millisecond, // a short run is repeated, since one start varies by a fifth
	}
	s.rows = append(s.rows, row)
}

// race plans a run of blocksat with the arguments, for each solver.
func (s *planner) race(name string, solvers []solver, judge bench.Judge, args ...string) {
	for _, one := range solvers {
		command := slices.Concat([]string{s.binary}, args, one.flags, []string{"--stats"})
		s.add(bench.Row{File: name}, one, judge, command...)
	}
}

// ask plans a task on the puzzle of a file, for blocksat and for clingo.
func (s *planner) ask(task bench.Task, path string, solvers []solver, forClingo ...string) {
	content, readErr := os.ReadFile(path)
	p, err := puzzle.Parse(string(content))
	if s.failed(cmp.Or(readErr, err)) {
		return
	}
	row := bench.Row{File: strings.TrimSuffix(filepath.Base(path), ".txt"), Blocks: len(p.Sizes()), Words: len(p.Words)}
	for _, one := range solvers {
		if one.name != clingo.name {
			argv := slices.Concat([]string{s.binary}, strings.Fields(string(task)), one.flags)
			s.add(row, one, judgeLayouts(task, *p), append(argv, "--json", "--stats", path)...)
		} else if numbered, err := problem.New(p); !s.failed(err) {
			argv := []string{one.peer, s.file(row.File+".lp", clingoProgram(numbered))}
			s.add(row, one, judgeClingo(task, numbered), slices.Concat(argv, inClingo[task], forClingo)...)
		}
	}
}

// An answer is what the judges read of blocksat's JSON, from any command.
type answer struct {
	bench.Answer
	Layouts [][][]string
	Unique  bool
	Odds    float64
	Words   []struct{ Spelled bool }
	Spare   []struct{ Word string }
}

func judgeJSON(judge func(answer) (bench.Verdict, error)) bench.Judge {
	return func(o bench.Outcome) (bench.Verdict, error) {
		a, err := bench.ReadJSON[answer](o)
		if err != nil || a.Status == "unknown" {
			return bench.Unknown, err
		}
		return judge(a)
	}
}

// judgeLayouts gives the verdict of the bench command, and has the checker see each layout.
func judgeLayouts(task bench.Task, p puzzle.Puzzle) bench.Judge {
	return judgeJSON(func(a answer) (_ bench.Verdict, wrong error) {
		if a.Optimal != nil {
			p.Blocks = a.Blocks
		}
		if a.Status == "solved" && task != bench.HowMany && len(a.Layouts) == 0 {
			wrong = errors.New("no layout is given")
		}
		for _, blocks := range a.Layouts {
			var lines string
			for _, faces := range blocks {
				lines += strings.Join(faces, " ") + "\n"
			}
			layout, err := puzzle.ParseLayout(lines, nil)
			wrong = errors.Join(wrong, err, p.Check(layout))
		}
		return task.Verdict(a.Answer), wrong
	})
}

package suite

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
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

// A short run is repeated, since one start of a process varies by a fifth.
const (
	mostRuns   = 9
	enoughTime = 100 * time.Millisecond
)

// add plans a row, if its solver is wanted and at hand.
func (s *planner) add(row bench.Row, one solver, judge bench.Judge, argv ...string) {
	if s.Solvers != nil && !slices.Contains(s.Solvers, one.name) {
		return
	}
	if _, err := exec.LookPath(one.peer); one.peer != "" && (err != nil || !s.Peers) {
		return
	}
	command := bench.Command{Argv: argv, Env: one.env}
	row.Backend = one.name
	row.Plan = bench.Plan{Command: command, Limits: s.Limits, MostRuns: mostRuns, Enough: enoughTime, Judge: judge}
	s.rows = append(s.rows, row)
}

// race plans a run of blocksat with the arguments, for each solver.
func (s *planner) race(name string, solvers []solver, judge bench.Judge, args ...string) {
	for _, one := range solvers {
		s.add(bench.Row{File: name}, one, judge, slices.Concat([]string{s.Binary}, args, one.flags, []string{"--stats"})...)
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
func judgeLayouts(q bench.Question, p puzzle.Puzzle) bench.Judge {
	return judgeJSON(func(a answer) (_ bench.Verdict, wrong error) {
		if a.Optimal != nil {
			p.Blocks = a.Blocks
		}
		if a.Status == "solved" && q != bench.HowMany && len(a.Layouts) == 0 {
			wrong = errors.New("no layout is given")
		}
		for _, blocks := range a.Layouts {
			var lines string
			for _, faces := range blocks {
				lines += strings.Join(faces, " ") + "\n"
			}
			layout, err := puzzle.ParseLayout(lines, nil)
			wrong = errors.Join(wrong, err, checkLayout(&p, layout))
		}
		return q.Verdict(a.Answer), wrong
	})
}

func checkLayout(p *puzzle.Puzzle, layout puzzle.Layout) error {
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		return err
	}
	if violations := checker.Check(layout); len(violations) > 0 {
		return fmt.Errorf("wrong layout: %w", violations[0].Reason)
	}
	return nil
}

package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
)

// A solver is a blocksat with some flags, or else clingo.
type solver struct {
	name       string
	binary     string // the path of another blocksat than this clone's, or givenBaseline
	flags, env []string
	peer       string // the outside program that it needs
}

const givenBaseline = "{baseline}" // stands for the path of --baseline

var (
	byDefault  = solver{name: "default"}
	gini       = solver{name: "gini", flags: []string{"--backend=gini"}}
	candidates = solver{name: "gini+candidates", flags: []string{"--backend=gini", "--candidates"}}
	gophersat  = solver{name: "gophersat", flags: []string{"--backend=gophersat"}}
	direct     = solver{name: bench.Reference, flags: []string{"--backend=direct"}}
	oneCore    = solver{name: "direct-1-core", flags: direct.flags, env: []string{"GOMAXPROCS=1"}}
	baseline   = solver{name: "baseline", binary: givenBaseline}
	cadical    = solver{name: "cadical", flags: []string{"--backend=exec:cadical -q"}, peer: "cadical"}
	clingo     = solver{name: "clingo", peer: "clingo"}

	// rivals are the columns of the headline.
	rivals      = []solver{byDefault, gini, candidates, gophersat, direct, clingo}
	everySolver = append(slices.Clip(rivals), cadical, baseline)
	// builtIn are for the questions that are no search for a puzzle's layouts.
	builtIn = []solver{byDefault, gini, gophersat, direct, baseline}
)

func (s *Suite) has(one solver) bool {
	if one.peer == "" {
		return one.binary != givenBaseline || s.Baseline != ""
	}
	_, err := exec.LookPath(one.peer)
	return s.Peers && err == nil
}

// An entrant is one solver's way with one instance: a command to time, or else a function.
type entrant struct {
	solver  string
	command bench.Command
	judge   judge
	inline  func(ctx context.Context, row *Row) error
	slow    bool // it has slowFactor times the time limit
}

// A judge checks what a command did, and fills in the row's answer and value.
type judge func(row *Row, o bench.Outcome) error

// errUndecided is a judge's word for a run that gave up by itself.
var errUndecided = errors.New("undecided")

// entrants returns those of the solvers that are blocksat and at hand, each with the arguments.
func (s *Suite) entrants(solvers []solver, judge judge, args ...string) (entrants []entrant) {
	for _, one := range solvers {
		if one.name == clingo.name || !s.has(one) {
			continue
		}
		binary := cmp.Or(one.binary, s.Binary)
		if binary == givenBaseline {
			binary = s.Baseline
		}
		argv := slices.Concat([]string{binary}, args, one.flags, []string{"--stats"})
		command := bench.Command{Argv: argv, Env: one.env}
		entrants = append(entrants, entrant{solver: one.name, command: command, judge: judge})
	}
	return entrants
}

func slow(entrants []entrant) []entrant {
	for i := range entrants {
		entrants[i].slow = true
	}
	return entrants
}

// An answer is what the judges read of blocksat's JSON, from any command.
type answer struct {
	bench.Answer
	Layouts [][][]string
	Unique  bool
	Words   []struct{ Spelled bool }
	Spare   []struct{ Word string }
}

func judgeJSON(check func(*Row, answer) error) judge {
	return func(row *Row, o bench.Outcome) error {
		a, err := bench.ReadJSON[answer](o)
		if err != nil {
			return err
		}
		if a.Status == "unknown" {
			return errUndecided
		}
		return check(row, a)
	}
}

func (a answer) checkLayouts(p *puzzle.Puzzle) error {
	if len(a.Layouts) == 0 {
		return errors.New("no layout is given")
	}
	for _, blocks := range a.Layouts {
		var lines []string
		for _, faces := range blocks {
			lines = append(lines, strings.Join(faces, " ")+"\n")
		}
		layout, err := puzzle.ParseLayout(strings.Join(lines, ""), nil)
		if err != nil {
			return err
		}
		if err := checkLayout(p, layout); err != nil {
			return err
		}
	}
	return nil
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

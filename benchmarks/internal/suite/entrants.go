package suite

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
)

// The solvers.
const (
	byDefault = report.DefaultSolver
	gini      = "gini"
	gophersat = "gophersat"
	direct    = "direct"
	oneCore   = "direct-1-core"
	baseline  = "baseline"
	cadical   = "cadical"
	clingo    = "clingo"
)

var (
	builtIn = []string{byDefault, gini, gophersat, direct, baseline}
	// The hardest families leave out gophersat, which would only repeat gini's time-outs.
	onHard      = []string{byDefault, gini, direct, baseline, clingo}
	everySolver = append(slices.Clip(builtIn), cadical, clingo)
)

// An entrant is one solver's way with one instance: a command to time, or else a function.
type entrant struct {
	solver  string
	command bench.Command
	judge   judge
	inline  func(ctx context.Context, row *report.Row) error
	slow    bool // it has slowFactor times the time limit
}

// A judge checks what a command did, and fills in the row's answer and value.
type judge func(row *report.Row, o bench.Outcome) error

// errUndecided is a judge's word for a run that gave up by itself.
var errUndecided = errors.New("undecided")

// entrants returns those of the solvers that are blocksat and at hand, each with the arguments.
func (s *Suite) entrants(solvers []string, judge judge, args ...string) (entrants []entrant) {
	for _, solver := range solvers {
		command := bench.Command{Argv: slices.Concat([]string{s.Binary}, args, []string{"--stats"})}
		switch {
		case solver == byDefault:
		case solver == gini || solver == gophersat || solver == direct:
			command.Argv = append(command.Argv, "--backend", solver)
		case solver == oneCore:
			command.Argv = append(command.Argv, "--backend", direct)
			command.Env = []string{"GOMAXPROCS=1"}
		case solver == baseline && s.Baseline != "":
			command.Argv[0] = s.Baseline
		case solver == cadical && s.hasPeer(cadical):
			command.Argv = append(command.Argv, "--backend", "exec:cadical -q")
		default:
			continue
		}
		entrants = append(entrants, entrant{solver: solver, command: command, judge: judge})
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
	Layouts         [][][]string
	Blocks          int
	Unique, Optimal bool
	Words           []struct{ Spelled bool }
	Spare           []struct{ Word string }
}

func judgeJSON(check func(*report.Row, answer) error) judge {
	return func(row *report.Row, o bench.Outcome) error {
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
		var printed strings.Builder
		for _, faces := range blocks {
			printed.WriteString(strings.Join(faces, " ") + "\n")
		}
		layout, err := readLayout(printed.String())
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
		return fmt.Errorf("wrong layout: %s", violations[0].Reason)
	}
	return nil
}

func readLayout(printed string) (puzzle.Layout, error) {
	return puzzle.ParseLayout(printed, nil)
}

package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
)

// The exit codes of the SAT competition.
var competitionCodes = map[sat.Status]exitCode{sat.Sat: 10, sat.Unsat: 20, sat.Unknown: 0}

type satReport struct {
	Status string    `json:"status"`
	Model  []cnf.Lit `json:"model,omitempty"`
}

func (a *app) satCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sat [FILE.cnf]",
		Short: "Solve any DIMACS file",
		Long: `Solve any DIMACS file, plain or compressed with gzip, and print "s" and "v" lines.
As in the SAT competition, the exit code is 10 for satisfiable, 20 for
unsatisfiable and 0 for unknown.`,
		Example: "  blocksat sat b.cnf | blocksat decode b.cnf",
		Args:    cobra.MaximumNArgs(1),
	}
	a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if b := solve.Backend(a.backend); b == solve.Direct || b == solve.Race {
			return fmt.Errorf("the %s backend solves puzzles, not formulas; use gini, gophersat or exec:COMMAND", b)
		}
		a.keep() // even unknown is an answer here
		result, err := a.solveFormula(ctx, argument(args, 0))
		if isUndecided(err) {
			a.note("blocksat: unknown: %s", whyStopped(err))
		} else if err != nil {
			return err
		}
		if err := a.printAnswer(result); err != nil {
			return err
		}
		return competitionCodes[result.Status]
	})
	cmd.Flags().Lookup("backend").Usage = "solve with `NAME`: gini (the default), gophersat or exec:COMMAND"
	return cmd
}

func (a *app) solveFormula(ctx context.Context, path string) (sat.Result, error) {
	var f *cnf.Formula
	err := a.read(ctx, path, func(name string, r io.Reader) (err error) {
		f, err = cnf.Read(name, r, nil)
		return err
	})
	if err != nil {
		return sat.Result{}, err
	}
	return solve.Formula(ctx, f, a.options())
}

func (a *app) printAnswer(result sat.Result) error {
	if !a.json {
		return sat.WriteAnswer(a, result, a.stats.Vars)
	}
	report := satReport{Status: result.Status.String()}
	for l := cnf.Lit(1); l.Var() <= a.stats.Vars && result.Status == sat.Sat; l++ {
		if result.Model.Holds(l) {
			report.Model = append(report.Model, l)
		} else {
			report.Model = append(report.Model, l.Not())
		}
	}
	return printJSON(a, report)
}

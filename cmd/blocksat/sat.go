package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
)

// The exit codes of the SAT competition.
var competitionCodes = map[sat.Status]exitCode{sat.Sat: 10, sat.Unsat: 20, sat.Unknown: 0}

// needsPuzzle reports whether a backend searches directly, and so cannot solve a formula.
func needsPuzzle(b solve.Backend) bool { return b != "" && b != solve.Auto && !b.IsSAT() }

func (a *app) satCommand() *cobra.Command {
	var proofPath string
	choices, provers := solve.Choices(solve.Backend.IsSAT), text.Or(solve.Backends(solve.Backend.WritesProofs))
	cmd := &cobra.Command{
		Use:   "sat [FILE.cnf]",
		Short: "Solve any DIMACS file",
		Long: `Solve any DIMACS file, plain or compressed with gzip, bzip2 or xz, and print
"s" and "v" lines. As in the SAT competition, the exit code is 10 for satisfiable,
20 for unsatisfiable and 0 for unknown.`,
		Example: "  blocksat sat b.cnf | blocksat decode b.cnf\n  blocksat sat f.cnf --proof f.drat",
		Args:    cobra.MaximumNArgs(1),
	}
	a.addFileFlag(cmd, &proofPath, "proof", ".drat",
		"if it is unsatisfiable, write a verified DRAT proof to `FILE`, by "+provers+" or a command with {proof}")
	a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		switch b := solve.Backend(a.backend); {
		case needsPuzzle(b):
			return fmt.Errorf("the %s backend solves puzzles, not formulas; use %s", b, choices)
		case proofPath != "" && !b.Proves():
			return fmt.Errorf("only %s can write a proof here, or a command with {proof} (see --backend)", provers)
		}
		return a.sat(ctx, argument(args, 0), proofPath)
	})
	cmd.Flags().Lookup("backend").Usage = "solve with `NAME`: " + choices + "; the first is the default"
	return cmd
}

func (a *app) sat(ctx context.Context, path, proofPath string) error {
	a.keep() // even unknown is an answer here
	var r sat.Result
	proof := a.createLater(proofPath)
	f, err := job.Read(a.source(ctx, path), func(name string, r io.Reader) (*cnf.Formula, error) {
		return cnf.Read(name, r, nil)
	})
	switch {
	case err != nil:
		f = &cnf.Formula{}
	case proofPath != "":
		r, err = solve.RefuteTo(ctx, proof, f, a.env().Options)
	default:
		r, err = solve.Formula(ctx, f, a.env().Options)
	}
	switch {
	case job.StatusOf(err) == "":
		return err
	case err != nil:
		a.note("blocksat: unknown: " + a.env().Message(err))
	}
	if proofPath != "" && r.Status == sat.Unsat {
		a.announce(proofPath, a.credit())
		if _, err := proof(); err != nil {
			return err
		}
	} else if proofPath != "" {
		a.remark("no proof is written, since the formula is not found unsatisfiable")
	}
	a.printJSON(newSATAnswer(r, f.Vars()))
	return cmp.Or[error](sat.WriteAnswer(a.view().Out, r, f.Vars()), competitionCodes[r.Status])
}

type satAnswer struct {
	Status string    `json:"status"`
	Model  []cnf.Lit `json:"model,omitempty"`
}

func newSATAnswer(r sat.Result, vars int) satAnswer {
	answer := satAnswer{Status: r.Status.String()}
	for l := cnf.Lit(1); l.Var() <= vars && r.Status == sat.Sat; l++ {
		if r.Model.Holds(l) {
			answer.Model = append(answer.Model, l)
		} else {
			answer.Model = append(answer.Model, l.Not())
		}
	}
	return answer
}

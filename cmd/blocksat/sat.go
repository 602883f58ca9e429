package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve"
)

// The exit codes of the SAT competition.
var competitionCodes = map[sat.Status]exitCode{sat.Sat: 10, sat.Unsat: 20, sat.Unknown: 0}

// needsPuzzle reports whether a backend searches directly, and so cannot solve a formula.
func needsPuzzle(b solve.Backend) bool { return b != "" && b != solve.Auto && !b.IsSAT() }

func (a *app) satCommand() *cobra.Command {
	var proofPath string
	choices := solve.Choices(solve.Backend.IsSAT)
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
		"if it is unsatisfiable, write a verified DRAT proof to `FILE`, by "+job.Provers()+" or a command with {proof}")
	a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if b := solve.Backend(a.backend); needsPuzzle(b) {
			return fmt.Errorf("the %s backend solves puzzles, not formulas; use %s", b, choices)
		}
		a.keep() // even unknown is an answer here
		file := &lateFile{app: a, path: proofPath}
		var proof io.Writer
		if proofPath != "" {
			proof = file
		}
		r, err := job.SAT(ctx, a.env(), a.source(ctx, argument(args, 0)), proof)
		if r == nil {
			return err
		}
		if err != nil {
			a.note("blocksat: unknown: " + a.env().Message(err))
		}
		if err := a.finishSATProof(file, r); err != nil {
			return err
		}
		if err := sat.WriteAnswer(a.view().Out, r.Result, r.Vars); err != nil {
			return err
		}
		a.printJSON(r)
		return competitionCodes[r.Result.Status]
	})
	cmd.Flags().Lookup("backend").Usage = "solve with `NAME`: " + choices + "; the first is the default"
	return cmd
}

func (a *app) finishSATProof(proof *lateFile, r *job.SATResult) error {
	switch {
	case proof.path == "":
	case r.Result.Status == sat.Unsat:
		a.announce(proof.path, a.credit())
		return proof.create()
	default:
		a.remark("no proof is written, since the formula is not found unsatisfiable")
	}
	return nil
}

// Blocksat solves, checks, explains, designs and sets letter-block puzzles.
// Run "blocksat help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/external"
)

const version = "1.1.0"

// An exitCode, as an error, ends a command that has said all there is to say.
type exitCode int

const (
	exitAnswered   exitCode = 0
	exitNoSolution exitCode = 1
	exitBadInput   exitCode = 2
	exitUndecided  exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	a := newApp()
	os.Exit(int(a.finish(a.rootCommand().ExecuteContext(ctx))))
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "blocksat",
		Short: "Solve, check, explain, design and set letter-block puzzles",
		Long: `blocksat answers questions about letter blocks, by SAT or by direct search.

A missing FILE, or -, is standard input. Results go to standard output, and
verdicts and notes to standard error. Exit codes: 0 answered, 1 no solution
exists, 2 bad input or usage, 3 undecided (time-out or Ctrl-C).`,
		Example: `  blocksat solve examples/building-blocks.txt
  blocksat spell --set "BO XK DQ CO" --why box book
  blocksat generate --seed 7 | blocksat explain`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		a.solveCommand(), a.spellCommand(), a.checkCommand(), a.explainCommand(), a.designCommand(), a.generateCommand(),
		a.juggleCommand(), a.encodeCommand(), a.satCommand(), a.decodeCommand(),
	)
	return root
}

func isUndecided(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, external.ErrGaveUp)
}

func asNoSolution(err error) *puzzle.NoSolutionError {
	verdict, _ := errors.AsType[*puzzle.NoSolutionError](err)
	return verdict
}

// report prints a command's error, and returns the exit code that goes with it.
func (a *app) report(err error) exitCode {
	code, isCode := errors.AsType[exitCode](err)
	switch {
	case err == nil:
		return exitAnswered
	case isCode:
		return code
	case isUndecided(err):
		a.note("blocksat: unknown: %s", whyStopped(err))
		return exitUndecided
	case asNoSolution(err) != nil:
		a.note("blocksat: %v%s", err, flagsFor(puzzle.RemedyOf(err)))
		return exitNoSolution
	}
	a.note("blocksat: %v%s", err, flagsFor(puzzle.RemedyOf(err)))
	return exitBadInput
}

// flagsFor words a remedy for the terminal.
func flagsFor(remedy puzzle.Remedy) string {
	if remedy == "" {
		return ""
	}
	return " (see --" + strings.Join(remedy.Settings(), ", --") + ")"
}

func whyStopped(err error) string {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return "the time ran out (see --timeout)"
	case errors.Is(err, context.Canceled):
		return "interrupted"
	}
	return err.Error()
}

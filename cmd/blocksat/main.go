// Blocksat solves, checks, explains, designs and sets letter-block puzzles.
// Run "blocksat help" for its commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// extraCommands are those of special builds.
var extraCommands []*cobra.Command

// An exitCode, as an error, ends a command that has said all there is to say.
type exitCode int

const (
	exitAnswered   exitCode = 0
	exitNoSolution exitCode = 1
	exitBadInput   exitCode = 2
	exitUndecided  exitCode = 3
	exitClosedPipe exitCode = 128 + 13 // what a shell reports for SIGPIPE
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	// A closed pipe then fails a write, and does not end the process before its files are written.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	a := newApp()
	os.Exit(int(a.finish(a.rootCommand().ExecuteContext(ctx))))
}

// stopSignals are those after which outside solvers must be ended, and drafts removed.
func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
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
		Version:       versionAndCommit(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		a.solveCommand(), a.spellCommand(), a.checkCommand(), a.explainCommand(), a.designCommand(),
		a.generateCommand(), a.juggleCommand(), a.encodeCommand(), a.satCommand(), a.decodeCommand(),
		a.verifyCommand(), a.plantCommand(), a.benchCommand(),
	)
	groupHelp(root)
	completeValues(root)
	root.AddCommand(extraCommands...)
	return root
}

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// An app is one run of the command: the flags that commands share, and where output goes.
type app struct {
	backend   string
	timeout   duration
	seed      uint64
	json      bool
	showStats bool
	outPath   string
	numbers   puzzle.Numbering // from --first-block, or else from the labels of a set
	encoding  encode.Options
	prove     bool
	fileFlags []fileFlag

	withoutFile []string // the command line, to be run again with a page's words

	textEncoding encodingFlag

	out         *bufio.Writer
	toFile      bool // whether out is the file of -o
	files       outfile.Batch
	written     []string // the notes that are true once the files are in place
	claims      outfile.Claims
	wrote       bool
	inList      bool // whether a list in JSON is being printed
	saidVerdict bool
	readStdin   bool
	stats       solve.Stats
	started     time.Time
	progress    progressLine
	hasResult   sync.Once
	running     context.Context // ends at the time-out, or on Ctrl-C
	closedPipe  error           // that a file met on standard output
}

func newApp() *app { return &app{out: bufio.NewWriter(os.Stdout), started: time.Now()} }

type runFunc func(ctx context.Context, args []string) error

// formulaCommands read solvers' files, which have no choice of encoding.
var formulaCommands = []string{"sat", "decode", "verify", "bench"}

// command gives cmd the flags that every command has, and makes it call run.
func (a *app) command(cmd *cobra.Command, run runFunc) *cobra.Command {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(&a.timeout, "timeout", "give up after this long, such as 30s")
	flags.BoolVar(&a.showStats, "stats", false, "report the time taken and the formula's size")
	flags.StringVarP(&a.outPath, "output", "o", "", "write the result to `FILE`, whole or not at all")
	if !slices.Contains(formulaCommands, cmd.Name()) {
		flags.Func("encoding", "read text files in the encoding `NAME`, such as windows-1252", a.textEncoding.Set)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		isFile := func(arg string) bool { return slices.Contains(args, arg) }
		a.withoutFile = slices.DeleteFunc(slices.Clone(os.Args[1:]), isFile)
		ctx := cmd.Context()
		if a.timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Duration(a.timeout))
			defer cancel()
		}
		a.running = ctx
		if err := a.env().Options.Validate(); err != nil {
			return err
		}
		if err := a.openOutputs(cmd); err != nil {
			return err
		}
		return a.runOrAbandon(ctx, func() error { return run(ctx, args) })
	}
	return cmd
}

// solvingCommand is command, for those that take a backend.
func (a *app) solvingCommand(cmd *cobra.Command, run runFunc) *cobra.Command {
	cmd.Flags().StringVar(&a.backend, "backend", "",
		"solve with `NAME`: "+solve.Choices(nil)+"; the first is the default")
	cmd.Flags().Uint64Var(&a.seed, "seed", 1, "seed of any random choices")
	a.addJSONFlag(cmd)
	return a.command(cmd, run)
}

// grace keeps the promise that a time-out or Ctrl-C takes effect within a second.
const grace = 700 * time.Millisecond

// runOrAbandon bounds the wait after a time-out or Ctrl-C. Solvers stop by
// themselves, but preparing a huge puzzle takes seconds, and has nothing to lose.
func (a *app) runOrAbandon(ctx context.Context, run func() error) error {
	stop := context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		a.hasResult.Do(func() { os.Exit(int(a.abandon(ctx.Err()))) })
	})
	defer a.keep()
	defer stop()
	return run()
}

// await runs a step that cannot be cancelled, and leaves it behind if it outlasts the run by the grace.
func await[T any](running context.Context, step func() (T, error)) (none T, _ error) {
	var result T
	done := make(chan error, 2)
	go func() {
		var err error
		result, err = step()
		done <- err
	}()
	defer context.AfterFunc(running, func() {
		time.Sleep(grace)
		done <- running.Err()
	})()
	if err := <-done; err != nil {
		return none, err
	}
	return result, nil
}

// keep marks that the command has something to show, and must be left to finish.
func (a *app) keep() { a.hasResult.Do(func() {}) }

// abandon runs beside the command, and so touches nothing but the drafts of its files.
// The process is about to end, so failures are past mending.
func (a *app) abandon(cause error) exitCode {
	_ = a.files.Abandon(nil)
	verdict := job.Env{Advise: flagsFor}.Verdict(cause)
	if a.json {
		_ = json.NewEncoder(os.Stdout).Encode(verdict)
	}
	fmt.Fprintln(os.Stderr, "blocksat: unknown:", verdict.Reason)
	return exitUndecided
}

// env is what the jobs get from the terminal.
func (a *app) env() job.Env {
	opts := solve.Options{Backend: solve.Backend(a.backend), Seed: a.seed, Stats: &a.stats, Encoding: a.encoding}
	if opts.Persist = a.prove || a.timeout > 0; !opts.Persist {
		opts.Patience = job.Patience
	}
	return job.Env{
		Options: opts,
		Note:    a.noteInput,
		Advise:  flagsFor,
		Progress: func(p job.Progress) {
			a.keep()
			a.progress.set(render.Progress(p))
		},
		Impossible: func() {
			a.keep()
			a.note("blocksat: no solution")
			a.saidVerdict = true
		},
	}
}

// flagsFor words a remedy for the terminal.
func flagsFor(remedy puzzle.Remedy) string {
	return " (see --" + strings.Join(remedy.Settings(), ", --") + ")"
}

// view gives a result as text. With --json, only its notes are shown.
func (a *app) view() render.View {
	v := render.View{Out: a, Tell: a.tell, Colour: a.useColour(), Numbers: a.numbers}
	if a.json {
		v.Out = io.Discard
	}
	return v
}

package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/internal/text"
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
	outputs   []string // every path that a flag says to write

	out       *bufio.Writer
	file      *outfile.File // nil for standard output
	wrote     bool
	readStdin bool
	stats     solve.Stats
	started   time.Time
	progress  progressLine
	hasResult sync.Once
}

func newApp() *app { return &app{out: bufio.NewWriter(os.Stdout), started: time.Now()} }

// A duration is a flag such as 90s or 2m, or a bare number of seconds.
type duration time.Duration

func (d *duration) Type() string { return "duration" }

func (d *duration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *duration) Set(s string) error {
	if _, err := strconv.ParseFloat(s, 64); err == nil {
		s += "s"
	}
	parsed, err := time.ParseDuration(s)
	if err != nil || parsed < 0 {
		return errors.New("want a time such as 30s, 2m or 500ms")
	}
	*d = duration(parsed)
	return nil
}

type runFunc func(ctx context.Context, args []string) error

// command gives cmd the flags that every command has, and makes it call run.
func (a *app) command(cmd *cobra.Command, run runFunc) *cobra.Command {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(&a.timeout, "timeout", "give up after this long, such as 30s")
	flags.BoolVar(&a.showStats, "stats", false, "report the time taken and the formula's size")
	if flags.Lookup("output") == nil {
		flags.StringVarP(&a.outPath, "output", "o", "", "write the result to `FILE`, whole or not at all")
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		if a.timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Duration(a.timeout))
			defer cancel()
		}
		if err := a.options().Validate(); err != nil {
			return err
		}
		if err := a.collectOutputs(cmd); err != nil {
			return err
		}
		if err := a.redirect(a.outPath); err != nil {
			return err
		}
		return a.runOrAbandon(ctx, func() error { return run(ctx, args) })
	}
	return cmd
}

// runOrAbandon bounds the wait after a time-out or Ctrl-C. Solvers stop by
// themselves, but preparing a huge puzzle takes seconds, and has nothing to lose.
func (a *app) runOrAbandon(ctx context.Context, run func() error) error {
	const grace = 700 * time.Millisecond
	stop := context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		a.hasResult.Do(func() { os.Exit(int(a.abandon(ctx.Err()))) })
	})
	defer a.keep()
	defer stop()
	return run()
}

// keep marks that the command has something to show, and must be left to finish.
func (a *app) keep() { a.hasResult.Do(func() {}) }

// abandon runs beside the command, and so touches nothing but the draft of its output.
func (a *app) abandon(cause error) exitCode {
	if a.file != nil {
		_ = a.file.Abandon(io.Discard) // the process is about to end
	}
	fmt.Fprintln(os.Stderr, "blocksat: unknown:", whyStopped(cause))
	return exitUndecided
}

func (a *app) addJSONFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print the result as JSON")
}

// solvingCommand is command, for those that take a backend.
func (a *app) solvingCommand(cmd *cobra.Command, run runFunc) *cobra.Command {
	cmd.Flags().StringVar(&a.backend, "backend", "", "solve with `NAME`: gini (the default), gophersat, direct, race or exec:COMMAND")
	cmd.Flags().Uint64Var(&a.seed, "seed", 1, "seed of any random choices")
	a.addJSONFlag(cmd)
	return a.command(cmd, run)
}

func (a *app) options() solve.Options {
	return solve.Options{Backend: solve.Backend(a.backend), Seed: a.seed, Stats: &a.stats}
}

func (a *app) collectOutputs(cmd *cobra.Command) error {
	for _, name := range []string{"output", "svg", "html"} {
		path, _ := cmd.Flags().GetString(name)
		if path == "" {
			continue
		}
		if path = filepath.Clean(path); slices.Contains(a.outputs, path) {
			return fmt.Errorf("two results cannot both go to %s", path)
		}
		a.outputs = append(a.outputs, path)
	}
	return nil
}

func (a *app) redirect(path string) error {
	if path == "" || path == "-" {
		return nil
	}
	file, err := outfile.Create(path)
	if err == nil {
		a.file = file
		a.out.Reset(file)
	}
	return err
}

// Write adds to the result. A bufio.Writer keeps its first error, which finish reports.
func (a *app) Write(p []byte) (int, error) {
	a.keep()
	a.wrote = true
	return a.out.Write(p)
}

func (a *app) print(parts ...string) {
	a.keep()
	a.wrote = true
	for _, part := range parts {
		_, _ = a.out.WriteString(part)
	}
}

func (a *app) printf(format string, args ...any) { a.print(fmt.Sprintf(format, args...)) }

// writeError lets a loop without end notice that its output has failed.
func (a *app) writeError() error {
	_, err := a.out.Write(nil)
	return err
}

func (a *app) flush() {
	a.progress.clear()
	_ = a.out.Flush()
}

// note writes a line to standard error, after the results so far.
func (a *app) note(format string, args ...any) {
	a.flush()
	fmt.Fprintln(os.Stderr, text.Printable(fmt.Sprintf(format, args...)))
}

func (a *app) remark(s string) { a.note("note: %s", s) }

func (a *app) useColour() bool {
	return a.file == nil && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stdout.Fd()))
}

// finish reports the command's error, settles its output, and returns the exit code.
func (a *app) finish(err error) exitCode {
	a.flush()
	code := a.report(cmp.Or(a.writeError(), err))
	err = nil
	switch {
	case a.file == nil:
	case code == exitUndecided:
		if a.wrote {
			a.remark("the result is not whole, so it goes here and not to the file")
		}
		err = a.file.Abandon(os.Stdout)
	case code != exitBadInput && (a.wrote || code == exitAnswered):
		err = a.file.Commit()
	default:
		err = a.file.Abandon(io.Discard)
	}
	if err != nil {
		return a.report(err)
	}
	if a.showStats {
		s := a.stats
		a.note("stats: vars=%d clauses=%d encode=%v solve=%v decode=%v total=%v", s.Vars, s.Clauses, s.Encode, s.Solve, s.Decode, time.Since(a.started))
	}
	return code
}

//go:build unix

package external_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/sattest"
)

func TestConformance(t *testing.T) {
	for _, command := range []string{"cadical", "minisat {cnf} {out}", "picosat {cnf}"} {
		program := strings.Fields(command)[0]
		t.Run(program, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip(err)
			}
			newSolver, err := external.New(command)
			if err != nil {
				t.Fatal(err)
			}
			sattest.Run(t, newSolver, 12)
		})
	}
}

func solveWith(ctx context.Context, command string) (sat.Result, error) {
	newSolver, err := external.New(command)
	if err != nil {
		return sat.Result{}, err
	}
	s := newSolver()
	s.Add(1)
	return s.Solve(ctx)
}

func TestBadSolvers(t *testing.T) {
	for command, want := range map[string]string{
		"":                                      "empty",
		"no-such-solver":                        "cannot run",
		"echo 'unclosed":                        "cannot read",
		"cat | cat":                             "needs a shell",
		"echo s UNKNOWN":                        "gave up",
		"echo hello":                            "no verdict",
		"sh -c 'echo oops >&2; exit 3'":         "oops",
		"sh -c 'echo SAT; echo -1 0'":           "does not satisfy",
		"sh -c 'echo s SATISFIABLE; echo v'":    "cut off",
		"sh -c 'echo s INDETERMINATE; exit 15'": "gave up",
		"sh -c 'exit 15'":                       "failed",
		"true {out}":                            "no such file",
	} {
		r, err := solveWith(t.Context(), command)
		if r.Status != sat.Unknown || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v; want %q", command, r, err, want)
		}
	}
}

// cancelWhileRunning cancels a script once it has opened the pipe $0, and returns all that it
// then writes there. Reading a pipe to its end waits until every process that holds it has gone.
func cancelWhileRunning(t *testing.T, script string) string {
	t.Helper()
	pipe, temporary := filepath.Join(t.TempDir(), "pipe"), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error)
	go func() {
		_, err := solveWith(ctx, "sh -c '"+script+"' "+pipe)
		done <- err
	}()
	held, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
	written, err := io.ReadAll(held)
	if err := errors.Join(err, held.Close()); err != nil {
		t.Error(err)
	}
	return string(written)
}

func TestCancellationEndsTheWholeGroup(t *testing.T) {
	if got := cancelWhileRunning(t, `trap "" TERM; (sleep 60; echo survived) >$0 & wait`); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestALauncherHasTimeToEndItsWorkers(t *testing.T) {
	const launcher = `trap "sleep 1; echo ending; echo ended >&3; exit" TERM; exec 3>$0; while :; do sleep 1; done`
	if got := cancelWhileRunning(t, launcher); got != "ended\n" {
		t.Errorf("got %q", got)
	}
}

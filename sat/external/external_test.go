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
		"":                                     "empty",
		"no-such-solver":                       "cannot run",
		"echo 'unclosed":                       "cannot read",
		"cat | cat":                            "needs a shell",
		"echo s UNKNOWN":                       "gave up",
		"echo hello":                           "no verdict",
		"sh -c 'echo oops >&2; exit 3'":        "oops",
		"sh -c 'echo SAT; echo -1 0'":          "does not satisfy",
		"sh -c 'echo s SATISFIABLE; echo v 1'": "cut off",
		"true {out}":                           "no such file",
	} {
		if r, err := solveWith(t.Context(), command); r.Status != sat.Unknown || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v; want %q", command, r, err, want)
		}
	}
}

// The grandchild holds a pipe open, so reading it to the end waits until the grandchild has gone.
func TestCancellationEndsTheWholeGroup(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error)
	go func() {
		_, err := solveWith(ctx, `sh -c 'trap "" TERM; sleep 3600 >`+pipe+` & wait'`)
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
	if _, err := io.ReadAll(held); errors.Join(err, held.Close()) != nil {
		t.Error(err)
	}
}

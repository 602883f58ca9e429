//go:build unix

package external

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

const (
	// A plain solver dies of SIGTERM well within this, and a user does not notice the wait.
	promptExit = 100 * time.Millisecond
	// mpirun takes about two seconds to end its workers.
	graceSeconds = 5
)

// watchdog waits up to $2 seconds for the process group $1 to empty, and then kills it.
// It stops at the first sight of an empty group, whose number may go to another.
const watchdog = `n=0
while kill -s 0 -- "-$1"; do
	[ "$n" -lt "$2" ] || { kill -s KILL -- "-$1"; exit; }
	sleep 1
	n=$((n + 1))
done`

// runInGroup runs the command in a process group of its own, and ends the
// whole group on cancellation, since launchers such as mpirun start children.
func runInGroup(ctx context.Context, cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	var waitErr error
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		waitErr = cmd.Wait()
	}()
	select {
	case <-exited:
		return waitErr
	case <-ctx.Done():
	}

	// A launcher needs the polite signal to end its workers on other machines.
	group := cmd.Process.Pid
	_ = syscall.Kill(-group, syscall.SIGTERM) // fails if all have gone already
	select {
	case <-exited:
	case <-time.After(promptExit):
	}
	if syscall.Kill(-group, 0) == nil {
		killLater(group)
	}
	return ctx.Err()
}

// killLater leaves the wait to a process, because the caller may exit long before it is over.
func killLater(group int) {
	cmd := exec.Command("/bin/sh", "-c", watchdog, "watchdog", strconv.Itoa(group), strconv.Itoa(graceSeconds))
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of the terminal's signals
	if cmd.Start() != nil {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		return
	}
	go func() { _ = cmd.Wait() }() // leaves no zombie in a program that lives on
}

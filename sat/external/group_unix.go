//go:build unix

package external

import (
	"os/exec"
	"syscall"
)

// runInGroup runs the command in a process group of its own, and ends the
// whole group on cancellation, since launchers such as mpirun start children.
func runInGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cancelled := false
	// A launcher needs the polite signal to end its workers on other machines.
	cmd.Cancel = func() error {
		cancelled = true
		return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
	}
	err := cmd.Run()
	if cancelled {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails if all have gone already
	}
	return err
}

//go:build !unix && !windows

package external

import (
	"context"
	"os/exec"
)

// runInGroup runs the command. Without process groups, cancellation ends only the command itself.
func runInGroup(ctx context.Context, cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })() // fails if it has gone already
	return cmd.Wait()
}

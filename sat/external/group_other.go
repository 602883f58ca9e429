//go:build !unix

package external

import "os/exec"

// runInGroup runs the command. Without process groups, cancellation ends only the command itself.
func runInGroup(cmd *exec.Cmd) error { return cmd.Run() }

package bench

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	// Reading /proc this often costs the run nothing that can be measured.
	watchInterval = 50 * time.Millisecond
	// blocksat promises to obey an interrupt within a second.
	gracePeriod = time.Second
)

// A Command is a program with its arguments.
type Command struct {
	Argv  []string
	Env   []string // added to this process's environment
	Stdin string
}

// Limits bound one run. 0 is no bound.
type Limits struct {
	Time     time.Duration
	MemoryMB float64 // needs Linux's /proc
}

// An Outcome is what a process did.
type Outcome struct {
	Stdout, Stderr string
	Code           int
	Elapsed, CPU   time.Duration
	PeakMB         float64 // 0 if the system does not tell
	AtMostMB       float64 // a bound on the peak, which is no lower than this process's own
	Stopped        bool    // by a limit
}

// Run runs the command once. Neither its exit code nor a limit is an error.
func (c Command) Run(ctx context.Context, limits Limits) (Outcome, error) {
	limited, cancel := context.WithTimeout(ctx, cmp.Or(limits.Time, math.MaxInt64))
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(limited, c.Argv[0], c.Argv[1:]...)
	cmd.Env = append(os.Environ(), c.Env...)
	if c.Stdin != "" {
		cmd.Stdin = strings.NewReader(c.Stdin)
	}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, gracePeriod
	// An interrupt lets blocksat end the outside solver that it started.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }

	start := time.Now()
	if err := cmd.Start(); err != nil {
		return Outcome{}, err
	}
	watched := make(chan float64)
	go func() {
		peak := watchMemory(limited, cmd.Process.Pid, limits.MemoryMB)
		cancel()
		watched <- peak
	}()
	err := cmd.Wait()
	o := Outcome{Elapsed: time.Since(start), Stopped: limited.Err() != nil}
	o.Stopped = o.Stopped || limits.Time > 0 && o.Elapsed >= limits.Time // its own limit may come first
	cancel()
	o.PeakMB = <-watched
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited && !o.Stopped {
		return o, err
	}
	state := cmd.ProcessState
	o.Stdout, o.Stderr, o.Code = stdout.String(), stderr.String(), state.ExitCode()
	o.CPU = state.UserTime() + state.SystemTime()
	// On Linux a child starts with its parent's high-water mark.
	o.AtMostMB = usageMB(state)
	if o.AtMostMB > peakMB(os.Getpid()) {
		o.PeakMB = max(o.PeakMB, o.AtMostMB)
	}
	return o, ctx.Err()
}

package bench

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const (
	// Reading /proc this often costs the run nothing that can be measured.
	watchInterval = 50 * time.Millisecond
	// blocksat promises to obey an interrupt within a second.
	gracePeriod = time.Second
)

// A Plan says what to run for a row, within what limits, and how often.
type Plan struct {
	Argv  []string
	Env   []string // added to this process's environment
	Stdin string
	Judge Judge

	Limit    time.Duration // of one run, or 0
	MemoryMB float64       // a cap, or 0; it needs Linux's /proc
	MostRuns int
	Enough   time.Duration // if not 0, no run starts once those before took this long
}

// A Judge reads the verdict of a run that no limit stopped. Its error makes the row fail.
type Judge func(Outcome) (Verdict, error)

// An Outcome is what a process did.
type Outcome struct {
	Stdout, Stderr string
	Code           int
	Elapsed, CPU   time.Duration
	PeakMB         float64 // 0 if the system does not tell
	Stopped        bool    // by a limit
}

// run runs the program once. Neither its exit code nor a limit is an error.
func (p Plan) run(ctx context.Context) (Outcome, error) {
	limited, cancel := context.WithTimeout(ctx, cmp.Or(p.Limit, math.MaxInt64))
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(limited, p.Argv[0], p.Argv[1:]...)
	cmd.Env = append(os.Environ(), p.Env...)
	if p.Stdin != "" {
		cmd.Stdin = strings.NewReader(p.Stdin)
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
		peak := watchMemory(limited, strconv.Itoa(cmd.Process.Pid), p.MemoryMB)
		cancel()
		watched <- peak
	}()
	err := cmd.Wait()
	o := Outcome{Elapsed: time.Since(start), Stopped: limited.Err() != nil}
	o.Stopped = o.Stopped || p.Limit > 0 && o.Elapsed >= p.Limit // its own limit may come first
	cancel()
	o.PeakMB = <-watched
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited && !o.Stopped {
		return o, err
	}
	state := cmd.ProcessState
	o.Stdout, o.Stderr, o.Code = stdout.String(), stderr.String(), state.ExitCode()
	o.CPU = state.UserTime() + state.SystemTime()
	// On Linux a child starts with its parent's high-water mark.
	if atMost := usageMB(state); atMost > peakMB("self") {
		o.PeakMB = max(o.PeakMB, atMost)
	}
	return o, ctx.Err()
}

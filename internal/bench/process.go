// Package bench times programs, each in a process of its own, and sets the
// results in tables and a plot. The bench command and the benchmarks share it.
package bench

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"slices"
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
	Elapsed        time.Duration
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
	// On Linux a child starts with its parent's high-water mark.
	o.AtMostMB = usageMB(state)
	if o.AtMostMB > peakMB(os.Getpid()) {
		o.PeakMB = max(o.PeakMB, o.AtMostMB)
	}
	return o, ctx.Err()
}

// A Plan says how often to run a command, and what to make of each run.
type Plan struct {
	Limits
	Runs   int
	Enough time.Duration       // if not 0, no run starts once those before took this long
	Judge  func(Outcome) error // is given each run that no limit stopped
}

// A Measurement is the run of median time, or else the run that a limit stopped.
type Measurement struct {
	Outcome
	Fastest, Slowest time.Duration
	Runs             int
}

// Measure runs the command as the plan says. A run that a limit stops is the last.
func (c Command) Measure(ctx context.Context, plan Plan) (Measurement, error) {
	var runs []Outcome
	var total time.Duration
	for len(runs) < max(plan.Runs, 1) && (plan.Enough == 0 || total < plan.Enough) {
		o, err := c.Run(ctx, plan.Limits)
		if err == nil && !o.Stopped {
			err = plan.Judge(o)
		}
		if err != nil || o.Stopped {
			return Measurement{o, o.Elapsed, o.Elapsed, len(runs) + 1}, err
		}
		runs = append(runs, o)
		total += o.Elapsed
	}
	slices.SortFunc(runs, func(a, b Outcome) int { return cmp.Compare(a.Elapsed, b.Elapsed) })
	m := Measurement{runs[(len(runs)-1)/2], runs[0].Elapsed, runs[len(runs)-1].Elapsed, len(runs)}
	if m.PeakMB == 0 && m.Elapsed < 2*watchInterval {
		m.PeakMB = c.shortPeakMB(ctx, plan.Limits)
	}
	return m, nil
}

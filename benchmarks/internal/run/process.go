// Package run times programs, each in a process of its own, under a time limit and a memory cap.
package run

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Limits bound one run.
type Limits struct {
	Time     time.Duration
	MemoryMB float64
}

// An Outcome is what a process did.
type Outcome struct {
	Stdout, Stderr string
	Code           int
	Elapsed        time.Duration
	PeakMB         float64 // 0 if it could not be seen
	Stopped        bool    // by a limit
}

// Process runs a command. The memory cap needs Linux's /proc.
func Process(ctx context.Context, argv []string, limits Limits) (Outcome, error) {
	limited, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()
	cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	// An interrupt lets blocksat end the outside solver that it started.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }

	start := time.Now()
	if err := cmd.Start(); err != nil {
		return Outcome{}, err
	}
	var o Outcome
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for tick := time.Tick(50 * time.Millisecond); o.PeakMB <= limits.MemoryMB; {
			select {
			case <-tick:
				o.PeakMB = max(o.PeakMB, peakMB(cmd.Process.Pid))
			case <-limited.Done():
				return
			}
		}
		cancel()
	})
	err := cmd.Wait()
	elapsed, stopped := time.Since(start), limited.Err() != nil
	cancel()
	watcher.Wait()
	o.Stdout, o.Stderr, o.Code, o.Elapsed, o.Stopped = stdout.String(), stderr.String(), cmd.ProcessState.ExitCode(), elapsed, stopped
	if _, exited := errors.AsType[*exec.ExitError](err); exited || stopped {
		err = ctx.Err()
	}
	return o, err
}

// peakMB adds up the high-water marks of a process and its children.
func peakMB(pid int) (total float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
		kb, _ := strconv.ParseFloat(strings.Fields(rest)[0], 64)
		total = kb / 1024
	}
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, thread.Name()))
		for field := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(field); err == nil {
				total += peakMB(child)
			}
		}
	}
	return total
}

// ShortPeakMB runs a command again under GNU time, or returns 0 without that.
// A short run is over before it can be watched, and the peak that the kernel
// reports for our own child includes our memory.
func ShortPeakMB(ctx context.Context, argv []string, limits Limits) float64 {
	o, err := Process(ctx, append([]string{"time", "--format", "\n%M"}, argv...), limits)
	fields := strings.Fields(o.Stderr)
	if err != nil || len(fields) == 0 {
		return 0
	}
	kb, _ := strconv.ParseFloat(fields[len(fields)-1], 64)
	return kb / 1024
}

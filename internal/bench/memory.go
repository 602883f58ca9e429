package bench

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

const kilobytesPerMB = 1024

// watchMemory returns the peak of a process when ctx ends, or as soon as it passes the cap.
func watchMemory(ctx context.Context, pid int, capMB float64) (peak float64) {
	tick := time.Tick(watchInterval)
	for capMB == 0 || peak <= capMB {
		select {
		case <-tick:
			peak = max(peak, familyPeakMB(pid))
		case <-ctx.Done():
			return peak
		}
	}
	return peak
}

// peakMB returns the high-water mark of a process, or 0 without Linux's /proc.
func peakMB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes / kilobytesPerMB
}

// familyPeakMB adds up the high-water marks of a process and its children.
func familyPeakMB(pid int) float64 {
	total := peakMB(pid)
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, thread.Name()))
		for field := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(field); err == nil {
				total += familyPeakMB(child)
			}
		}
	}
	return total
}

// shortPeakMB measures a run that is too short to watch and smaller than this
// process, by running it again under GNU time. Without that it returns 0.
func (c Command) shortPeakMB(ctx context.Context, limits Limits) float64 {
	c.Argv = append([]string{"time", "--format", "\n%M"}, c.Argv...)
	o, err := c.Run(ctx, limits)
	fields := strings.Fields(o.Stderr)
	if err != nil || len(fields) == 0 {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(fields[len(fields)-1], 64)
	return kilobytes / kilobytesPerMB
}

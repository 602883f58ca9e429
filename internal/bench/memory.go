package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const kilobytesPerMB = 1024

// watchMemory returns the peak of a process when ctx ends, or as soon as it passes the cap.
func watchMemory(ctx context.Context, pid string, capMB float64) (peak float64) {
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
func peakMB(pid string) float64 {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes / kilobytesPerMB
}

// familyPeakMB adds up the high-water marks of a process and its children.
func familyPeakMB(pid string) float64 {
	total := peakMB(pid)
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			total += familyPeakMB(child)
		}
	}
	return total
}

// shortPeakMB measures a run that is too short to watch and smaller than this
// process, by running it again under GNU time. Without that it returns 0.
func (p Plan) shortPeakMB(ctx context.Context) float64 {
	p.Argv = append([]string{"time", "--format", "\n%M"}, p.Argv...)
	o, err := p.run(ctx)
	fields := strings.Fields(o.Stderr)
	if err != nil || len(fields) == 0 {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(fields[len(fields)-1], 64)
	return kilobytes / kilobytesPerMB
}

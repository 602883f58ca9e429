//go:build unix

package bench

import (
	"os"
	"runtime"
	"syscall"
)

func usageMB(state *os.ProcessState) float64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	if runtime.GOOS == "darwin" { // which alone counts in bytes
		return float64(usage.Maxrss) / (1 << 20)
	}
	return float64(usage.Maxrss) / kilobytesPerMB
}

//go:build !unix

package bench

import "os"

func usageMB(*os.ProcessState) float64 { return 0 }

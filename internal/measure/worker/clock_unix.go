//go:build unix

package worker

import (
	"syscall"
	"time"
)

// cpuClock covers the whole process, so that it includes the collector.
func cpuClock() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func preciseWallClock() time.Duration { return wallClock() }

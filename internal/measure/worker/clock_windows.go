package worker

import (
	"syscall"
	"time"
	"unsafe"
)

// cpuClock stands still: Windows counts CPU time in ticks of 15.6 ms.
func cpuClock() time.Duration { return 0 }

var (
	kernel32         = syscall.NewLazyDLL("kernel32.dll")
	counter          = kernel32.NewProc("QueryPerformanceCounter")
	counterFrequency = query(kernel32.NewProc("QueryPerformanceFrequency"))
)

func query(proc *syscall.LazyProc) (result int64) {
	_, _, _ = proc.Call(uintptr(unsafe.Pointer(&result)))
	return result
}

// preciseWallClock is needed because time.Now moves in steps as long as a slice.
func preciseWallClock() time.Duration {
	return time.Duration(float64(query(counter)) / float64(counterFrequency) * float64(time.Second))
}

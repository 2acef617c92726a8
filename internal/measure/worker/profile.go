package worker

import (
	"bytes"
	"context"
	"runtime"
	"runtime/pprof"
	"time"
)

// leastProfileTime gives each op some 200 samples of the CPU profiler.
const leastProfileTime = 2 * time.Second

// profile runs the loops that are timed, under the same policy, and returns a profile of them alone.
func (s *subject) profile(request Request, alive func()) ([]byte, error) {
	loops := make([]loop, len(request.Cells))
	for i, c := range request.Cells {
		var err error
		if loops[i], err = s.warmLoop(c); err != nil {
			return nil, err
		}
		alive()
	}
	gc := newCollector(s.settings.GC, s.collectionInterval())
	defer runtime.KeepAlive(gc)
	if request.Task == MemProfileTask {
		return s.profileMemory(loops, alive)
	}

	var out bytes.Buffer
	if err := pprof.StartCPUProfile(&out); err != nil {
		return nil, err
	}
	var err error
	for i := 0; err == nil && i < len(loops); i++ {
		pprof.Do(context.Background(), pprof.Labels("op", string(request.Cells[i].Op)), func(context.Context) {
			err = s.repeat(loops[i], max(s.settings.Time, leastProfileTime), func() { gc.betweenSlices(); alive() })
		})
	}
	pprof.StopCPUProfile()
	return out.Bytes(), err
}

// repeat runs a loop for a time, in stretches long enough to keep pause out of the profile.
func (s *subject) repeat(run loop, total time.Duration, pause func()) error {
	const stretch = 10 * time.Millisecond
	position, n := 0, 1
	for start := time.Now(); time.Since(start) < total; pause() {
		began := time.Now()
		if err := run(position, n); err != nil {
			return err
		}
		if position = (position + n) % len(s.data.values); time.Since(began) < stretch {
			n *= 2
		}
	}
	return nil
}

// profileMemory records every allocation of whole passes over the values.
func (s *subject) profileMemory(loops []loop, alive func()) ([]byte, error) {
	const enoughOps, enoughTime = 1000, time.Second
	values := len(s.data.values)
	runtime.MemProfileRate = 1
	for _, run := range loops {
		for i, start := 0, time.Now(); i == 0 || i%values != 0 || i < enoughOps && time.Since(start) < enoughTime; i++ {
			if err := run(i%values, 1); err != nil {
				return nil, err
			}
			alive()
		}
	}
	runtime.GC() // the profile is as of the last collection
	var out bytes.Buffer
	err := pprof.Lookup("allocs").WriteTo(&out, 0)
	return out.Bytes(), err
}

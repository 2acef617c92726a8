package worker

import "time"

// A clock reads the time since some fixed moment.
type clock func() time.Duration

const cpuClockName = "cpu"

var started = time.Now()

func wallClock() time.Duration { return time.Since(started) }

// chooseClock prefers CPU time, which leaves out what other programs take.
// Some sandboxes count it in ticks longer than a slice, and there it is no use.
func chooseClock() (name string, now clock) {
	const trial, enoughSteps = 500 * time.Microsecond, 10
	steps, last := 0, cpuClock()
	for tries, start := 0, wallClock(); tries < 1000 || wallClock()-start < trial; tries++ {
		if reading := cpuClock(); reading != last {
			steps, last = steps+1, reading
		}
		if steps == enoughSteps {
			return cpuClockName, cpuClock
		}
	}
	return "wall", preciseWallClock
}

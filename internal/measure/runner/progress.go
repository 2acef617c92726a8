package runner

import "time"

// Progress is how far a run has come.
type Progress struct {
	Phase string
	Done  float64       // from 0 to 1
	Left  time.Duration // 0 until it can be told
}

// A tracker estimates the time left from the pace so far.
type tracker struct {
	report   func(Progress)
	started  time.Time
	reported time.Time
	done     float64

	cellTime           time.Duration // the least that timing one cell takes
	rows, verifiedRows int

	timingStarted     time.Time
	turns, timedTurns int // a turn is one cell in one batch
}

func newTracker(cellTime time.Duration, report func(Progress)) *tracker {
	return &tracker{report: report, started: time.Now(), cellTime: cellTime}
}

func (t *tracker) verified() {
	const opsPerRow = 2
	t.verifiedRows++
	share := float64(t.verifiedRows) / float64(t.rows)
	t.update("verifying", remaining(t.started, share)+time.Duration(opsPerRow*t.rows)*t.cellTime)
}

func (t *tracker) startTiming(turns int) {
	t.timingStarted, t.turns, t.reported = time.Now(), turns, time.Time{}
}

func (t *tracker) timed(turns int) { t.timedTurns += turns }

// timing counts in the turns that the current process has done so far.
func (t *tracker) timing(turns float64) {
	const tooEarly = 0.01
	if share := (float64(t.timedTurns) + turns) / float64(t.turns); share > tooEarly {
		t.update("timing", remaining(t.timingStarted, share))
	}
}

func remaining(started time.Time, share float64) time.Duration {
	return time.Duration(float64(time.Since(started)) * max(0, 1-share) / share)
}

// update reports seldom, since drawing takes CPU time from the machine being measured.
func (t *tracker) update(phase string, left time.Duration) {
	if t.report == nil || time.Since(t.reported) < 100*time.Millisecond {
		return
	}
	elapsed := time.Since(t.started)
	t.reported, t.done = time.Now(), max(t.done, float64(elapsed)/float64(elapsed+left))
	t.report(Progress{Phase: phase, Done: t.done, Left: left})
}

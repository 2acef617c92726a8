package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/serbench/serbench/internal/build/trial"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/present/report"
)

// A stepDisplay shows a build. One step can take minutes from cold, so its clock keeps running.
type stepDisplay struct {
	mutex    sync.Mutex
	progress *progress // nil once stopped
	step     trial.Step
	started  time.Time
	printed  time.Time
}

func showSteps(p *progress) *stepDisplay {
	d := &stepDisplay{progress: p, started: time.Now()}
	go func() {
		for range time.Tick(time.Second) {
			if !d.tick() {
				return
			}
		}
	}()
	return d
}

func (d *stepDisplay) show(step trial.Step) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.progress != nil && step != d.step {
		newPhase := step.Phase != d.step.Phase
		d.step = step
		d.draw(newPhase)
	}
}

func (d *stepDisplay) tick() (running bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.progress != nil && d.step.Phase != "" {
		d.draw(false)
	}
	return d.progress != nil
}

// draw writes to a log only at a new phase, or after a long silence.
func (d *stepDisplay) draw(newPhase bool) {
	const silence = 5 * time.Second
	elapsed, detail := time.Since(d.started).Round(time.Second), report.Clean(d.step.Detail)
	if d.progress.terminal {
		d.progress.draw(runner.Progress{Phase: d.step.Phase, Done: d.step.Done}, fmt.Sprintf("%v, %s", elapsed, detail))
	} else if newPhase || time.Since(d.printed) > silence {
		d.printed = time.Now()
		fmt.Fprintf(d.progress.w, "serbench: %s %s (%v)\n", d.step.Phase, detail, elapsed)
	}
}

func (d *stepDisplay) stop() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.progress.clear()
	d.progress = nil
}

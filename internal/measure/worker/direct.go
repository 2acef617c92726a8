package worker

import (
	"runtime"
	"runtime/debug"

	"github.com/serbench/serbench/internal/results"
)

// A Direct is a verified row whose loops run in this process, for a caller with a clock of its own.
type Direct struct {
	Verdict
	subject *subject
	row     string
}

// Open verifies a row on a workload. Nothing contains a crash or a hang.
func Open(suite Suite, workloadName, row string, settings results.Settings) Direct {
	before := liveHeap()
	s, err := suite.subject(workloadName, settings)
	if err != nil {
		return Direct{Verdict: verdictOn(err)}
	}
	s.heap = liveHeap() - before
	return Direct{s.verify(row, func() {}), s, row}
}

// Loop returns the loop that a worker would time, warmed up by one pass.
func (d Direct) Loop(op results.Op) (func(n int) error, error) {
	run, err := d.subject.warmLoop(Cell{Row: d.row, Op: op})
	return func(n int) error { return run(0, n) }, err
}

// HoldHeap keeps the collector to the settings' policy until release is called.
func (d Direct) HoldHeap() (release func()) {
	percent := debug.SetGCPercent(100)
	gc := newCollector(true, d.subject.collectionInterval())
	return func() {
		runtime.KeepAlive(gc)
		debug.SetGCPercent(percent)
	}
}

func (s *subject) warmLoop(c Cell) (loop, error) {
	b, err := s.bind(c.Row)
	if err != nil {
		return nil, err
	}
	messages, err := b.encodeAll()
	if err != nil {
		return nil, err
	}
	run := b.loop(c.Op, messages)
	return run, run(0, len(b.inputs))
}

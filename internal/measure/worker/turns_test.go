package worker

import (
	"testing"
	"time"
)

func TestAProcessPaysForAllItsCPUButOnlyForItsOwnWallTime(t *testing.T) {
	for byWall, want := range map[bool]time.Duration{false: 16 * time.Millisecond, true: 12 * time.Millisecond} {
		m := &fakeMachine{slowness: steady, time: time.Hour} // starting and warming up
		b := batch{now: m.now, byWall: byWall, send: func(Event) {}, pauses: func() int { return 0 }}
		turns := []Turn{{Ops: 4}, {Ops: 4}, {Ops: 4}, {}}
		total, err := b.charge(m.cell("a", time.Millisecond), &collector{on: true, percent: 100}, func() Turn {
			m.time += time.Millisecond // while it waits
			next := turns[0]
			turns = turns[1:]
			return next
		})
		if err != nil || total.Ops != 12 || total.Raw != want {
			t.Errorf("by the wall clock %t: got %+v, %v; want %v", byWall, total, err, want)
		}
	}
}

func TestASliceWithAPauseInItIsTimedAgain(t *testing.T) {
	m, calls, pauses := &fakeMachine{}, 0, 0
	cell := &timed{run: func(int, int) error {
		calls++
		m.time += time.Millisecond
		if calls <= 2 {
			m.time += time.Minute
			pauses++
		}
		return nil
	}}
	b := batch{now: m.now, byWall: true, send: func(Event) {}, pauses: func() int { return pauses }}
	got, err := b.measure(turn{cell: cell, ops: 1}, &collector{on: true, percent: 100})
	if err != nil || got.Raw != time.Millisecond || calls != 3 {
		t.Errorf("got %+v, %v after %d calls", got, err, calls)
	}
}

package worker

import (
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
	"time"
)

func TestPooledMemoryDoesNotShortenTheInterval(t *testing.T) {
	const interval = 32 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var pool sync.Pool
	for range 16 {
		pool.Put(new([1 << 20]byte))
	}
	gc := newCollector(true, interval)
	runtime.GC()
	if got := liveHeap() * int64(gc.percent) / 100; got < interval*9/10 || got > interval*11/10 {
		t.Errorf("the heap may grow by %d bytes between collections, want %d", got, interval)
	}
	runtime.KeepAlive(gc)
	runtime.KeepAlive(&pool)
}

func TestALargeOpDoesNotPayForItsWarmUp(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	gc, b := newCollector(true, 16<<20), batch{now: preciseWallClock}
	calls, paid, before := 0, 0, collections()
	cell := &timed{Pace: Pace{Values: 1, PerOp: 1000}, bytes: 1 << 20, run: func(int, int) error {
		if calls++; calls%2 == 1 { // only the warm-ups allocate
			sink = make([]byte, 1<<20)
		}
		return nil
	}}
	for range 100 {
		got, err := b.take(turn{cell: cell, ops: 1}, time.Millisecond, gc)
		if err != nil {
			t.Fatal(err)
		}
		paid += got.GCs
	}
	if all := collections() - before; paid > 0 || all == 0 {
		t.Errorf("the timed ops paid for %d of %d collections", paid, all)
	}
}

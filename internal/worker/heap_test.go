package worker

import (
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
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

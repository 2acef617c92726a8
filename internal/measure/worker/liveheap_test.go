package worker

import (
	"runtime"
	"testing"
	"time"
)

func TestTheLiveHeapHasTheSizeAskedFor(t *testing.T) {
	const want = 8 << 20
	runtime.GC()
	before := liveHeap()
	heap := NewLiveHeap(want)
	if got := liveHeap() - before; got < want*97/100 || got > want*103/100 {
		t.Errorf("it takes %d bytes, want %d", got, want)
	}
	runtime.KeepAlive(heap)
}

func TestPercentile(t *testing.T) {
	var h histogram
	for d := range time.Duration(1000) {
		if d == 99 && h.percentile(0.99) != 0 {
			t.Error("99 calls have no slowest in 100")
		}
		h.add(1000 * (d + 1))
	}
	if got := h.percentile(0.99); got < 979_000 || got > 1_001_000 {
		t.Errorf("got %d, want 990000 to within 1%%", got)
	}
}
